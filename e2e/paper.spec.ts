import {
  button,
  expect,
  expectSound,
  field,
  importText,
  PHONE,
  printedPages,
  test,
} from './support/app';

const PAPERS = ['A4', 'Letter'] as const;
const CSS_PIXELS_AN_INCH = 96;

for (const [example, inches] of [
  ['easy-strider', 1],
  ['scout-strider', 0.75],
  ['long-strider', 0.75],
] as const) {
  test(`${example} prints on one page, or two with ${inches}-inch counters`, async ({ page }) => {
    await page.goto(`#/example/walker/${example}`);
    await button(page, 'Record sheet').click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(1);
    await field(page, 'Referee’s page and counters').check();
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(2);

    // Anything wider than A4's 190 mm would make the browser shrink the page, counters and all.
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 719, height: 1000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(719);
    const side = inches * CSS_PIXELS_AN_INCH;
    expect(await page.getByRole('img', { name: 'Counter 1' }).boundingBox()).toMatchObject({
      width: side,
      height: side,
    });
  });
}

test('designs of several games print in one go', async ({ page }) => {
  await page.goto('#/');
  for (const name of ['Easy Strider', 'Siege Ox', 'Hunter', 'Twelve-Tube Walker'])
    await field(page, `Select ${name}`).check();
  await button(page, 'Print').click();
  for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(4);
  await expectSound(page);
});

test('a very large design runs on, and leaves out a code too dense to scan', async ({ page }) => {
  const weapons =
    'LMG MG HMG VMG HVMG FG VS GG RR AC GL ATG BC MML VFRP HL FT HDFT SS PS OJ FOJ MD SG OG PG TG RL XL ML LFT FCE ID CD SD JD'.split(
      ' ',
    );
  const parts = ['front', 'back'].flatMap((side) => weapons.map((weapon) => `${weapon} ${side}`));
  const gear =
    'radar, bollix, galley, winch, IFF, IRSS, ATAD, solar panel, sound system, stealth mode';
  await importText(
    page,
    `Hedgehog: Large walker, super truck plant, driver, ${parts.join(', ')}, ${gear}`,
  );
  await button(page, 'Record sheet').click();
  expect(await printedPages(page, 'A4')).toBeGreaterThan(1);
  await expect(page.getByText('too large for a code that would scan')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the sheet shrinks to fit the screen, but not the paper', async ({ page }) => {
    await page.goto('#/sheet/example/walker/easy-strider');
    await field(page, 'Referee’s page and counters').check();
    await expectSound(page);
    await page.emulateMedia({ media: 'print' });
    expect((await page.getByRole('img', { name: 'Counter 1' }).boundingBox()).width).toBeCloseTo(
      96,
      1,
    );
  });
});

test('an illegal design says so on its sheet', async ({ page }) => {
  await importText(page, 'Glutton: Artillery, Sword');
  await button(page, 'Record sheet').click();
  await expect(page.getByRole('article')).toContainText('Not legal.');
});
