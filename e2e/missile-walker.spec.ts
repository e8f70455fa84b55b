import type { Page } from '@playwright/test';
import {
  button,
  card,
  enterDice,
  expect,
  expectSound,
  field,
  importText,
  onEachScreen,
  pick,
  printedPages,
  shareLink,
  statBlock,
  test,
  total,
} from './support/app';
import { lastStep, odds } from './support/play';

async function openExample(page: Page) {
  await page.goto('#/');
  await page.getByRole('link', { name: 'Twelve-Tube Walker' }).click();
  await expect(total(page, 'Tubes')).toHaveText('12');
}

async function buildFromBlank(page: Page) {
  await page.goto('#/new/missile-walker');
  await field(page, 'Name').fill('Snow Heron');
  await field(page, 'Hull class').selectOption('Medium');

  await button(page, 'Add package').click();
  await field(card(page, 'Salvo 1'), 'Warheads').fill('e f f h h h');
  await field(card(page, 'Salvo 1'), 'Called').fill('Bell Ringer');
  await expect(field(card(page, 'Bell Ringer'), 'Warheads')).toHaveValue('H H H F F E');

  await button(page, 'Add custom warhead').click();
  await field(card(page, 'Custom warhead'), 'Damage').fill('10d6');
  await button(page, 'Add package').click();
  await button(card(page, 'Salvo 2'), 'Add ECM (E)').click();
  await expect(page.getByText('Salvo 2 sends ECM alone')).toBeVisible();
  await button(card(page, 'Salvo 2'), 'Add Custom warhead (C)').click();
  await button(page, 'Add a battery for 2 missiles').click();

  await field(page, 'CIWS mounts').fill('2');
  await button(page, 'Add a CIWS operator').click();
  await pick(page, 'Add equipment', 'Ward stone');
  await field(card(page, 'Ward stone'), 'Draw a turn').fill('2');
}

async function expectSnowHeron(page: Page) {
  await expect(field(page, 'Name')).toHaveValue('Snow Heron');
  await expect(total(page, 'Tubes')).toHaveText('8');
  await expect(total(page, 'Toughness')).toHaveText('25 (6)');
  await expect(total(page, 'Under shields')).toHaveText('−2');
  await expect(page.getByRole('region', { name: 'Totals' })).toContainText('8 used, 0 free');
}

onEachScreen(() => {
  test('a walker built from blank survives a reload, its text and its link', async ({ page }) => {
    await buildFromBlank(page);
    await expectSnowHeron(page);
    await expectSound(page);
    await page.reload();
    await expectSnowHeron(page);

    const [text, link] = [await statBlock(page), await shareLink(page)];
    expect(text).toContain('Packages: "Bell Ringer" H H H F F E, Salvo 2: C E');
    await importText(page, text);
    await expectSnowHeron(page);
    expect(await statBlock(page)).toBe(text);

    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await page.reload();
    await expectSnowHeron(page);
  });

  test('one walker attacks another, with undo and a reload', async ({ page }) => {
    await openExample(page);
    await button(page, 'Play').click();
    await expect(odds(page)).toContainText('81.25%');
    await button(page, 'Next turn').click();
    await expect(field(page, 'Shield layers')).toHaveValue('1');

    const machines = page.getByRole('navigation', { name: 'Machines' }).getByRole('link');
    await button(page, 'Add a fresh copy').click();
    await expect(machines.nth(1)).toHaveAttribute('aria-current', 'page');
    await button(page, 'Next turn').click();
    await button(card(page, 'Shank'), 'Launch').click();
    await expect(field(page, 'Capacitors')).toHaveValue('24');

    await page.reload();
    await expect(card(page, 'Shank')).toContainText('launched');
    await button(page, 'Next turn').click();
    await page.getByRole('checkbox', { name: 'Real dice' }).check();
    const attack = async () => {
      await button(card(page, 'Shank'), 'Attack').click();
      // The CIWS misses, Havoc hits, a Frag hits for 36, and the last four miss.
      await enterDice(page, '5', '4', '1', '5', '2', '5 5 5 5 4 4 4 4', ...Array(8).fill('2'));
      await expect(machines.first()).toContainText('Turn 1, 1 Wound, power 29');
    };
    await attack();
    await expect(lastStep(page)).toContainText('= 36 against Toughness 30: 1 Wound');
    await button(page, 'Undo').click();
    await expect(machines.first()).toContainText('Turn 1, 1 shield layer, power 30');
    await attack();

    await machines.first().click();
    await expect(field(page, 'Wounds')).toHaveValue('1');
    await button(page, 'Manoeuvring roll').click();
    await enterDice(page, '4', '3 4');
    await expect(page.getByRole('checkbox', { name: 'Distracted' })).toBeChecked();
    await page.locator('[data-part="hull"]').click({ position: { x: 140, y: 12 } });
    await expect(field(page, 'Wounds')).toHaveValue('2');

    await page.getByRole('radio', { name: 'General Quarters' }).click();
    await expect(field(page, 'Capacitors')).toHaveValue('24');
    await button(page, 'Add contact').click();
    await field(card(page, 'Contact 1'), 'Colour').selectOption('red');
    await expect(page.getByText('1 red', { exact: true })).toBeVisible();
    await page.locator('details').evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute('open', '');
    });
    await expect(field(page, 'Ravens flying')).toHaveValue('6');
    await expectSound(page);
  });
});

test('letters that are no warhead are named, and change nothing', async ({ page }) => {
  await openExample(page);
  await field(card(page, 'Shank'), 'Warheads').fill('HFZ');
  await expect(card(page, 'Shank').getByRole('alert')).toContainText('“Z” is not a warhead');
  await expect(page.getByRole('region', { name: 'Totals' })).toContainText('12 used, 0 free');
});

test('the record sheet is one page on A4 and on Letter', async ({ page }) => {
  await openExample(page);
  await button(page, 'Record sheet').click();
  await expect(page.getByRole('article')).toContainText('H H H F F E');
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
  await expectSound(page);
});
