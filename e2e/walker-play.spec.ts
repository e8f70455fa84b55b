import type { Page } from '@playwright/test';
import { button, enterDice, expect, expectSound, field, PHONE, test } from './support/app';
import { lastStep, odds } from './support/play';

test.use(PHONE);

const due = (page: Page) => page.getByRole('region', { name: 'Roll due' });
const tap = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function play(page: Page, name: string) {
  await page.goto('#/');
  await page.getByRole('link', { name }).click();
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
}

async function rollDue(page: Page, title: string, ...rolls: string[]) {
  await expect(due(page)).toContainText(title);
  await expect(due(page)).toBeInViewport();
  await button(page, 'Roll').click();
  await enterDice(page, ...rolls);
}

test('Long Strider skids, is lamed and topples, with real dice', async ({ page }) => {
  await play(page, 'Long Strider');
  await page.getByRole('checkbox', { name: 'Real dice' }).check();
  await field(page, 'Speed').fill('45');
  await button(page, '+5 mph').click();
  await expect(field(page, 'Speed')).toHaveValue('50');

  await tap(page, '60° bend');
  await tap(page, '30° bend');
  await expect(field(page, 'Handling status')).toHaveValue('-4');
  await expect(odds(page)).toContainText('Losing control at 50 mph, status −4 33.3%');
  await rollDue(page, 'Control roll', '2');

  await page.reload();
  await expect(due(page)).toBeVisible();
  await expectSound(page);
  await rollDue(page, 'Walker Control Table', '4 3');
  await expect(lastStep(page)).toContainText('4 + 3 + 1 (50 mph) − 1 (D2 − 3) = 7');
  await expect(field(page, 'Speed')).toHaveValue('40');
  await expect(field(page, 'Right leg DP')).toHaveValue('9');
  await rollDue(page, 'Leg Buckle Table', '5');
  await expect(odds(page)).toContainText('To hit 6, lost control −6');
  await button(page, 'End turn').click();
  await expect(field(page, 'Handling status')).toHaveValue('-2');

  // 30 for the armour, 9 stopped by the DP, 5 past, and a six's wear.
  await tap(page, 'Hit: Left leg');
  await field(page, 'Damage').fill('6 5');
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toContainText('several numbers');
  await expectSound(page);
  await field(page, 'Damage').fill('44');
  await field(page, 'Sixes in it').selectOption('1');
  await button(page, 'Apply').click();
  await expect(field(page, 'Left leg armour')).toHaveValue('0');
  await expect(field(page, 'Left leg DP')).toHaveValue('3');
  await expect(odds(page)).toContainText('Toppling outright on a buckle roll 5.6%');
  await expect(odds(page)).toContainText('left leg with 3 DP left 13.0%');

  await rollDue(page, 'Left leg buckle roll', '1 1');
  await expect(lastStep(page)).toContainText('topples forwards');
  await button(page, 'Undo').click();
  await expect(field(page, 'Left leg DP')).toHaveValue('3');
  await rollDue(page, 'Left leg buckle roll', '6 5', '3');
  await rollDue(page, 'Fall damage', '4', '1 6 6 6');
  await expect(field(page, 'Front armour')).toHaveValue('36');
  await button(page, 'End turn').click();
  await enterDice(page, '6');
  await expect(field(page, 'Front armour')).toHaveValue('30');
  await expect(field(page, 'Speed')).toHaveValue('20');

  for (const summary of await page.locator('summary').all()) await summary.click();
  await expect(field(page, 'Power plant DP')).toHaveValue('15');
  await expectSound(page);
});

test.describe('with a keyboard', () => {
  test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false });

  test('damage can be typed as soon as a location is chosen', async ({ page }) => {
    await play(page, 'Easy Strider');
    await page.getByRole('button', { name: /^Hit: Front/ }).click();
    await expect(field(page, 'Damage')).toBeFocused();
    await page.keyboard.type('12\n');
    await expect(field(page, 'Front armour')).toHaveValue('33');
  });
});

test('Long Strider twists, fires and is hit, with the app’s dice', async ({ page }) => {
  await play(page, 'Long Strider');
  await button(page, '+5 mph').click();
  await button(page, '+5 mph').click();
  await expect(page.getByText('It gains only 5 mph a turn.')).toBeVisible();
  await button(page, 'Dismiss').click();

  await button(page, 'Twist 15° left').click();
  await expect(page.getByRole('img', { name: 'The torso faces 15° left' })).toBeVisible();
  await field(page, 'Range in inches').fill('9');
  await expect(odds(page)).toContainText('Vulcan Machine Gun (left EWP) 41.7%');
  await tap(page, 'Fire Linked');
  await expect(field(page, 'Handling status')).toHaveValue('2');
  await tap(page, 'Fire Vulcan Machine Gun (left EWP)');
  await expect(field(page, 'Handling status')).toHaveValue('1');

  await page.getByRole('img', { name: 'from its right' }).locator('[data-part="crew"]').click();
  await button(page, '2d').click();
  await expect(lastStep(page)).toContainText(/Hit on the right.*2d: \d \+ \d = \d+/);
  await expect(field(page, 'Right armour')).not.toHaveValue('30');

  await page.reload();
  await button(page, 'Undo').click();
  await expect(field(page, 'Right armour')).toHaveValue('30');
  await page.getByText('Ammunition').click();
  await expect(field(page, 'Vulcan Machine Gun (left EWP) shots')).toHaveValue('18');

  await field(page, 'Right leg DP').fill('0');
  await rollDue(page, 'Toppling');
  await expect(page.getByText('Toppled and sliding on its front')).toBeVisible();
  await expectSound(page);
});
