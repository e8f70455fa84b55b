import type { Page } from '@playwright/test';
import {
  button,
  card,
  expect,
  expectSound,
  field,
  PHONE,
  pick,
  shareLink,
  statBlock,
  storedDesigns,
  test,
  total,
} from './support/app';

async function buildEasyStrider(page: Page) {
  await page.goto('#/');
  await page.getByRole('link', { name: 'New walker' }).click();
  await field(page, 'Name').fill('Easy Strider');
  await page.getByRole('radio', { name: 'Large' }).check();
  await field(page, 'Power plant').selectOption('Medium truck power plant');
  await button(page, 'Add gunner').click();
  await field(card(page, 'Gunner'), 'Computer').selectOption('cyberlink');
  await pick(page, 'Add mount', '4-space cupola');
  await page.getByRole('checkbox', { name: 'Universal mount' }).check();
  await pick(page, 'Arm the top cupola', 'VMG');

  await pick(page, 'Add weapon', 'TL');
  const laser = card(page, 'Targeting Laser');
  await laser.getByText('More options').click();
  await laser.getByRole('checkbox', { name: 'Laser guidance link' }).check();

  await pick(page, 'Add weapon', 'heavy rocket');
  const rockets = card(page, 'Heavy Rocket');
  await field(rockets, 'How many').fill('2');
  await rockets.getByRole('checkbox', { name: 'Linked' }).check();
  await rockets.getByText('More options').click();
  await field(rockets, 'Rocket magazine size').fill('3');
  await rockets.getByRole('checkbox', { name: 'Laser guidance $200' }).check();

  const armour = {
    Front: 45,
    Back: 25,
    Left: 40,
    Right: 40,
    Top: 30,
    Underbody: 25,
    'Left leg': 35,
    'Right leg': 35,
  };
  for (const [location, points] of Object.entries(armour)) {
    await field(page, `${location} armour`).fill(String(points));
  }
}

async function expectEasyStrider(page: Page) {
  await expect(total(page, 'Weight')).toHaveText('10,990 lb');
  await expect(total(page, 'Cost')).toHaveText('$62,850');
  await expect(total(page, 'Spaces')).toHaveText('22');
  await expect(total(page, 'Top speed')).toHaveText('70 mph');
  await expect(total(page, 'Acceleration')).toHaveText('5 mph');
}

test('Easy Strider is built from blank, kept, copied and shared', async ({
  page,
  context,
  browser,
}) => {
  await buildEasyStrider(page);
  await expectEasyStrider(page);
  await expect(page.getByText('10 lb of load left; 438 lb before top speed drops')).toBeVisible();
  await expectSound(page);

  await page.reload();
  await expectEasyStrider(page);
  expect(await storedDesigns(page)).toHaveLength(1);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Export text').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await expectSound(page);
  await page.keyboard.press('Escape');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await statBlock(page));
  expect(copied).toMatch(
    /^Easy Strider:\nLarge walker, medium truck plant.*10,990 lbs, cost \$62,850/s,
  );

  const link = await shareLink(page);
  expect(new URL(link).hash.length).toBeLessThanOrEqual(600);
  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(`${link}).`);
  await expectEasyStrider(friend);
  expect(await storedDesigns(friend)).toEqual([]);
  await button(friend, 'Save').click();
  expect(await storedDesigns(friend)).toHaveLength(1);
  await friend.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the same walker can be built, with the totals pinned and room for a finger', async ({
    page,
  }) => {
    await buildEasyStrider(page);
    await expectEasyStrider(page);
    await expect(total(page, 'Cost')).toBeInViewport();
    await expectSound(page);
    const short = await page
      .locator('main :is(.button, .control, summary, label:has(input)):visible')
      .evaluateAll((targets) =>
        targets
          .filter((target) => target.getBoundingClientRect().height < 44)
          .map((target) => target.outerHTML),
      );
    expect(short).toEqual([]);
  });
});

