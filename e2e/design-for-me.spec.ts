import type { Page } from '@playwright/test';
import { button, expect, expectSound, field, onEachScreen, test, total } from './support/app';

const offers = (page: Page) => page.getByRole('region', { name: 'Designs' }).getByRole('link');

async function searchToEnd(page: Page) {
  await button(page, 'Search').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 300_000 });
}

test.slow();

onEachScreen(() => {
  test('a budget brings five designs, which are still there after Back', async ({ page }) => {
    await page.goto('#/');
    await page.getByRole('link', { name: 'Design for me' }).click();
    await field(page, 'Budget').fill('$45,000');
    await searchToEnd(page);
    await expect(offers(page)).toHaveCount(5);
    await expectSound(page);
    const names = await offers(page).allTextContents();

    await offers(page).first().click();
    await expect(field(page, 'Name')).toHaveValue(names[0]);
    await expect(field(page, 'Budget')).toHaveValue('45000');
    await expect(total(page, 'Cost')).toHaveText(/^\$4[0-5],/);
    await page.goBack();
    await expect(offers(page)).toHaveText(names);
  });
});

test('a builder offers its design to beat or to build on, and Cancel keeps what was found', async ({
  page,
}) => {
  await page.goto('#/example/walker/easy-strider');
  await button(page, 'Design for me').click();
  await expect(field(page, 'Budget')).toHaveValue('65000');
  await expect(field(page, 'Beat it')).toBeChecked();
  await field(page, 'Build on it').check();
  await field(page, '2 × Heavy Rocket (front)').check();
  await button(page, 'Search').click();
  await expect(offers(page)).toHaveCount(5, { timeout: 30_000 });
  await button(page, 'Cancel').click();
  await expect(page.getByText('The search was stopped.')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: '2 × Heavy Rocket' })).toHaveCount(5);
});

test('it names the limit that binds, and refuses a budget that it cannot read', async ({
  page,
}) => {
  await page.goto('#/design-for-me');
  await field(page, 'Budget').fill('9000');
  await field(page, 'Budget').press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'budget is too small' })).toBeVisible();
  await field(page, 'Budget').fill('lots');
  await button(page, 'Search').click();
  await expect(page.getByText('“Budget” could not be read')).toBeVisible();
});
