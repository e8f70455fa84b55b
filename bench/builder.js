import { button, frameEnd, sizes, slowed, visit, withGarage } from './browser.js';

const ACTS_A_ROUND = 40;

const inTotals = (...parts) => parts.map((part) => `[aria-label=Totals] ${part}`);

/** In the page: times each event, to the end of the first frame in which all these have changed. */
function timeEach(type, selectors, frameEnd) {
  const shown = () =>
    selectors.map((selector) =>
      Array.from(
        document.querySelectorAll(selector),
        (each) => each.value || each.outerHTML,
      ).join(),
    );
  document.addEventListener(
    type,
    ({ timeStamp }) => {
      const before = shown();
      window.painted = new Promise((resolve, reject) => {
        const frame = () => {
          const same = shown().findIndex((now, index) => now === before[index]);
          if (same < 0) resolve(frameEnd().then((time) => time - timeStamp));
          else if (performance.now() - timeStamp < 20_000) requestAnimationFrame(frame);
          else reject(new Error(`${selectors[same]} did not change.`));
        };
        requestAnimationFrame(frame);
      });
    },
    true,
  );
}

async function rounds(page, type, selectors, act) {
  await page.evaluate(`(${timeEach})('${type}', ${JSON.stringify(selectors)}, ${frameEnd})`);
  return () =>
    slowed(page, ACTS_A_ROUND, async () => {
      await act();
      return page.evaluate(() => window.painted);
    });
}

/** Adds a digit and deletes it, again and again. */
async function typing(input, start, selectors) {
  const page = input.page();
  await input.fill(start);
  let keys = 0;
  return rounds(page, 'keydown', selectors, () =>
    page.keyboard.press(keys++ % 2 ? 'Backspace' : '5'),
  );
}

export async function bareInput(app) {
  const page = await visit(app);
  await page.setContent('<input>');
  return typing(page.locator('input'), '40', ['input']);
}

/** These points must be legal, and too heavy with a 5 after them: a key is timed until the verdict changes. */
export const typingArmour =
  (count, route, points = '40') =>
  async (app) => {
    const page = await withGarage(app, count, route);
    const totals = inTotals('output', '[data-meter]', '[data-verdict]');
    return typing(page.getByLabel('Front armour', { exact: true }), points, totals);
  };

/** Each key changes Tune's answer. */
export async function typingInTune(app) {
  const page = await withGarage(app, 10);
  await button(page, 'Tune').click();
  const budget = page.getByRole('dialog').getByLabel('Budget');
  return typing(budget, '62000', ['[role=dialog] input:focus']);
}

export const ticking = (route, name) => async (app) => {
  const page = await withGarage(app, 10, route);
  await page.getByRole('checkbox', { name }).first().hover();
  return rounds(page, 'click', inTotals('output'), async () => {
    await page.mouse.down();
    await page.mouse.up();
  });
};

/** The heap after 1,000 edits against that after 100, each edit an undo step of its own. */
export async function editingHeap(app) {
  const page = await withGarage(app, 10);
  const session = await page.context().newCDPSession(page);
  await page.getByLabel('Front armour', { exact: true }).focus();
  const heapAfter = async (edits) => {
    for (let edit = 0; edit < edits; edit++)
      await page.keyboard.press(edit % 2 ? 'ArrowUp' : 'ArrowDown');
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  const early = await heapAfter(100);
  return sizes(await heapAfter(900), early);
}
