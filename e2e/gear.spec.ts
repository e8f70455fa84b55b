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
  PHONE,
  pick,
  printedPages,
  shareLink,
  statBlock,
  test,
  total,
} from './support/app';
import { lastStep, odds } from './support/play';

async function buildHunter(page: Page) {
  await page.goto('#/new/gear');
  await field(page, 'Name').fill('Hunter');
  await field(page, 'Armour').fill('15');
  await field(page, 'Walker speed').fill('7');
  await field(page, 'Ground speed').fill('12');
  for (const code of ['LAC', 'LRP/24', 'APGL', 'HG', 'VB']) await pick(page, 'Add weapon', code);
  for (const perk of ['easy to modify', 'hostile', 'manipulator'])
    await pick(page, 'Add perk', perk);
  await field(card(page, 'Manipulator Arm'), 'How many').fill('2');
}

onEachScreen(() => {
  test('the Hunter from blank to 380, then reload, text and link', async ({ page }) => {
    await buildHunter(page);
    await expect(total(page, 'Threat value')).toHaveText('380');
    await expect(total(page, 'Thresholds')).toHaveText('15/30/45');
    await expect(page.getByText('Rough-ground Thresholds 4, 5 and 7')).toBeVisible();
    await expectSound(page);

    await page.reload();
    await expect(total(page, 'Threat value')).toHaveText('380');
    const [text, link] = [await statBlock(page), await shareLink(page)];
    expect(text).toMatch(/^Hunter: Gear, Size 6, Armour 15/);

    await importText(page, text);
    await expect(total(page, 'Threat value')).toHaveText('380');
    expect(await statBlock(page)).toBe(text);

    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await expect(total(page, 'Threat value')).toHaveText('380');
    expect(await statBlock(page)).toBe(text);
  });

  test('a cure, an entered cost, a custom weapon and undo', async ({ page }) => {
    await page.goto('#/example/gear/grizzly');
    await expect(total(page, 'Threat value')).toHaveText('855');
    await expect(page.getByText('No cost is known for Reinforced Armour')).toBeVisible();
    // 103 + (7 + 3 − 2)².
    await field(card(page, 'Reinforced Armour'), 'Cost each').fill('3');
    await expect(total(page, 'Misc. score')).toHaveText('167');
    await expect(page.getByText('No cost is known')).toBeHidden();

    await pick(page, 'Add weapon', 'LFG');
    await button(page, 'Make it Size 8').click();
    await expect(field(page, 'Size')).toHaveValue('8');
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await expect(total(page, 'Offensive')).toHaveText('2,186.23');

    await pick(page, 'Add weapon', 'Zzap Prod');
    await field(card(page, 'Zzap Prod'), 'TV').fill('100');
    await expect(total(page, 'Offensive')).toHaveText('2,286.23');
    await pick(page, 'Add perk', 'reinforced chassis');
    await pick(page, 'Add perk', 'backup fire control');
    await expect(card(page, 'Reinforced Chassis')).toContainText('absorbs 2 hits in 6');
    await expectSound(page);
  });
});

test('a part of the drawing leads to its field', async ({ page }) => {
  await page.goto('#/example/gear/hunter');
  await page.locator('[data-part="speed.ground"]').last().locator('text').click();
  await expect(field(page, 'Ground speed')).toBeFocused();
});

test('each example prints on one page of A4 and of Letter', async ({ page }) => {
  for (const id of ['hunter', 'jager', 'grizzly']) {
    await page.goto(`#/example/gear/${id}`);
    await page.getByText('Record sheet', { exact: true }).click();
    await expect(page.getByRole('article')).toContainText('Vibroblade');
    expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
  }
  await expectSound(page);
});

test.describe('play on a phone', () => {
  test.use(PHONE);

  const TIGER = `Tiger: Gear, Size 6, Armor 17, Maneuver 0, Fire Control +1, Walker 5/9, Ground 6/12.
    Pilot: Piloting 4, Agility +1. Weapons: MAC (40 rounds).
    Perks: Reinforced Chassis, Backup Fire Control, Backup Sensors. Flaws: Exposed AUX Systems.`;

  test('the worked example, a hit through the backups, a reload and a fall', async ({ page }) => {
    await importText(page, TIGER);
    await button(page, 'Play').click();
    await page.getByRole('checkbox', { name: 'Real dice' }).check();
    await page.getByRole('radio', { name: 'Ground' }).check();
    await page.getByRole('radio', { name: 'Top' }).check();
    await expect(odds(page)).toContainText('Top speed 51.8%');
    await button(page, 'Rough-ground test').click();
    await enterDice(page, '6, 6, 4, 1');
    await expect(lastStep(page)).toContainText('8 against Threshold 7: MoS 1');

    await field(page, 'Damage taken').fill('20');
    await page.getByRole('checkbox', { name: 'Haywire' }).check();
    await button(page, 'Hit front').click();
    await enterDice(page, '3');
    await page.reload();
    await expect(button(page, 'Take the hit')).toBeVisible();
    await expectSound(page);
    await button(page, 'Spend Backup Sensors').click();
    await button(page, 'Lose Reinforced Chassis').click();
    await expect(field(page, 'Armour')).toHaveValue('16');
    await expect(field(page, 'Damage modifier')).toHaveValue('0');

    // The fall does 36, which is Heavy. The backup roll fails, and Exposed AUX adds to it.
    await button(page, 'Rough-ground test').click();
    await enterDice(page, '1 1 1 1', '2', '1');
    await expect(field(page, 'Damage modifier')).toHaveValue('-3');
    await button(page, 'Next turn').click();
    await button(page, 'Get up').click();
    await button(page, 'Next turn').click();
    await button(page, 'Roll attack').click();
    await enterDice(page, '5 2');
    await expect(lastStep(page)).toContainText('own speed +2, damage −3; total 6');
    await expect(page.getByText('MAC: 39')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(page.getByText('MAC: 40')).toBeVisible();
    await expectSound(page);
  });

  test('one Gear attacks another', async ({ page }) => {
    for (const id of ['jager', 'hunter']) {
      await page.goto(`#/example/gear/${id}`);
      await button(page, 'Play').click();
      await expect(odds(page)).toBeVisible();
    }
    await page.getByRole('checkbox', { name: 'Real dice' }).check();
    await field(page, 'Target').selectOption({ label: 'Jager' });
    await button(page, 'Roll attack').click();
    await enterDice(page, '6 2', '4 3');
    await page.getByRole('link', { name: /Jager/ }).click();
    await expect(field(page, 'Armour')).toHaveValue('13');
    await expect(field(page, 'Damage modifier')).toHaveValue('-2');
  });
});

test('a hit is refused while its damage cannot be read', async ({ page }) => {
  await page.goto('#/example/gear/hunter');
  await button(page, 'Play').click();
  await field(page, 'Damage taken').fill('');
  await button(page, 'Hit front').click();
  await expect(page.getByText('Nothing was done: “Damage taken” could not be read')).toBeVisible();
  await expect(field(page, 'Armour')).toHaveValue('15');
});
