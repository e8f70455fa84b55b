import type { Page } from '@playwright/test';
import { button, expect, expectSound, field, onEachScreen, test } from './support/app';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

test.use({ serviceWorkers: 'allow' });

onEachScreen(() => {
  test('a player looks things up, offline, and every entry keeps its address', async ({
    page,
    context,
  }) => {
    await page.goto('#/new/warbot');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await link(page, 'Rules').click();
    await expect(link(page, 'User guide')).toBeVisible();
    await expectSound(page);

    const search = page.getByRole('searchbox');
    await search.pressSequentially('body armor');
    await expectSound(page);
    await link(page, 'Body Armour').click();
    await page.reload();
    await expect(heading(page, 'Body Armour')).toBeVisible();
    await expect(page.getByRole('article')).toContainText('$250');
    await expectSound(page);
    await page.goBack();
    await expect(search).toHaveValue('body armor');
    await search.fill('100% <b>?/#');
    await page.reload();
    await expect(search).toHaveValue('100% <b>?/#');
    await page.goBack();

    await page
      .getByRole('link', { name: /^Weapons \d/ })
      .first()
      .click();
    await link(page, 'Heavy Laser').click();
    await expect(heading(page, 'Heavy Laser')).toBeInViewport();
    await page.goBack();
    await expect(link(page, 'Heavy Laser')).toBeInViewport();

    await link(page, 'Car Wars cars, cycles and trikes').click();
    await link(page, 'those for every vehicle').click();
    await expect(page).toHaveURL(/#\/rules\/walker\/checks$/);
    await expectSound(page);
  });

  test('a finding leads to its rule, and the builder loses nothing', async ({ page }) => {
    await page.goto('#/example/walker/easy-strider');
    await field(page, 'Name').fill('Mine');
    await link(page, 'The rule').click();
    await expect(page.getByRole('dialog', { name: 'One third a side' })).toBeVisible();
    await expectSound(page);
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();

    await link(page, 'The rule').click();
    await link(page, 'Open in the rules').click();
    await expect(page).toHaveURL(/#\/rules\/walker\/one-third-a-side$/);
    await page.goBack();
    await button(page, 'Undo').click();
    await expect(field(page, 'Name')).toHaveValue('Easy Strider');
  });

  test('an estimate leads to its entry from the totals and from a picker', async ({ page }) => {
    const entry = page.getByRole('dialog', { name: 'Threat Value' });
    await page.goto('#/example/gear/hunter');
    await page.getByRole('region', { name: 'Totals' }).getByRole('link').click();
    await expect(entry.getByText('The result is an estimate.')).toBeInViewport();
    await button(entry, 'Close').click();

    await button(page, 'Add perk').click();
    await page.getByRole('dialog').getByRole('combobox').fill('arm');
    await link(page, 'Estimated costs').click();
    await expect(entry).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog').getByRole('combobox')).toHaveValue('arm');
  });

  test('a suggested figure in a fight leads to its ruling', async ({ page }) => {
    await page.goto('#/new/missile-walker');
    await button(page, 'Play').click();
    await button(page, 'Set up').click();
    const setUp = page.getByRole('dialog').first();
    await setUp.getByText('Suggested: 5').getByRole('link').click();
    await expect(page.getByRole('dialog', { name: 'Power' }).locator('mark')).toContainText(
      'run cold for 5 turns',
    );
    await page.keyboard.press('Escape');
    await expect(field(page, 'Turns of running cold')).toHaveValue('5');
  });
});
