import type { Page } from '@playwright/test';
import { button, expect, field, PHONE, storedDesigns, test, total } from './support/app';

/** Scout Strider has 38 points in front, and each weighs 8 lb. */
async function typeInFront(page: Page, text: string) {
  await field(page, 'Front armour').selectText();
  await page.keyboard.type(text);
}

test.beforeEach(async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
});

for (const [way, leave] of Object.entries({
  Enter: (page: Page) => page.keyboard.press('Enter'),
  'a reload': (page: Page) => page.reload(),
  'another address': async (page: Page) => {
    await page.goto('#/import');
    await field(page, 'Paste').waitFor();
    await page.goBack();
  },
})) {
  test(`${way} does not keep the 4500 on the way to a refused 45000`, async ({ page }) => {
    await typeInFront(page, '45000');
    await expect(field(page, 'Front armour')).toHaveAccessibleDescription(/Still using 38/);
    await leave(page);
    await expect(total(page, 'Weight')).toHaveText('7,244 lb');
    await expect(button(page, 'Undo')).toBeDisabled();
    expect(await storedDesigns(page)).toEqual([]);
  });
}

test('a refused entry takes back its side effects, and leaves Redo', async ({ page }) => {
  await page.goto('#/example/gear/hunter');
  await field(page, 'Fire Control').fill('2');
  await field(page, 'Offence multiplier').fill('2,5');
  await field(page, 'Name').fill('Mine');
  await button(page, 'Undo').click();
  const [{ design }] = await storedDesigns(page);
  expect(design.multipliers.fireControl).toBe(2.5);
  await field(page, 'Fire Control').selectText();
  await page.keyboard.type('12');
  await expect(field(page, 'Fire Control')).toHaveAccessibleDescription(/Still using 2/);
  await expect(field(page, 'Offence multiplier')).toHaveValue('2.5');
  expect((await storedDesigns(page))[0].design).toEqual(design);
  await button(page, 'Redo').click();
  await expect(field(page, 'Name')).toHaveValue('Mine');
});

test('an author and notes are kept, and left out when blank', async ({ page }) => {
  await field(page, 'Author').fill('Ann');
  await field(page, 'Notes').pressSequentially('Fast.\nFragile. ');
  await page.reload();
  await expect(field(page, 'Notes')).toHaveValue('Fast.\nFragile.');
  await field(page, 'Author').fill(' ');
  expect((await storedDesigns(page))[0].design).not.toHaveProperty('author');
});

test('an edit that is never painted outlasts a reload and a closed tab', async ({ page }) => {
  await button(page, 'Save').click();
  await page.context().addInitScript('window.requestAnimationFrame = () => 0');
  await page.reload();
  await field(page, 'Front armour').fill('39');
  await page.reload();
  await expect(field(page, 'Front armour')).toHaveValue('39');
  await field(page, 'Front armour').fill('40');
  const [address, next] = [page.url(), await page.context().newPage()];
  await page.close();
  await next.goto(address);
  await expect(field(next, 'Front armour')).toHaveValue('40');
});

test('Enter in a field does not reload the page', async ({ page }) => {
  await page.evaluate('window.sameLoad = true');
  for (const box of await page.locator('form input:not([type]):visible').all())
    await box.press('Enter');
  await field(page, 'Front armour').fill('39');
  await expect(total(page, 'Weight')).toHaveText('7,252 lb');
  expect(await page.evaluate('window.sameLoad')).toBe(true);
});

test('undoing text that was never used leaves the edit before it alone', async ({ page }) => {
  await field(page, 'Name').fill('Mine');
  await typeInFront(page, 'x');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Front armour')).toHaveValue('38');
  await expect(field(page, 'Name')).toHaveValue('Mine');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Name')).toHaveValue('Scout Strider');
});

test('a held arrow key is one undo step, and mends bad text', async ({ page }) => {
  await typeInFront(page, 'x');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(field(page, 'Front armour')).toHaveAttribute('aria-invalid', 'false');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  await expect(field(page, 'Front armour')).toHaveValue('33');
  await expect(total(page, 'Weight')).toHaveText('7,204 lb');
  await button(page, 'Undo').click();
  await expect(field(page, 'Front armour')).toHaveValue('28');
});

test('the toolbar stays put when the first edit saves a copy', async ({ page }) => {
  const before = await button(page, 'Tune').boundingBox();
  await typeInFront(page, '39');
  await expect(page).toHaveURL(/#\/design\//);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await button(page, 'Tune').boundingBox()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the count of errors and “Show me” lead out from under an open working', async ({
    page,
  }) => {
    await field(page, 'Front armour').fill('900');
    await button(page, 'Weight').tap();
    await page.getByRole('button', { name: /^\d+ errors?/ }).tap();
    await expect(page.getByRole('list', { name: 'Working' })).toBeHidden();
    await expect(button(page, 'Show me').first()).toBeInViewport();
    await button(page, 'Show me').first().click();
    await expect(page.locator('form :focus')).toBeInViewport();
  });

  test('a figure in the millions stays whole, within its tile', async ({ page }) => {
    for (const side of ['Front', 'Back', 'Left', 'Right', 'Top', 'Left leg', 'Right leg'])
      await field(page, `${side} armour`).fill('9999');
    const cost = total(page, 'Cost');
    await expect(cost).toHaveText(/^\$1,\d{3},\d{3}$/);
    await expect.poll(() => cost.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});
