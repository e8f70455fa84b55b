import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectSound,
  field,
  importText,
  onEachScreen,
  shareLink,
  storedDesigns,
  test,
  total,
} from './support/app';

async function saveAs(page: Page, name: string, example = 'walker/scout-strider') {
  await page.goto(`#/example/${example}`);
  await field(page, 'Name').fill(name);
  await expect(page).toHaveURL(/#\/design\//);
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, name).first().click(),
  ]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

const savedNames = (page: Page) => page.locator('a[href^="#/design/"]');

function fillStorage(page: Page) {
  return page.evaluate(() => {
    for (let size = 2 ** 22, index = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${index++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

test('a first visit shows the examples, and looking saves nothing', async ({ page }) => {
  await page.goto('#/');
  await expect(page.getByRole('link', { name: 'New walker' })).toBeVisible();
  await page.getByRole('link', { name: 'Scout Strider' }).waitFor();
  await expectSound(page);
  await page.getByRole('link', { name: 'Scout Strider' }).click();
  await expect(page.getByText('Its author printed 7,294 lb and $38,688')).toBeVisible();
  await page.goto('#/new/walker');
  await expect(total(page, 'Cost')).toHaveText('$20,500');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

onEachScreen(() => {
  test('the garage searches, sorts, renames, duplicates and undoes a deletion', async ({
    page,
  }) => {
    await saveAs(page, 'Anvil');
    await saveAs(page, '<b>Zephyr</b>', 'walker/easy-strider');
    await page.goto('#/');
    await expect(savedNames(page)).toHaveText(['<b>Zephyr</b>', 'Anvil']);
    await expectSound(page);
    await field(page, 'Sort').selectOption('Oldest first');
    await button(page, 'Duplicate Anvil').click();
    await expect(page.getByText('Duplicated as “Anvil (copy)”')).toBeVisible();
    await button(page, 'Rename Anvil (copy)').click();
    await field(page, 'Name').fill('Bellows');
    await page.keyboard.press('Enter');
    await expect(savedNames(page)).toHaveText(['Anvil', '<b>Zephyr</b>', 'Bellows']);
    expect((await downloaded(page, 'Download <b>Zephyr</b>')).name).toBe('b-zephyr-b.json');
    await field(page, 'Search designs').fill('BELL');
    await expect(savedNames(page)).toHaveText(['Bellows']);
    await button(page, 'Delete Bellows').click();
    await expect(savedNames(page)).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(savedNames(page)).toHaveText(['Bellows']);
  });
});

test('two tabs follow each other, and an edit just before closing is kept', async ({
  page,
  context,
}) => {
  await saveAs(page, 'Shared');
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, 'Front armour').fill('10');
  await expect(field(page, 'Front armour')).toHaveValue('10');
  await expect(button(page, 'Undo')).toBeDisabled();
  await field(page, 'Back armour').fill('11');
  await expect(field(other, 'Back armour')).toHaveValue('11');
  await field(other, 'Top armour').fill('12');
  await other.close();
  await expect(field(page, 'Top armour')).toHaveValue('12');
  expect(await storedDesigns(page)).toMatchObject([
    { design: { armour: { plastic: { front: 10, back: 11, top: 12 } } } },
  ]);
});

for (const [way, leave] of Object.entries({
  'closing the tab': (page: Page) => page.close(),
  'a reload': (page: Page) => page.reload(),
  'another address': (page: Page) => page.goto('#/import'),
})) {
  test(`the last keystroke outlasts ${way}`, async ({ page, context }) => {
    await saveAs(page, 'Hasty');
    const witness = await context.newPage();
    await witness.goto('#/');
    // Storing it must not wait for a timer.
    await page.evaluate('window.setTimeout = () => 0');
    await field(page, 'Front armour').fill('39');
    await expect(total(page, 'Weight')).toHaveText('7,252 lb');
    await leave(page);
    await expect
      .poll(() => storedDesigns(witness))
      .toMatchObject([{ design: { armour: { plastic: { front: 39 } } } }]);
  });
}

test('a fight’s step outlasts a reload in the same instant', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  await button(page, 'Play').click();
  await Promise.all([
    page.waitForEvent('load'),
    button(page, 'End turn').evaluate((press: HTMLElement) => {
      press.click();
      location.reload();
    }),
  ]);
  await page.goto('#/play/all');
  await expect(page.getByText('turn 2 · 1 machine')).toBeVisible();
});

test('a true conflict between tabs keeps both versions', async ({ page, context }) => {
  await saveAs(page, 'Shared');
  const asleep = await context.newPage();
  // A frozen tab hears nothing of the other's edits.
  await asleep.addInitScript(() =>
    window.addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await asleep.goto(page.url());
  await expect(field(asleep, 'Name')).toHaveValue('Shared');
  await field(page, 'Front armour').fill('10');
  await expect
    .poll(async () => (await storedDesigns(asleep))[0].design.armour.plastic.front)
    .toBe(10);
  await field(asleep, 'Front armour').fill('20');
  await expect(asleep.getByText('Both versions are kept')).toBeVisible();
  const fronts = (await storedDesigns(asleep)).map(({ design }) => design.armour.plastic.front);
  expect(fronts.sort()).toEqual([10, 20]);
});

test('full storage is said plainly, and the work can be downloaded', async ({ page }) => {
  await page.goto('#/new/walker');
  await fillStorage(page);
  await field(page, 'Name').fill('Homeless');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await field(page, 'Front armour').fill('10');
  await expect(total(page, 'Cost')).toHaveText('$20,700');
  await expectSound(page);
  const { designs } = JSON.parse((await downloaded(page, 'Download backup')).text);
  expect(designs).toMatchObject([
    { entry: { design: { name: 'Homeless', armour: { plastic: { front: 10 } } } } },
  ]);
});

test('blocked storage leaves the app working in memory', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await saveAs(page, 'Fleeting');
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await page.getByRole('link', { name: 'Garage' }).click();
  await expect(savedNames(page)).toHaveText(['Fleeting']);
});

test('a database that never answers leaves designs working, and says so', async ({ page }) => {
  await page.addInitScript(
    () =>
      (indexedDB.open = () =>
        Object.create(IDBOpenDBRequest.prototype, {
          addEventListener: { value() {} },
        })),
  );
  await saveAs(page, 'Patient');
  await expect(page.getByText('database is not answering')).toBeVisible();
  const { designs } = JSON.parse((await downloaded(page, 'Download backup')).text);
  expect(designs).toMatchObject([{ entry: { design: { name: 'Patient' } } }]);
});

test('ticked designs are deleted together, and Undo goes when they are gone for good', async ({
  page,
}) => {
  for (const name of ['Anvil', 'Bellows', 'Tongs']) await saveAs(page, name);
  await page.goto('#/');
  for (const name of ['Anvil', 'Tongs']) await field(page, `Select ${name}`).check();
  await button(page, 'Delete 2 designs').click();
  await expect(savedNames(page)).toHaveText(['Bellows']);
  await page.getByText('Recently deleted').click();
  await button(page, 'Empty').click();
  await button(page, 'Delete 2 entries for good').click();
  await expect(page.getByText('Deleted 2 designs')).toHaveCount(0);
  await page.reload();
  await expect(savedNames(page)).toHaveText(['Bellows']);
  await expect(page.getByText('Recently deleted')).toHaveCount(0);
});

test('Back returns to the same place in the stock', async ({ page }) => {
  await page.goto('#/stock');
  const last = page.locator('a[href^="#/example/"]').last();
  await last.click();
  await expect(field(page, 'Name').first()).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
});

test('Play asks before it ends what a rewound fight can redo', async ({ page }) => {
  for (const example of ['scout-strider', 'easy-strider']) {
    await page.goto(`#/example/walker/${example}`);
    await button(page, 'Play').click();
    await expect(page).toHaveURL(/#\/play\//);
  }
  await button(page, 'Undo').click();
  await page.reload();
  await page.goto('#/example/walker/easy-strider');
  await button(page, 'Play').click();
  await button(page, 'Start a new fight').click();
  await expect(page).toHaveURL(/#\/play\//);
  await page.goto('#/play/all');
  await page.getByRole('link', { name: 'Car Wars fight', exact: true }).click();
  await expect(button(page, 'Redo')).toBeEnabled();
});

test('unreadable entries are shown, downloadable and untouched', async ({ page }) => {
  await saveAs(page, 'Good');
  const entries = {
    'workshop:design:a': '{"format":1,"game":"wal',
    'workshop:design:b': '{"format":99,"design":{"name":"Future"}}',
  };
  await page.evaluate((all) => Object.assign(localStorage, all) && null, entries);
  await page.goto('#/');
  await expect(page.getByText(/Future cannot be read.*newer version/)).toBeVisible();
  await expect(page.getByText(/An entry cannot be read.*damaged/)).toBeVisible();
  expect((await downloaded(page, 'Download')).text).toMatch(/Future|wal/);
  await page.getByRole('link', { name: 'Good' }).click();
  await expect(total(page, 'Cost')).toHaveText('$39,188');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(entries);
});

test('a broken link gets a message, and a whole one imports even when wrapped', async ({
  page,
}) => {
  await page.goto('#/example/walker/easy-strider');
  const link = await shareLink(page);
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short or altered');
  await expectSound(page);
  await importText(page, `Try this one: <${link.replace(/(.{72})/g, '$1\n')}>.`);
  await expect(total(page, 'Cost')).toHaveText('$62,850');
});

test('a backup restores in another browser, and says first what it will add', async ({
  page,
  browser,
  baseURL,
}) => {
  await saveAs(page, 'Anvil');
  await field(page, 'Author').fill('\ufffd');
  await button(page, 'Play').click();
  await page.getByRole('status', { name: 'Last step' }).waitFor();
  await page.goto('#/');
  await expect(page.getByText('Never backed up')).toBeVisible();
  const { name, text } = await downloaded(page, 'Back up garage');
  await expect(page.getByText('Last backed up today')).toBeVisible();

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('#/import');
  await other
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(other.getByRole('group', { name: 'Contents' })).toContainText(
    'Will be added: 2AnvilCar Wars fight (in play)',
  );
  await expectSound(page);
  await button(other, 'Restore 2 entries').click();
  await expect(savedNames(other)).toHaveText(['Anvil']);
  await importText(other, text);
  await expect(other.getByText('There is nothing to add.')).toBeVisible();
  await other.close();
});

test('a restore that cannot fit says so, and writes nothing', async ({ page }) => {
  await saveAs(page, 'Anvil');
  const before = await storedDesigns(page);
  await page.goto('#/');
  const { text } = await downloaded(page, 'Back up garage');
  await fillStorage(page);
  await importText(page, text.replace('Anvil', 'Bellows'));
  await expect(page.getByRole('alert')).toContainText('no room for its designs');
  await expect(button(page, 'Restore 1 entry')).toHaveCount(0);
  expect(await storedDesigns(page)).toEqual(before);
});

test('files are read when dropped, and refused when too large or not UTF-8', async ({ page }) => {
  const block = 'Jäger: Small walker, small truck plant, driver';
  const choose = (buffer: Buffer) =>
    page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'post.txt', mimeType: 'text/plain', buffer });
  await page.goto('#/import');
  await choose(Buffer.alloc(1_100_000, 'walker '));
  await expect(page.getByRole('alert')).toContainText('too large');
  await choose(Buffer.from(block, 'latin1'));
  await expect(page.getByRole('alert')).toContainText('not UTF-8');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'post.txt'));
    return transfer;
  }, block);
  await field(page, 'Paste').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Open in the builder').click();
  await expect(field(page, 'Name')).toHaveValue('Jäger');
});
