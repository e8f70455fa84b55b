import type { Page } from '@playwright/test';
import {
  button,
  card,
  expect,
  expectSound,
  field,
  onEachScreen,
  pick,
  printedPages,
  shareLink,
  test,
} from './support/app';
import { machine, section, unfold } from './support/play';

const car = (name: string, rest: string) =>
  `${name}: Compact, standard chassis, heavy suspension, medium power plant, 4 heavy-duty tires, ${rest}. Armor: F20, R15, L15, B15, T5, U5.`;
const row = (page: Page, table: string, name: string) =>
  card(page, table).getByRole('row').filter({ hasText: name });

onEachScreen(() => {
  test('a club night, from its rules to next week’s fight', async ({ page, context }) => {
    await page.goto('#/');
    await page.getByRole('link', { name: 'Set up an event' }).click();
    await field(page, 'Name').fill('Friday');
    await field(page, 'Budget').fill('30000');
    await field(page, 'Skill limit').selectOption('+1');
    await field(page, 'Arena').selectOption('Open floor');
    await pick(page, 'Ban a part', 'flamethrower');

    const player = await context.newPage();
    const rules = await shareLink(page);
    await player.goto(rules);
    await expect(player.getByRole('definition')).toContainText(['$30,000', '+1', 'Flamethrower']);
    await field(player, 'Paste').fill(car('Ace', 'driver (Gunner +3), MG front'));
    await button(player, 'Check').click();
    await expect(player.getByRole('status', { name: 'Verdict' })).toContainText('Failed');
    await expectSound(player);
    await button(player, 'New walker').click();
    await expect(field(player, 'Budget')).toHaveValue('30000');
    await field(player, 'Name').fill('Stilts');
    await field(player, 'Author').fill('Eve');
    const link = await shareLink(player);
    await player.goto(rules);
    await button(player, 'Design for me').click();
    await expect(field(player, 'Budget')).toHaveValue('30000');
    await player.close();

    const blocks = [
      `${car('Wasp', 'driver, MG front')} $4,875.`,
      car('Ace', 'driver (Gunner +3), MG front'),
      car('Torch', 'driver, flamethrower back'),
      car('Moth', 'driver, RL front'),
    ];
    await field(page, 'Paste').fill([...blocks, link].join('\n\n'));
    await button(page, 'Add entries').click();
    await expect(card(page, 'Entrants').getByRole('cell')).toContainText([
      'Passed',
      /Failed.*the skill limit is 1/,
      /Failed.*Banned: Flamethrower/,
      /In doubt.*No total is printed/,
      'Passed',
    ]);
    await button(row(page, 'Entrants', 'Moth'), 'Accept as read').click();
    await expect(row(page, 'Entrants', 'Moth')).toContainText('Passed');
    await expectSound(page);

    await button(page, 'Print the pack').click();
    await expect(page.getByRole('img', { name: 'Turning key' })).toBeVisible();
    expect(await printedPages(page, 'Letter')).toBe(7);
    await page.getByRole('link', { name: 'Back' }).click();

    await button(page, 'Start the fight').click();
    await expect(page.getByRole('region', { name: 'Map', exact: true })).toBeVisible();
    await machine(page, 'Moth').click();
    await section(page, 'Damage');
    await field(page, 'Front armour').fill('12');
    await field(page, 'Back armour').fill('5');
    await button(page, 'End fight').click();
    await unfold(page, 'Correct the result');
    await field(page, 'Winner').selectOption('Red');
    await field(page, 'Fate of Moth').selectOption('Killed by Wasp');
    await card(page, 'Moth').getByRole('checkbox', { name: 'Back armour' }).uncheck();
    await page.getByRole('link', { name: 'Back to the event' }).click();

    await field(page, 'Prize').fill('5000');
    const figures = (name: string) => row(page, 'Standings', name).getByRole('cell');
    await expect(figures('Wasp')).toContainText(['1', '1', '1', '5', '$5,000']);
    await expect(figures('Moth').nth(4)).toHaveText('−$400');
    await button(page, 'Moth').click();
    await field(page, 'Cash').fill('1250');
    await button(page, 'Close').click();
    await page.reload();
    await expectSound(page);
    await button(page, 'Export text').click();
    await expect(page.getByRole('textbox', { name: 'Standings' })).toHaveValue(
      /1\. Wasp: .*Moth: [^\n]*Cash \$1,250/s,
    );
    await button(page, 'Close').click();

    await button(page, 'Start the fight').click();
    await machine(page, 'Moth').click();
    await section(page, 'Damage');
    await expect(field(page, 'Front armour')).toHaveValue('20');
    await expect(field(page, 'Back armour')).toHaveValue('5');

    await page.goto('#/');
    await page.getByRole('link', { name: 'Events' }).click();
    await button(page, 'Delete Friday').click();
    await page.goto('#/');
    await unfold(page, 'Recently deleted');
    await button(page, 'Restore Friday').click();
    await page.getByRole('link', { name: 'Events' }).click();
    await page.getByRole('link', { name: 'Friday' }).click();
    await expect(figures('Wasp').nth(4)).toHaveText('$5,000');
  });
});

test('two tabs keep one event between them', async ({ page, context }) => {
  await page.goto('#/new/event');
  await field(page, 'Name').fill('Friday');
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'Budget').fill('900000');
  await expect(field(page, 'Budget')).toHaveValue('900000');
  await field(page, 'Paste').fill('See you at seven');
  await button(page, 'Add entries').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(field(page, 'Paste')).toHaveValue('See you at seven');
  await field(page, 'Paste').fill(`${car('Wasp', 'driver, MG front')} $4,875.`);
  await button(page, 'Add entries').click();
  await expect(row(other, 'Entrants', 'Wasp')).toContainText('Passed');

  await other.goto('#/example/walker/easy-strider');
  await field(other, 'Name').fill('Stilts');
  await field(page, 'Or from the garage').selectOption('Stilts');
  await button(page, 'Add entries').click();
  await expect(row(page, 'Entrants', 'Stilts')).toContainText('Passed');

  await other.goto(page.url());
  await button(other, 'Start the fight').click();
  await expect(page.getByRole('list', { name: 'Fights' })).toContainText('Under way');
  await field(page, 'Prize').fill('700');
  await button(other, 'End fight').click();
  await unfold(other, 'Correct the result');
  await field(other, 'Winner').selectOption('Red');
  await expect(row(page, 'Standings', 'Wasp')).toContainText('$700');

  await other.goto('#/event');
  await expect(other.getByRole('list', { name: 'Events' }).getByRole('link')).toHaveCount(1);
  await button(other, 'Delete Friday').click();
  await expect(page.getByRole('alert')).toContainText('has been deleted');
  await button(other, 'Undo').click();
  await expect(field(page, 'Prize')).toHaveValue('700');
});
