import type { Locator, Page } from '@playwright/test';
import { button, enterDice, expect, expectSound, field, onEachScreen, test } from './support/app';
import { lastStep, machine, odds, section, startFight, unfold, useRealDice } from './support/play';

const HIT = 'A hit from outside the fight';
const due = (page: Page) => page.getByRole('region', { name: 'Roll due' });
const fire = (page: Page, weapon: string) => page.getByRole('button', { name: `Fire ${weapon}` });

async function expectInView(...controls: Locator[]) {
  for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
}

onEachScreen(() => {
  test('two walkers and two cars fight to a kill', async ({ page, isMobile }) => {
    if (isMobile) await page.setViewportSize({ width: 390, height: 844 });
    await startFight(page, 'Easy Strider', 'Scout Strider', 'Toll Keeper', 'Last Orders');
    await useRealDice(page);

    await field(page, 'Speed').fill('5');
    await button(page, '+5 mph').click();
    await machine(page, 'Last Orders').click();
    await field(page, 'Speed').fill('60');
    await expect(machine(page, 'Last Orders')).toContainText('To move');
    await expectInView(page.getByRole('table'), page.getByRole('button', { name: 'Steep drift' }));
    await button(page, 'Move 2″ straight on').click();
    await expect(field(page, 'Speed')).toHaveValue('10');
    await page.getByRole('button', { name: '15° bend' }).click();
    await expect(field(page, 'Handling status')).toHaveValue('0');
    await expectSound(page);
    await button(page, 'Next phase').click();
    await machine(page, 'Easy Strider').click();

    // What is dialled in stays with its machine, through a change of machine and a reload.
    await section(page, 'Fire');
    await field(page, 'Range in inches').fill('2');
    await field(page, 'Aiming at').selectOption('leftLeg');
    await machine(page, 'Scout Strider').click();
    await section(page, 'Damage');
    await unfold(page, HIT);
    await expectInView(button(page, 'Take 6d'), button(page, 'Take the hit'));
    await field(page, 'Damage taken').fill('3');
    await field(page, 'Sixes in it').selectOption('5');
    await button(page, 'Take the hit').click();
    await expect(page.getByRole('alert')).toContainText('3 damage cannot come from 5 sixes');
    await field(page, 'Left leg armour').fill('4');
    await field(page, 'Left leg DP').fill('2');
    await machine(page, 'Easy Strider').click();
    await page.reload();
    await section(page, 'Fire');
    await expect(field(page, 'Range in inches')).toHaveValue('2');
    await expectInView(field(page, 'Target'), fire(page, 'Heavy Rocket'), lastStep(page));
    await unfold(page, 'Odds in full');
    await expect(odds(page)).toContainText('Vulcan Machine Gun');

    await fire(page, 'Vulcan Machine Gun').click();
    await enterDice(page, '9', '5 5');
    await expect(lastStep(page)).toContainText(/^Hit: 10 to the left leg\..*topples/);
    await expectInView(due(page));
    await expectSound(page);
    await machine(page, 'Easy Strider').click();
    await section(page, 'Fire');
    await expect(fire(page, 'Vulcan Machine Gun')).toBeDisabled();
    await button(page, 'Undo').click();
    await expect(machine(page, 'Scout Strider')).not.toContainText('Toppled');
    await page.reload();
    await button(page, 'Redo').click();
    await expect(machine(page, 'Scout Strider')).toContainText('Toppled');

    // It is dimmed, and says why when pressed.
    await button(page, 'End turn').click({ force: true });
    await expect(lastStep(page)).toContainText('Scout Strider has a roll due first');
    await button(due(page), 'Roll').click();
    await button(page, 'Roll the rest for me').click();
    await expect(await section(page, 'Log')).toContainText('Easy Strider fires Vulcan Machine Gun');
  });
});

test('two cars collide, and one is printed with its damage', async ({ page }) => {
  await startFight(page, 'Toll Keeper', 'Last Orders');
  const before = await field(page, 'Front armour').inputValue();
  await field(page, 'Speed').fill('40');
  await button(page, 'Run into it').click();
  await expect(lastStep(page)).toContainText(/Toll Keeper.*Last Orders/);
  await expect(field(page, 'Front armour')).not.toHaveValue(before);
  await page.getByRole('link', { name: 'Record sheet' }).click();
  await expect(page.getByRole('article').first()).toContainText('Toll Keeper');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(lastStep(page)).toContainText('Last Orders');
});

onEachScreen(() => {
  test('a tap on the drawing takes a hit, and half-filled forms are kept', async ({ page }) => {
    await startFight(page, 'Easy Strider', 'Toll Keeper');
    await section(page, 'Ram');
    await field(page, 'Colliding with').selectOption('A fixed object');
    await field(page, 'Its DP').fill('25');
    await section(page, 'Damage');
    await unfold(page, HIT);
    await field(page, 'Kind of fire').selectOption('Laser');
    await field(page, 'Damage taken').fill('7');
    await machine(page, 'Toll Keeper').click();
    await expect(field(page, 'Damage taken')).toHaveValue('');
    await machine(page, 'Easy Strider').click();
    await page.reload();
    await expect(field(await section(page, 'Ram'), 'Its DP')).toHaveValue('25');

    await page.locator('[data-part$=".rightLeg"]').last().dispatchEvent('click');
    const dialog = page.getByRole('dialog', { name: 'Easy Strider is hit' });
    await expect(field(dialog, 'Part hit')).toHaveValue('rightLeg');
    await expectSound(page);
    await button(dialog, 'Take the hit').click();
    await expect(lastStep(page)).toContainText(/^Hit: 7 to the right leg.*laser damage/);
    await section(page, 'Damage');
    await unfold(page, HIT);
    await expect(field(page, 'Damage taken')).toHaveValue('');
  });
});
