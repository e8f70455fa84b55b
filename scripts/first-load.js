import { gzipSync } from 'node:zlib';

/** The gzipped size, in KB of 1,000 bytes, of all that a page fetches to show the walker builder. */
export async function firstLoad(page, address) {
  const bodies = new Map();
  page.on('response', (response) => bodies.set(response.url(), response.body()));
  await page.goto(`${address}#/new/walker`, { waitUntil: 'networkidle' });
  await page.getByLabel('Front armour').waitFor();
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  return sizes.reduce((total, size) => total + size) / 1000;
}