test('a walker can be built from the keyboard alone', async ({ page }) => {
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  await page.goto('#/');
  await tabTo(page.getByRole('link', { name: 'New walker' }));
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('radio', { name: 'Standard' }));
  await page.keyboard.press('ArrowLeft');
  await tabTo(button(page, 'Add weapon'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type('mg');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Add weapon')).toBeFocused();
  await tabTo(field(page, 'Front armour'));
  await page.keyboard.type('19');
  await page.keyboard.press('ArrowUp');
  // Small frame 10,000, plant 8,000, MG 1,500 and 20 points at $16.
  await expect(total(page, 'Cost')).toHaveText('$19,820');
});

test('typing one number is one undo step, and keeps the focus as the copy is saved', async ({
  page,
}) => {
  await page.goto('#/example/walker/scout-strider');
  const front = field(page, 'Front armour');
  await front.selectText();
  expect(await storedDesigns(page)).toEqual([]);
  await page.keyboard.type('123', { delay: 60 });
  await expect(page).toHaveURL(/#\/design\//);
  await expect(front).toBeFocused();
  await expect(total(page, 'Weight')).toHaveText('7,924 lb');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(front).toHaveValue('38');
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(front).toHaveValue('123');
});

test('a bad number gets a message, and the totals keep the last good value', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  const front = field(page, 'Front armour');
  for (const text of ['', '-3', '2.5', '99999999999999999999999', 'many', '1,5']) {
    await front.fill(text);
    await expect(front).toHaveAttribute('aria-invalid', 'true');
    await expect(front).toHaveAccessibleDescription(/Enter|comma/);
    await expect(total(page, 'Weight')).toHaveText('7,244 lb');
  }
  await expectSound(page);
  // The 4500 on the way to 45000 is not left behind.
  await front.selectText();
  await page.keyboard.type('45000');
  await page.keyboard.press('Tab');
  await expect(front).toHaveAccessibleDescription(/Still using 38/);
  await expect(total(page, 'Weight')).toHaveText('7,244 lb');
  await front.fill(' 35 ');
  await expect(total(page, 'Weight')).toHaveText('7,220 lb');
  await front.fill('1,200');
  await expect(total(page, 'Weight')).toHaveText('16,540 lb');
  await expect(front).toHaveValue('1,200');

  await front.fill('x');
  await button(page, 'Trim the armour to fit').first().click();
  await expect(total(page, 'Weight')).toHaveText('7,300 lb');
  await expect(front).toHaveAttribute('aria-invalid', 'false');
});

test('totals open to their working, and the drawing leads to the form', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  await button(page, 'Top speed').click();
  await expect(page.getByRole('list', { name: 'Working' })).toContainText(
    '150 × 5,750 ÷ (5,750 + 7,244 lb)',
  );
  await button(page, 'Cost').click();
  await expectSound(page);
  await page.getByRole('button', { name: /^Plastic armour.*\$3,888/ }).click();
  await expect(field(page, 'Type of plastic')).toBeFocused();
  await page.locator('svg text', { hasText: 'Left leg' }).click();
  await expect(field(page, 'Left leg armour')).toBeFocused();
});

test('the picker explains, filters and takes custom parts', async ({ page }) => {
  await page.goto('#/example/walker/easy-strider');
  const search = page.getByRole('dialog').getByRole('combobox');
  const first = page.getByRole('dialog').getByRole('option').first();
  await button(page, 'Add accessory').click();
  await search.fill('spoiler');
  await expect(first).toContainText('nothing that alters handling works on a walker');
  await page.keyboard.press('Enter');
  await search.fill('armored minifridge');
  await expect(first).toContainText(/20 lb over the large frame’s load.*needs 23 spaces/);
  await expectSound(page);
  await page.getByRole('checkbox', { name: 'Compendium' }).uncheck();
  await page.keyboard.press('Enter');
  await expect(first).toContainText('It is in Compendium');
  await page.getByRole('option', { name: 'Custom part' }).click();
  await field(card(page, 'armored minifridge'), 'Price, $').fill('150');
  await expect(total(page, 'Cost')).toHaveText('$63,000');

  await button(page, 'Add weapon').click();
  await search.fill('gatling');
  await expect(first).toContainText('Allow military equipment');
  await search.fill('LGL');
  await expect(first).toContainText('on a laser’s card');
  await search.fill('');
  await button(page, 'Dropped gases').click();
  await button(page, 'Sort by cost').click();
  await expect(first).toContainText('Smokescreen');
});

test('removing parts says what went with them', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  await button(page, 'Remove 1-space sponson turret').first().click();
  await expect(page.getByText('The Machine Gun is now at the left.')).toBeVisible();
  await expect(card(page, 'Machine Gun')).toHaveCount(2);
  await button(page, 'Remove Machine Gun').first().click();
  await expect(page.getByText('Also removed: a smart link.')).toBeVisible();
  await expect(total(page, 'Cost')).toHaveText('$36,438');
});

test('the totals stay in view at the foot of the form, in a short window', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('#/example/walker/easy-strider');
  await field(page, 'Front armour').fill('99');
  const before = await total(page, 'Cost').boundingBox();
  await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  expect((await total(page, 'Cost').boundingBox()).y).toBeGreaterThanOrEqual(before.y - 2);
});
