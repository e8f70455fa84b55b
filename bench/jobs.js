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

/** From a click on Circling to the painted odds of 1,000 duels, the worker's start included. */
export const duelling = afresh(
  async (app) => openDuel(app, await visit(app)),
  async (page) => {
    await page.getByRole('radio', { name: 'Head-on' }).check();
    await page.getByText('From 1,000 duels, head-on').waitFor();
    return timeClick(page.getByRole('radio', { name: 'Circling' }), ODDS, 'circling');
  },
);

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

/** In the page: the latest worker outlives its job, to be weighed. */
function keepLatestWorker() {
  const { postMessage, terminate } = Worker.prototype;
  const alive = [];
  Worker.prototype.terminate = () => {};
  Worker.prototype.postMessage = function (request) {
    for (const earlier of alive.splice(0, 1, this)) terminate.call(earlier);
    postMessage.call(this, request);
  };
}

/** In the worker: its last report stays in memory, as it was when the job ended. */
const KEEP_REPORT = 'const post = postMessage; self.postMessage = (m) => post((self.kept = m));';

/** What the worker holds at the end of 10,000 duels, against 1,000. */
export async function duelHeap(app) {
  const page = await visit(app);
  await page.addInitScript(keepLatestWorker);
  await page.route('**/duel.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{${KEEP_REPORT}}${await response.text()}` });
  });
  await openDuel(app, page);
  const few = await workerHeap(page);
  await page.getByLabel('Duels to play').selectOption('10000');
  await page.getByText('From 10,000 duels').waitFor({ timeout: 300_000 });
  return sizes(await workerHeap(page), few);
}
