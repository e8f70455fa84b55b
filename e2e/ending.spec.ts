import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  button,
  card,
  enterDice,
  expect,
  expectSound,
  field,
  onEachScreen,
  test,
} from './support/app';
import { machine, section, startFight, unfold, useRealDice } from './support/play';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

onEachScreen(() => {
  test('a fight ends with a kill and a bill, and is fought again', async ({ page }) => {
    await startFight(page, 'Easy Strider', 'Scout Strider');
    await useRealDice(page);
    await machine(page, 'Scout Strider').click();
    await section(page, 'Damage');
    await field(page, 'Left leg armour').fill('4');
    await field(page, 'Left leg DP').fill('2');
    await machine(page, 'Easy Strider').click();
    await section(page, 'Fire');
    await field(page, 'Range in inches').fill('2');
    await field(page, 'Aiming at').selectOption('leftLeg');
    await page.getByRole('button', { name: 'Fire Vulcan Machine Gun' }).click();
    await enterDice(page, '9', '5 5');
    await field(page, 'Use a map').check();

    await button(page, 'End fight').click();
    const result = region(page, 'Result');
    await expect(result).toContainText('Red wins: Easy Strider');
    await button(page, 'Undo').click();
    await expect(button(page, 'End turn')).toBeVisible();
    await button(page, 'Redo').click();

    // A toppled walker can still fire, so it is a kill only once it surrenders.
    await expect(result.getByRole('row', { name: 'Scout' })).toContainText('Not killed');
    await unfold(page, 'Correct the result');
    await field(page, 'Fate of Scout Strider').selectOption('Killed by Easy Strider');
    await expect(result.getByRole('row').nth(1).getByRole('cell')).toHaveText(['1', '6', '0']);
    const bill = card(region(page, 'Repairs'), 'Scout Strider');
    await expect(bill.getByRole('listitem').filter({ hasText: '7 DP' })).toContainText('$875');
    await bill.getByRole('checkbox', { name: 'Left leg armour' }).uncheck();
    await page.reload();
    await expect(field(bill, 'Ticked')).toHaveText('$875');
    await expectSound(page);
    await button(page, 'Export text').click();
    await expect(page.getByRole('textbox', { name: 'Result' })).toHaveValue(
      /Scout Strider \(Blue\): Killed by Easy Strider/,
    );
    await button(page, 'Close').click();

    await button(page, 'Fight again with the ticked repairs').click();
    await expect(region(page, 'Map')).toBeVisible();
    await machine(page, 'Scout Strider').click();
    await section(page, 'Damage');
    await expect(field(page, 'Left leg DP')).toHaveValue('7');
    await expect(field(page, 'Left leg armour')).toHaveValue('0');
    await page.goto('#/play/all');
    await expect(page.getByRole('list', { name: 'Fights' }).getByRole('listitem')).toContainText([
      'Car Wars fight (again)',
      'Red wins: Easy Strider',
    ]);
  });
});

test('a fight kept by version 2 is credited with the harm in its log', async ({ page }) => {
  const stored = readFileSync('src/app/fixtures/format-2/storage.json', 'utf8');
  await page.goto('icon.svg');
  await page.evaluate((text) => Object.assign(localStorage, JSON.parse(text)), stored);
  // Its log gives Siege Ox one wound, and Iron Tithe is the only enemy.
  await page.goto('./#/play/9b94acc17e3d');
  await button(page, 'End fight').click();
  const row = region(page, 'Result').getByRole('row', { name: 'Iron Tithe' });
  await expect(row.getByRole('cell')).toHaveText(['0', '1', '0']);
});
