import { gzipSync } from 'node:zlib';

const OTHER_BUILDERS = [
  'car',
  'cycle',
  'trike',
  'truck',
  'bus',
  'trailer',
  'warbot',
  'warband',
  'gear',
  'missile-walker',
];

/** The most that each builder's first load may be, by game. */
export const FIRST_LOAD_KB = {
  walker: 190,
  ...Object.fromEntries(OTHER_BUILDERS.map((game) => [game, 210])),
};

/** The gzipped size, in KB of 1,000 bytes, of all that a page fetches to show a builder. */
export async function firstLoad(page, address, game) {
  const bodies = new Map();
  page.on('response', (response) => {
    // The heading face never delays the first paint.
    if (response.request().resourceType() !== 'font') bodies.set(response.url(), response.body());
  });
  await page.goto(`${address}#/new/${game}`, { waitUntil: 'networkidle' });
  await page.getByRole('region', { name: 'Totals' }).waitFor();
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  return sizes.reduce((total, size) => total + size) / 1000;
}
