import type { Page } from '@playwright/test';
import { button, expect, expectSound, field, onEachScreen, shareLink, test } from './support/app';

/** Duels take real work. */
const SLOW = { timeout: 30_000 };

const compare = (page: Page, ...examples: string[]) =>
  page.goto(`#/compare/${examples.map((example) => `example/${example}`).join()}`);
const duel = (page: Page) => page.getByRole('region', { name: 'Duel odds' });
const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
const ground = (page: Page) => page.getByRole('region', { name: 'Proving ground' });
const finished = (page: Page, terms: string) =>
  expect(duel(page)).toContainText(`From 1,000 duels, ${terms}.`, SLOW);

onEachScreen(() => {
  test('a design is tested, a loss is watched, and an edit is judged', async ({ page }) => {
    test.slow();
    await page.goto('#/example/car/toll-keeper');
    await field(page, 'Front armour').fill('0');
    await button(page, 'Test').click();
    const rows = ground(page).locator('tbody').getByRole('row');
    await expect(rows).toHaveCount(5);
    await ground(page).getByText('Opponents and arena').click();
    for (let left = 5; left > 1; left--)
      await ground(page).getByRole('checkbox', { checked: true }).last().click();
    await field(page, 'Arena').selectOption('Pillars and bunkers');
    await expect(ground(page)).toContainText(/40 duels against your choice.*Pillars/, SLOW);
    await expect(rows).toHaveText([/\d+% ± \d+/]);
    await expect(ground(page).getByRole('figure', { name: 'Where it is hit' })).toBeVisible();
    await expectSound(page);

    await rows.getByRole('button').click();
    const replay = page.getByRole('dialog');
    await expect(field(replay, 'Ending')).toHaveValue(/^Toll Keeper loses/);
    await button(replay, 'Pause').click();
    await field(replay, 'Step').press('End');
    await expect(replay.getByRole('img', { name: 'An arena' })).toBeVisible();
    await expect(field(replay, 'Log').getByRole('listitem')).toHaveCount(20);
    await expectSound(page);
    await button(replay, 'Close').click();

    await ground(page).getByRole('list').getByRole('button').first().click();
    await expect(page.locator('[data-field]:focus-within').first()).toBeAttached();
    await field(page, 'Name').fill('Gatekeeper');
    await expect(ground(page)).not.toContainText('Out of date');
    await field(page, 'Front armour').fill('53');
    await expect(ground(page)).toContainText('Out of date');
    const [share] = /\d+%/.exec(await rows.innerText());
    await button(page, 'Test again').click();
    await expect(ground(page)).toContainText(`: ${share} before, `, SLOW);
    await expect(rows).toContainText(`was ${share}`);
    await expect(ground(page)).not.toContainText('Out of date');

    await button(page, 'Close the proving ground').click();
    await expect(button(page, 'Test')).toBeFocused();
    await expect.poll(() => page.workers()).toEqual([]);
  });

  test('two of three vehicles duel, and one duel is read', async ({ page }) => {
    await compare(page, 'walker/easy-strider', 'car/toll-keeper', 'walker/long-strider');
    await page.getByRole('radio', { name: 'Shooting match' }).check();
    await page.getByRole('radio', { name: 'Head-on' }).check();
    await field(page, 'Second design').selectOption('Long Strider');
    await field(page, 'Speed of Long Strider').selectOption('10 mph');
    await finished(page, 'head-on at 4″');
    await expect(verdict(page)).toHaveText(/^Easy Strider wins \d+% of duels$/);
    await expect(duel(page)).toContainText('Long Strider duels without its Twin charged');
    await expectSound(page);

    const chances = duel(page).getByRole('definition');
    const before = await chances.allTextContents();
    await field(page, 'First design').selectOption('Long Strider');
    await expect(chances).toHaveText(
      [4, 5, 2, 3, 0, 1].map((at) => before[at]),
      SLOW,
    );

    const deaths = page.getByRole('list', { name: 'How Long Strider dies' });
    await deaths.getByRole('button', { name: 'Power plant' }).click();
    const log = page.getByRole('dialog');
    await expect(log).toContainText('Easy Strider wins in');
    await expect(field(log, 'Ending')).toHaveValue('Long Strider loses: power plant destroyed');
    await expect(log).toContainText('Power plant is destroyed');
    await expectSound(page);
  });
});

test('a long run shows early odds, can be cancelled, and never outlives its terms', async ({
  page,
}) => {
  await compare(page, 'walker/easy-strider', 'walker/long-strider');
  await field(page, 'Duels to play').selectOption('2,000');
  await expect(page.getByRole('progressbar', { name: 'Duelling' })).toBeVisible();
  await expect(duel(page)).toContainText(/So far, from \d+ duels, driven/, SLOW);
  await button(page, 'Cancel').click();
  await expect(duel(page)).toContainText(/Cancelled after [\d,]+ duels/);
  await expect.poll(() => page.workers()).toEqual([]);

  await page.getByRole('radio', { name: 'Shooting match' }).check();
  await field(page, 'Range in inches').fill('far');
  await expect(verdict(page)).toHaveText('Check “Range in inches”');
  await expect(duel(page)).not.toContainText('%');
  await field(page, 'Range in inches').fill('8');
  await expect(duel(page)).toContainText(/duels, circling at 8″/, SLOW);

  await page.getByRole('link', { name: 'Easy Strider' }).click();
  await expect.poll(() => page.workers()).toEqual([]);
  await page.goBack();
  await expect(field(page, 'Range in inches')).toHaveValue('8');
});

test('Gears duel in metres, and one against itself is too close to call', async ({ page }) => {
  await compare(page, 'gear/hunter', 'gear/hunter');
  await expect(field(page, 'Speed of Hunter 2')).toHaveValue('Walker, Combat');
  await finished(page, 'circling at 100 m');
  await expect(verdict(page)).toHaveText('Too close to call');
  await button(page, 'Read one duel').click();
  await expect(page.getByRole('dialog')).toContainText('Hunter attacks Hunter 2');
});

test('a Gear’s card leads to Test in one press', async ({ page }) => {
  await page.goto('#/example/gear/hunter');
  await page.goto(await shareLink(page));
  await expect(button(page, 'Edit')).toBeVisible();
  await button(page, 'Test').click();
  await expect(ground(page)).toContainText(/Wins \d+%.*circling at 100 m/, SLOW);
});

test('a test that is cancelled before its first duel says so', async ({ page }) => {
  // The worker is never asked, so no duel can end before Cancel is pressed.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await page.goto('#/example/car/toll-keeper');
  await button(page, 'Test').click();
  await button(page, 'Cancel').click();
  await expect(ground(page).getByRole('status').first()).toHaveText('Cancelled');
  await expect(ground(page).locator('[aria-busy=true]')).toHaveCount(0);
});
