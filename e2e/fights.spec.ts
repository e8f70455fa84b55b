import { readFile } from 'node:fs/promises';
import format1 from '../src/app/fixtures/format-1/storage.json' with { type: 'json' };
import {
  button,
  card,
  enterDice,
  expect,
  expectSound,
  field,
  importText,
  test,
} from './support/app';
import { lastStep, machine, section, setUp, startFight, useRealDice } from './support/play';

test('typing is one step, dialling is none, and going back can be redone', async ({ page }) => {
  await startFight(page, 'Siege Ox', 'Old Thunder');
  const log = (await section(page, 'Log')).getByRole('listitem');
  const body = field(page, 'Body wounds');
  await body.selectText();
  await body.pressSequentially('12');
  await expect(page.getByText('above its 5')).toBeVisible();
  await body.press('Control+z');
  await expect(body).toHaveValue('5');
  await expect(log).toHaveCount(0);

  await body.fill('3');
  await field(page, 'D6s').fill('4');
  await button(page, 'Wound the legs').click();
  await button(page, 'End turn').click();
  await log.last().click();
  await expect(log).toHaveCount(3);
  await button(page, 'Go back to before this step').click();
  await expect(body).toHaveValue('5');
  await page.reload();
  await expect(field(page, 'D6s')).toHaveValue('4');
  await button(page, 'Restore all 3 undone steps').click();
  await expect(machine(page, 'Siege Ox')).toContainText('14 of 17 wounds');
  await expect(page.getByText('Turn 2', { exact: true })).toBeVisible();

  // A double click ends one turn, but quick presses of Undo and Redo all count.
  await button(page, 'End turn').dblclick();
  await expect(page.getByText('Turn 3', { exact: true })).toBeVisible();
  await button(page, 'Undo').dblclick();
  await expect(page.getByText('Turn 1', { exact: true })).toBeVisible();

  await field(page, 'D6s').fill('99');
  await button(page, 'Roll').click();
  await expect(lastStep(page)).toContainText('“D6s” could not be read');
});

test('real dice outlast a tap outside their dialog', async ({ page }) => {
  await startFight(page, 'Siege Ox');
  await useRealDice(page);
  await field(page, 'D6s').fill('3');
  await button(page, 'Roll').click();
  await button(page.getByRole('dialog'), '6').click();
  await page.mouse.click(5, 5);
  await expect(field(page, 'Dice rolled')).toHaveValue('6');
  await enterDice(page, '6 2 1');
  await expect(lastStep(page)).toContainText('Total: 9.');
  await expect(lastStep(page).getByRole('img', { name: '6, 2, 1' })).toBeVisible();
});

test('dice rolled at a machine that another tab removes never hit its neighbour', async ({
  page,
}) => {
  await startFight(page, 'Easy Strider', 'Last Orders', 'Toll Keeper', 'Tripod');
  await useRealDice(page);
  await page.getByRole('button', { name: 'Fire Vulcan' }).click();
  await enterDice(page, '9');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await setUp(other, (dialog) => button(dialog, 'Remove Last Orders').click());
  await expect(page.locator('nav', { hasText: 'Last Orders' })).toHaveCount(0);
  await enterDice(page, '5 5');
  await expect(lastStep(page)).toContainText('the fight changed while you were rolling');
});

test('a copy of a lone machine is its enemy, and a kill ends the fight', async ({ page }) => {
  await startFight(page, 'Hunter');
  await expect(lastStep(page)).toContainText('Roll initiative.');
  await setUp(page, (dialog) => button(dialog, 'Add another Hunter').click());
  await expect(field(page, 'Target').locator(':checked')).toHaveText('Hunter 2');
  await useRealDice(page);
  await button(page, 'Roll initiative').click();
  await enterDice(page, '5 2', '3 2');
  await button(page, 'Next Gear').click();
  await expect(machine(page, 'Hunter 2')).toHaveAttribute('aria-current', 'page');
  await field(page, 'Damage taken').fill('45');
  await button(page, 'Hit front').click();
  await expect(lastStep(page)).toContainText('Only Red is left standing.');
});

test('a phone shows a long verdict whole, or says that there is more', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/new/gear');
  await field(page, 'Name').fill('The Honourable Company of Badlands Rovers, Second Troop');
  await button(page, 'Play').click();
  const rollFor = async (more: number) => {
    await setUp(page, async (dialog) => {
      const copy = dialog.getByRole('button', { name: 'Add another' }).first();
      for (let added = 0; added < more; added++) await copy.press('Enter');
    });
    await button(page, 'Roll initiative').click();
  };
  const verdict = lastStep(page).getByText('Order of play');
  await rollFor(3);
  await expect(verdict).toBeInViewport({ ratio: 1 });
  await rollFor(8);
  await expect(verdict).not.toBeInViewport({ ratio: 1 });
  await expect(lastStep(page).getByText('Scroll for more')).toBeInViewport();
});

test('with storage full, a phone shows both the warning and the result', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await startFight(page, 'Siege Ox', 'Old Thunder');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(page, 'End turn').click();
  await expect(page.getByText('storage is full')).toBeInViewport({ ratio: 1 });
  await expect(lastStep(page)).toBeInViewport({ ratio: 1 });
});

test('a second tab follows the fight, and is told when its machine is removed', async ({
  page,
}) => {
  await startFight(page, 'Siege Ox', 'Old Thunder');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Wound the body').click();
  await expect(field(page, 'Body wounds')).toHaveValue('4');
  await setUp(other, (dialog) => button(dialog, 'Remove Siege Ox').click());
  await expect(page.getByRole('alert')).toContainText('no longer in the fight');
  await expect(field(page, 'Body wounds')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(field(page, 'Body wounds')).toHaveValue('4');
});

test('a fight is renamed, reset, deleted and restored, with no design saved', async ({ page }) => {
  await startFight(page, 'Siege Ox', 'Old Thunder');
  await button(page, 'Wound the body').click();
  await setUp(page, async (dialog) => {
    await field(dialog, 'Name').fill('Quarry');
    await field(card(dialog, 'Old Thunder'), 'Side').selectOption('Red');
    await expect(dialog.getByRole('list', { name: 'Sides' })).toHaveText(/^Red \d+ points$/);
    await expectSound(page);
  });
  await page.goto('#/');
  const download = page.waitForEvent('download');
  await button(page, 'Back up garage').click();
  const backup = await readFile(await (await download).path(), 'utf8');
  await button(page, 'Reset Quarry to undamaged').click();
  await button(page, 'Delete Quarry').click();
  await button(page, 'Undo').click();
  await expectSound(page);
  await page.getByRole('link', { name: 'Quarry' }).click();
  await expect(field(page, 'Body wounds')).toHaveValue('5');

  await importText(page, backup);
  await button(page, 'Restore 1 entry').click();
  await page.getByRole('link', { name: 'Quarry (from backup)' }).click();
  await expect(field(page, 'Body wounds')).toHaveValue('4');
});

test('a machine played in format 1 opens in a fight, with its log', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), format1);
  await page.goto('./#/play/all');
  await page.getByRole('link', { name: 'Splinter fight' }).click();
  await expect(machine(page, 'Siege Ox')).toContainText('16 of 17 wounds');
  await expect(await section(page, 'Log')).toContainText('Siege Ox · A wound to the body: 4 of 5');
});
