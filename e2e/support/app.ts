import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1|blob:|data:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Declares the same tests for a desktop and for a phone. */
export function onEachScreen(declare: () => void) {
  for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(screen, () => {
      test.use(options);
      declare();
    });
  }
}

export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
export const field = (scope: Page | Locator, label: string) =>
  scope.getByLabel(label, { exact: true });
/** A part's card in a form. */
export const card = (scope: Page | Locator, name: string) =>
  scope.getByRole('group', { name, exact: true });
export const total = (page: Page, label: string) =>
  field(page.getByRole('region', { name: 'Totals' }), label);

/** Adds the best match for a search through the picker that a button opens. */
export async function pick(
  page: Page,
  opener: string,
  search: string,
  scope: Page | Locator = page,
) {
  await button(scope, opener).click();
  await page.getByRole('dialog').getByRole('combobox').fill(search);
  await page.getByRole('dialog').getByRole('option').first().click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function readDialog(page: Page, opener: string, box: string) {
  await button(page, opener).click();
  const text = await page.getByRole('textbox', { name: box }).inputValue();
  await button(page, 'Close').click();
  return text;
}

export const statBlock = (page: Page) => readDialog(page, 'Export text', 'Stat block');
export const shareLink = (page: Page) => readDialog(page, 'Share', 'Share link');

export async function importText(page: Page, text: string) {
  await page.goto('#/import');
  await field(page, 'Paste').fill(text);
  await button(page, 'Import').click();
}

/** Types real dice into the prompt that "Real dice" brings up in play. */
export async function enterDice(page: Page, ...rolls: string[]) {
  for (const faces of rolls) {
    await field(page, 'Dice rolled').fill(faces);
    await button(page, 'Use these dice').click();
  }
}

/** An edit is stored just after it is painted. */
export const storedDesigns = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith('workshop:design:'))
      .map(([, text]) => JSON.parse(text));
  });

/** No axe violation in light or dark, no sideways scroll, and no NaN. */
export async function expectSound(page: Page) {
  await page.locator('h1').waitFor({ state: 'attached' });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
  await expect(page.locator('body')).not.toContainText(/NaN|undefined|Infinity|\[\^[a-z-]+\]/);
}

/** Prints the page with the browser's own PDF, and counts the sheets of paper. */
export async function printedPages(page: Page, format: 'A4' | 'Letter') {
  await expect(page.getByRole('article').first()).toBeVisible();
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}
