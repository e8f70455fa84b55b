// An app is `{ browser, address }`: one build, served.

export async function visit({ browser, address }, route) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  if (route !== undefined) await page.goto(`${address}#/${route}`);
  return page;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** A fresh profile with this many copies of a route's design saved, and one of them open. */
export async function withGarage(app, count, route = 'example/walker/easy-strider') {
  const page = await visit(app, route);
  await button(page, 'Save').click();
  await page.evaluate((copies) => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('workshop:design:'));
    const entry = JSON.parse(localStorage.getItem(key));
    for (let copy = 1; copy < copies; copy++) {
      const design = { ...entry.design, name: `Walker ${copy}` };
      localStorage.setItem(`workshop:design:${copy}`, JSON.stringify({ ...entry, design }));
    }
  }, count);
  await page.reload();
  await page.getByRole('region', { name: 'Totals' }).waitFor();
  return page;
}

/** Times so many acts with the CPU slowed 4 times, and no longer: a slowed page keeps a core busy. */
export async function slowed(page, count, timeOne) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = [];
  while (times.length < count) {
    times.push(await timeOne());
    // A fast typist's pace, and not a whole number of frames.
    await page.waitForTimeout(70 + ((times.length * 7) % 17));
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

/** In the page, from a frame's callback: resolves with the clock once that frame has been painted. */
export function frameEnd() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(null);
  });
}

/** In the page: resolves in the first frame with an element that matches, and holds these words. */
function frameWith(selector, words) {
  // Asking on every frame would make frames that the page does not need.
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const found = [...document.querySelectorAll(selector)];
      if (!found.some(({ textContent }) => textContent.includes(words))) return;
      observer.disconnect();
      requestAnimationFrame(resolve);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** A script that resolves with the page's clock when such an element has been painted. */
export function paintedAt(selector, words = '') {
  return `(${frameWith})(...${JSON.stringify([selector, words])}).then(${frameEnd})`;
}

/** From a click on a control to the painting of such an element. */
export async function timeClick(control, selector, words) {
  const page = control.page();
  await page.evaluate(`document.addEventListener('click', ({ timeStamp }) => {
    window.answer = ${paintedAt(selector, words)}.then((time) => time - timeStamp);
  }, { capture: true, once: true })`);
  await control.click();
  return page.evaluate(() => window.answer);
}

/** A subject whose every round is one time, taken in a page of its own. */
export const afresh = (open, timeOne) => (app) => async () => {
  const page = await open(app);
  const time = await timeOne(page);
  await page.close();
  return [time];
};

export const sizes = (late, early) => ({
  figure: late / early,
  working: `${(late / 1e6).toFixed(2)} MB against ${(early / 1e6).toFixed(2)} MB`,
});
