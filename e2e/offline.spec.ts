import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { FIRST_LOAD_KB, firstLoad } from '../scripts/first-load.js';
import { button, expect, field, statBlock, test, total } from './support/app';

for (const [game, most] of Object.entries(FIRST_LOAD_KB)) {
  test(`the first load of the ${game} builder is within ${most} KB`, async ({ page, baseURL }) => {
    expect(await firstLoad(page, baseURL, game)).toBeLessThanOrEqual(most);
  });
}

test('the command survives a backward range', async ({ request }) => {
  expect((await request.get('icon.svg', { headers: { Range: 'bytes=5-2' } })).ok()).toBe(true);
  expect((await request.get('icon.svg')).ok()).toBe(true);
});

test('with no service worker, a replaced build asks for a reload', async ({ page }) => {
  await page.goto('#/new/walker');
  await field(page, 'Front armour').waitFor();
  await page.route('**/assets/*', (route) => route.fulfill({ status: 404 }));
  await button(page, 'Record sheet').click();
  await expect(page.getByRole('alert')).toContainText('may have been updated');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(page.getByRole('article')).toBeVisible();
});

test('the command explains a busy port', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const { status, stderr } = spawnSync(
    process.execPath,
    ['bin/walker-workshop.js', '--port', port],
    { encoding: 'utf8' },
  );
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is already in use`);
});

test.describe('on a sub-path of a static host', () => {
  test.use({ serviceWorkers: 'allow' });
  let server, site, address;

  test.beforeEach(async ({ page }, testInfo) => {
    site = testInfo.outputPath('host/tools/workshop');
    await cp('dist', site, { recursive: true });
    server = createServer(sirv(testInfo.outputPath('host'), { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    address = `http://127.0.0.1:${server.address().port}/tools/workshop/`;
    await page.goto(`${address}#/new/walker`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  test.afterEach(stopServer);

  test('after one visit, every game builds, imports, prints and plays with no network', async ({
    page,
  }) => {
    stopServer();
    await page.reload();
    for (const name of ['Easy Strider', 'Siege Ox', 'Hunter', 'Twelve-Tube Walker']) {
      await page.goto(`${address}#/`);
      await page.getByRole('link', { name, exact: true }).last().click();
      const text = await statBlock(page);
      await page.getByRole('link', { name: 'Import' }).click();
      await field(page, 'Paste').fill(text);
      await button(page, 'Import').click();
      await button(page, 'Record sheet').click();
      await expect(page.getByRole('article')).toContainText(name);
      await page.goBack();
      await button(page, 'Play').click();
      await expect(page.getByRole('status', { name: 'Last step' })).toBeVisible();
    }
  });

  test('its neighbours are left alone, and a link’s added parameters do no harm', async ({
    page,
  }) => {
    await writeFile(`${site}/rules.html`, '<h1>Club rules</h1>');
    await page.goto(`${address}rules.html`);
    await expect(page.getByRole('heading')).toHaveText('Club rules');
    stopServer();
    await page.goto(`${address}?ref=forum#/new/walker`);
    await expect(field(page, 'Front armour')).toBeVisible();
  });

  test('it can be installed', async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({
      name: 'Walker Workshop',
      display: 'standalone',
      start_url: './',
    });
    for (const { src } of manifest.icons)
      expect((await page.request.get(address + src)).ok()).toBe(true);
  });

  test('an update waits, and an open tab can still load the old version’s pages', async ({
    page,
  }) => {
    await field(page, 'Front armour').fill('10');
    // The new release has none of the old chunks.
    await rm(`${site}/assets`, { recursive: true });
    const worker = await readFile(`${site}/sw.js`, 'utf8');
    await writeFile(`${site}/sw.js`, worker.replace(/\{url:"assets\/[^}]*\},?/g, ''));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('An update is ready')).toBeVisible();
    await expect(field(page, 'Front armour')).toBeFocused();
    await expect(total(page, 'Cost')).toHaveText('$20,700');
    await button(page, 'Record sheet').click();
    await expect(page.getByRole('article')).toBeVisible();
  });
});
