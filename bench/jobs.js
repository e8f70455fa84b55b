import { afresh, button, sizes, timeClick, visit, withGarage } from './browser.js';

// Slowing a page does not slow its workers, so these all run at full speed.

const FINISHED = ':not(:has([role=progressbar]))';
const ODDS = `[aria-label="Duel odds"]:has(li)${FINISHED}`;
const OFFERS = 'main:has([aria-label=Designs] a)';

/** Lets the page finish what it does in the background after loading. */
async function settled(page) {
  await page.waitForTimeout(1500);
  return page;
}

export const tuning = afresh(
  (app) => withGarage(app, 10).then(settled),
  (page) =>
    timeClick(button(page, 'Tune'), `[role=dialog]:has([aria-label="Chosen design"])${FINISHED}`),
);

const searching = (until) =>
  afresh(
    (app) => visit(app, 'design-for-me'),
    async (page) => {
      await page.getByLabel('Budget').fill('50000');
      return timeClick(button(await settled(page), 'Search'), until);
    },
  );

export const firstOffer = searching(OFFERS);
export const lastOffer = searching(OFFERS + FINISHED);

async function openDuel({ address }, page) {
  await page.goto(`${address}#/compare/example/walker/easy-strider,example/walker/long-strider`);
  await page.locator(ODDS).waitFor();
  return page;
}

/** From a click on Circling to the painted odds of a shooting match of 1,000 duels. */
export const duelling = afresh(
  async (app) => openDuel(app, await visit(app)),
  async (page) => {
    for (const shooting of await page.getByRole('radio', { name: 'Shooting match' }).all())
      await shooting.check();
    await page.getByRole('radio', { name: 'Head-on' }).check();
    // Odds that have been played once are remembered.
    await page.getByLabel('Range in inches').fill('5');
    await page.getByText('From 1,000 duels, head-on at 5').waitFor();
    return timeClick(page.getByRole('radio', { name: 'Circling' }), ODDS, 'circling');
  },
);

const testing = (until, words) =>
  afresh(
    (app) => visit(app, 'example/walker/easy-strider').then(settled),
    (page) => timeClick(button(page, 'Test'), `[aria-label="Proving ground"]${until}`, words),
  );

/** From the first press of Test, with its code, the stock and the workers still to load. */
export const firstFigures = testing(' tbody', '%');
export const drivenDuels = testing(FINISHED, '200 duels');

/** Playwright has no session for a worker, so its commands go through the page's. */
async function workerHeap(page) {
  const session = await page.context().newCDPSession(page);
  const attached = new Promise((resolve) => session.once('Target.attachedToTarget', resolve));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  const { sessionId } = await attached;
  let sent = 0;
  const send = (method) =>
    new Promise((resolve) => {
      const id = ++sent;
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const answer = JSON.parse(message);
        if (answer.id === id) resolve(answer.result);
      });
      session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, method }),
      });
    });
  await send('HeapProfiler.collectGarbage');
  return (await send('Runtime.getHeapUsage')).usedSize;
}

/** What the leading worker holds after 2,000 driven duels, against 200. It waits for the next job. */
export async function duelHeap(app) {
  const page = await openDuel(app, await visit(app));
  const few = await workerHeap(page);
  await page.getByLabel('Duels to play').selectOption('2000');
  await page.getByText('From 2,000 duels').waitFor({ timeout: 300_000 });
  return sizes(await workerHeap(page), few);
}
