import type { Page } from '@playwright/test';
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
import { section, startFight } from './support/play';

const PAPERS = ['A4', 'Letter'] as const;
const CSS_PIXELS_AN_INCH = 96;

const FITS = 'Fits A4 and Letter';

/** Goes through the review, if the block needs one. */
async function openSheetOf(page: Page, block: string) {
  await importText(page, block);
  const [open, sheet] = [button(page, 'Open in the builder'), button(page, 'Record sheet')];
  await expect(open.or(sheet)).toBeVisible();
  if (await open.isVisible()) await open.click();
  await sheet.click();
}

for (const [example, width, height] of [
  ['walker/easy-strider', 1, 1],
  ['walker/scout-strider', 0.75, 0.75],
  ['walker/long-strider', 0.75, 0.75],
  ['car/toll-keeper', 0.5, 1],
  ['cycle/odd-couple', 0.5, 0.5],
  ['trike/snowplough', 0.5, 1],
  ['truck/long-haul', 0.5, 1],
  ['trailer/stinger', 0.5, 0.75],
  // Longer counters lie on their sides.
  ['truck/mule-train', 2, 0.5],
  ['bus/school-run', 1.5, 0.5],
  ['trailer/strongbox', 2.75, 0.5],
] as const) {
  test(`${example} prints on one page, or two with true-scale counters`, async ({ page }) => {
    await page.goto(`#/example/${example}`);
    await button(page, 'Record sheet').click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(1);
    await field(page, 'Referee’s page and counters').check();
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(2);
    await expect(page.getByText(FITS)).toBeVisible();

    // Anything wider than A4's 190 mm would make the browser shrink the page, counters and all.
    await page.emulateMedia({ media: 'print' });
    await page.setViewportSize({ width: 719, height: 1000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(719);
    expect(await page.getByRole('img', { name: 'Counter 1' }).boundingBox()).toMatchObject({
      width: width * CSS_PIXELS_AN_INCH,
      height: height * CSS_PIXELS_AN_INCH,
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

test('a very large design runs on, and says so', async ({ page }) => {
  const weapons =
    'LMG MG HMG VMG HVMG FG VS GG RR AC GL ATG BC MML VFRP HL FT HDFT SS PS OJ FOJ MD SG OG PG TG RL XL ML LFT FCE ID CD SD JD'.split(
      ' ',
    );
  const parts = ['front', 'back'].flatMap((side) => weapons.map((weapon) => `${weapon} ${side}`));
  const gear =
    'radar, bollix, galley, winch, IFF, IRSS, ATAD, solar panel, sound system, stealth mode';
  await openSheetOf(
    page,
    `Hedgehog: Large walker, super truck plant, driver, ${parts.join(', ')}, ${gear}`,
  );
  expect(await printedPages(page, 'A4')).toBeGreaterThan(1);
  await expect(page.getByText('may run on to a further page: “Hedgehog”')).toBeVisible();
  await expect(page.getByText(FITS)).toBeHidden();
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
  await openSheetOf(page, 'Glutton: Artillery, Sword');
  await expect(page.getByRole('article')).toContainText('Not legal.');
});

const CROWDED = {
  'a walker with 13 rockets and guns': `Porcupine: Large walker, medium truck plant, driver with targeting computer, gunner with hi-res computer, MG front, RL front, VMG left, RR right, FT back, heavy rocket left, heavy rocket right, medium rocket left, medium rocket right, light rocket front, light rocket back, mini rocket left, mini rocket right, fire extinguisher, radar. Armor: F30, L25, R25, B20, T10, U10, 20 each leg.`,
  'a Gear with 8 weapons and 8 perks': `Arsenal: Gear, Size 7, Armour 18, Manoeuvre -1, Fire Control 0, Sensors 0, Communications 0.
Speed: Walker 3/6, Ground 6/11.
Pilot: Piloting 2, Agility 0, Gunnery 2, Perception +1.
Weapons: Heavy Autocannon (60 rounds), 2 x Medium Rocket Pack 36 (36 rounds), Heavy Machine Gun (300 rounds), Deployable Pack Gun (30 rounds), Heavy Guided Mortar (12 rounds), Light Autocannon (120 rounds), Light Rocket Pack 24 (24 rounds), Light Machine Gun (400 rounds).
Perks: 2 x Manipulator Arm 7, Reinforced Armour 2 (front), Backup Sensors, Backup Fire Control, Backup Communications, Haywire Resistant, Sniper Systems, Rugged Movement Systems.
Flaws: Large Sensor Profile 1.`,
  'a 24-tube missile walker with 10 crew': `Broadside: Missile walker
Hull: Size 10, Toughness 30 (8), Pace 12, Wounds 5
Power: reactor 12, capacitors 60, running 3, launch 1, CIWS roll 1
Defences: 1 cloak layer (draw 2), 3 shield layers (draw 2), 2 CIWS cannon
Batteries: 6 tubes, 6 tubes, 6 tubes, 6 tubes
Packages: "Bell Ringer" H H H F F E, "Shank" H F F P P E, "Third" H H F F P P, "Fourth" F F F F F F
Warheads: Frag 8d6, Piercer 6d6 AP 8
Sensors: Electromagnetic, Gravimetric, Optical, Radar, Sound, Thermal
Equipment: 2 drone cubes, Crane, Flight deck
Crew: Skipper (Wild Card, Battle d8, Boating d8), XO (Battle d6, Boating d6), Guns (Wild Card, Battle d8), Slinger (Wild Card, Battle d6, Boating d8), Slinger (Battle d6), Nav (Boating d8), Nose (Battle d6), CIWS operator (Shooting d8), CIWS operator (Shooting d6), Drones (Battle d6)`,
};

for (const [what, block] of Object.entries(CROWDED)) {
  test(`${what} fits one Letter page`, async ({ page }) => {
    await openSheetOf(page, block);
    expect(await printedPages(page, 'Letter')).toBe(1);
    await expect(page.getByText(FITS)).toBeVisible();
  });
}

test('small bots share a page', async ({ page }) => {
  await page.goto('#/sheet/example/warbot/gadfly,example/warbot/gate-warden');
  for (const paper of PAPERS) expect(await printedPages(page, paper)).toBe(1);
});

test('an open sheet follows an edit in another tab', async ({ page, context }) => {
  await openSheetOf(page, 'Runabout: Compact, small power plant, 4 HD tires, driver, MG front');
  await expect(page.getByRole('article')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url().replace('/sheet', ''));
  await field(other, 'Name').fill('Gadabout');
  await expect(page.getByRole('heading', { name: 'Gadabout', exact: true })).toBeVisible();
});

test('a machine in a fight prints with its damage', async ({ page }) => {
  await startFight(page, 'Toll Keeper', 'Easy Strider');
  await page.getByRole('navigation', { name: 'Machines' }).getByText('Toll Keeper').click();
  await field(await section(page, 'Damage'), 'Front armour').fill('40');
  await page.keyboard.press('Tab');
  await page.getByText('Record sheet').click();
  const front = page.getByRole('row', { name: /^Front 53/ });
  await expect(front).toContainText('40 left');
  await expect(front.locator('.bg-ink')).toHaveCount(13);
});
