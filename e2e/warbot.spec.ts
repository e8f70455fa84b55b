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
import { lastStep, machine, odds, section, startFight, useRealDice } from './support/play';

const SIEGE_OX =
  'Siege Ox: Heavy Bot, Cannon, Mace, Machine gun, +1 ARM, Shield (medium cover). 32 points';

const findings = (page: Page) => page.getByRole('region', { name: 'Findings' });

async function expectPages(page: Page, count: number) {
  await button(page, 'Record sheet').click();
  expect(await printedPages(page, 'A4')).toBe(count);
  expect(await printedPages(page, 'Letter')).toBe(count);
  await expectSound(page);
}

/** The text and the link each open the same design again. */
async function expectRoundTrips(page: Page, points: string) {
  const [text, link] = [await statBlock(page), await shareLink(page)];
  await importText(page, text);
  await expect(total(page, 'Points')).toHaveText(points);
  expect(await statBlock(page)).toBe(text);
  await page.goto('#/');
  await page.goto(link);
  await page.getByText('Edit', { exact: true }).click();
  await expect(total(page, 'Points')).toHaveText(points);
  expect(await statBlock(page)).toBe(text);
}

onEachScreen(() => {
  test('Siege Ox, from blank to text, link and paper', async ({ page }) => {
    await page.goto('#/new/warbot');
    await field(page, 'Name').fill('Siege Ox');
    await page.getByRole('radio', { name: 'Heavy Bot' }).check();
    await pick(page, 'Arm the left arm', 'mace');
    await expect(field(card(page, 'Mace'), 'Mounted on')).toBeFocused();
    await pick(page, 'Add weapon', 'cannon');
    await pick(page, 'Add weapon', 'machine gun');
    await pick(page, 'Add add-on', '+1 ARM');
    await pick(page, 'Add add-on', 'medium shield');
    await expect(card(page, 'Mace')).toContainText('power 8');

    await pick(page, 'Add weapon', 'halberd');
    await expect(findings(page)).toContainText('the weapons need 5 and the bot has 4');
    await button(page, 'Buy 1 more mount').click();
    await expect(total(page, 'Points')).toHaveText('40');
    await expectSound(page);
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();

    await page.reload();
    await expect(total(page, 'ARM')).toHaveText('7');
    expect((await statBlock(page)).split('\n')[0]).toBe(SIEGE_OX);
    await expectRoundTrips(page, '32');
    await expectPages(page, 1);
  });

  test('a warband, from blank to text, link and paper', async ({ page }) => {
    await page.goto('#/example/warbot/old-thunder');
    await field(page, 'Name').fill('Long Tom');
    await page.goto('#/new/warband');
    await field(page, 'Limit').fill('60');
    await pick(page, 'Add bot', 'Long Tom');
    await pick(page, 'Add bot', 'Gadfly');
    await field(card(page, 'Gadfly'), 'Copies').fill('2');
    await pick(page, 'Add bot', 'blank');
    await pick(page, 'Add weapon', 'axe', card(page, 'Bot 3'));
    await expect(total(page, 'Points')).toHaveText('58');

    await button(page, 'Add a technologist').click();
    await field(page, 'Technologist’s cost').fill('5');
    await expect(findings(page)).toContainText('3 over its limit of 60');
    await expectSound(page);

    await page.reload();
    await expect(total(page, 'Bots')).toHaveText('4');
    await expectRoundTrips(page, '63');
    await expectPages(page, 2);
    await expect(page.getByRole('article').first()).toContainText('Technologist');
    await expect(page.getByRole('article').nth(2).locator('[data-boxes]')).toHaveCount(2 * 5);
  });
});

test('the first line alone imports, and a custom weapon travels with the design', async ({
  page,
}) => {
  await importText(page, SIEGE_OX);
  await expect(total(page, 'Points')).toHaveText('32');
  await pick(page, 'Add weapon', 'Zapper');
  await field(card(page, 'Zapper'), 'Cost').fill('9');
  await field(card(page, 'Zapper'), 'Mounted on').selectOption('Right arm');
  await expect(field(card(page, 'Cannon'), 'Mounted on')).toHaveValue('mount-2');
  await expectRoundTrips(page, '41');
});

test('a bot on the warband’s drawing leads to its card', async ({ page }) => {
  await page.goto('#/example/warband/iron-tithe');
  await page.getByRole('img').getByText('2 × Gadfly').click();
  await expect(field(card(page, 'Gadfly'), 'Copies')).toBeFocused();
  await expectPages(page, 2);
});

onEachScreen(() => {
  test('two bots and a warband fight a turn', async ({ page }) => {
    await startFight(page, 'Siege Ox', 'Old Thunder', 'Iron Tithe');
    await useRealDice(page);
    await section(page, 'Wounds');
    await field(page, 'Right arm wounds').fill('1');
    await button(page, 'Wound the right arm').click();
    await expect(lastStep(page)).toContainText('Cannon is lost');
    await field(page, 'Head wounds').fill('1');
    await button(page, 'Aim at head, 5+').click();
    await enterDice(page, '5');
    await page.reload();
    await expectSound(page);
    await machine(page, 'Old Thunder').click();
    await button(page, 'End turn').press('Enter');
    await expect(lastStep(page)).toContainText('Siege Ox must first give up a weapon');
    await button(page, 'Give up Mace (left arm)').press('Enter');
    await expect(lastStep(page)).toBeFocused();
    await machine(page, 'Siege Ox').click();
    await expect(await section(page, 'Wounds')).toContainText('Left armMace lost');
    await field(await section(page, 'Bots'), 'Has acted').click();
    await expect(machine(page, 'Siege Ox')).not.toContainText('To move');
    await expect(machine(page, 'Old Thunder')).toHaveAttribute('aria-current', 'page');

    await machine(page, 'Iron Tithe').click();
    await button(card(page, 'Gadfly 2'), 'Wound head, 1 left').click();
    await expect(lastStep(page)).toContainText(/It is dead.*Gadfly 2 of Iron Tithe/);
    await page.getByRole('radio', { name: 'Marrow Hound' }).check();
    await section(page, 'Dice');
    await expect(odds(page)).toContainText('33.3%');
    await field(page, 'Close combat kills').fill('2');
    await button(page, 'Roll for Om nom').click();
    await enterDice(page, '6 2');
    await button(page, 'Add to the body').click();
    await button(page, 'End turn').click();
    await expect(machine(page, 'Siege Ox')).toContainText('To move');
    await button(page, 'Undo').click();
    await page.reload();
    await expect(machine(page, 'Siege Ox')).toContainText('has acted');
    await expect(card(page, 'Marrow Hound')).toContainText('12 of 12 wounds');
    await expect(machine(page, 'Iron Tithe')).toContainText('3 of 4 bots in action');
    await expectSound(page);
  });

  test('a bot with two enemies is the kill of the one that is named', async ({ page }) => {
    await startFight(page, 'Siege Ox', 'Old Thunder', 'Iron Tithe');
    await machine(page, 'Old Thunder').click();
    await field(page, 'Wounded by').selectOption('Iron Tithe');
    await page.reload();
    await machine(page, 'Old Thunder').click();
    await section(page, 'Wounds');
    await field(page, 'Body wounds').fill('0');
    await button(page, 'End fight').click();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText(
      'Killed by Iron Tithe',
    );
  });
});
