import { button, frameEnd, slowed, visit } from './browser.js';

const DESIGNS = ['Easy Strider', 'Scout Strider', 'Toll Keeper', 'Last Orders'];
const STEPS = 500;
const STEPS_A_ROUND = 20;

/** Two each of two walkers and two cars. */
async function eightMachines(app) {
  const page = await visit(app, '');
  for (const name of DESIGNS) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Start a fight').click();
  await button(page, 'Set up').click();
  for (const name of DESIGNS) await button(page, `Add another ${name}`).click();
  await button(page, 'Close').click();
  return page;
}

async function reset(page) {
  await button(page, 'Set up').click();
  await button(page, 'Reset to undamaged').click();
}

/** In the page: each machine in turn speeds up, moves and fires all it can, and the turn ends. */
async function playTurn(most) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  let steps = 0;
  const press = async (name) => {
    const buttons = [...document.querySelectorAll('main button:enabled')];
    const found = buttons.find(({ textContent }) => name.test(textContent));
    if (!found || steps === most) return false;
    found.click();
    steps++;
    await pause();
    return true;
  };
  const act = async (name) => {
    const acted = await press(name);
    while (await press(/^Roll$/));
    return acted;
  };
  for (const card of document.querySelectorAll('nav[aria-label=Machines] a')) {
    card.click();
    await pause();
    await act(/^\+5/);
    await act(/^30° bend/);
    while (await act(/^Fire /));
  }
  await act(/^End turn/);
  return steps;
}

async function playedFor(app, steps) {
  const page = await eightMachines(app);
  for (let done = 0, turn = 1; done < steps; turn++) {
    // Wrecks take short steps, which would flatter the size.
    if (turn % 6 === 0) await reset(page);
    const played = await page.evaluate(playTurn, steps - done);
    if (played === 0) throw new Error('The fight is stuck.');
    done += played;
  }
  return page;
}

/** From a press to the end of the frame that shows its step. */
const timeStep = (finding) => `new Promise((resolve) => {
  const control = ${finding};
  const start = performance.now();
  control.click();
  requestAnimationFrame(() => resolve((${frameEnd})().then((time) => time - start)));
})`;

const stepping = (played) => async (app) => {
  const page = await playedFor(app, played);
  return async () => {
    await reset(page);
    await page.locator('nav[aria-label=Machines] a').first().click();
    if (!(await button(page, 'Take 1d').isVisible())) {
      await page.getByText('A hit from outside the fight', { exact: true }).click();
    }
    const times = await slowed(page, STEPS_A_ROUND, () =>
      page.evaluate(timeStep(`document.querySelector('[aria-label="Take 1d"]')`)),
    );
    // A new fight must stay new.
    for (let step = 0; step <= STEPS_A_ROUND; step++) await page.keyboard.press('Control+z');
    return times;
  };
};

export const firstSteps = stepping(0);
export const lateSteps = stepping(STEPS);

const COUNTERS = 200;

/** In the page: the referee strews counters of several kinds over the middle of the floor. */
async function strew(count) {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const named = (selector, text) =>
    [...document.querySelectorAll(selector)].find(({ textContent }) => textContent === text);
  const set = (label, value, event) => {
    const { control } = named('label', label);
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(
      control,
      value,
    );
    control.dispatchEvent(new Event(event, { bubbles: true }));
    return pause();
  };
  const kinds = ['mines', 'spikes', 'oil', 'smoke', 'debris'];
  for (let laid = 0; laid < count; laid++) {
    await set('Something new', kinds[laid % kinds.length], 'change');
    named('button', 'Add it').click();
    await pause();
    await set('Its east', 6.5 + (laid % 20), 'input');
    await set('Its north', 6.25 + 1.25 * Math.floor(laid / 20), 'input');
  }
}

const BEND = `[...document.querySelectorAll('button')].find((each) =>
  (each.ariaLabel ?? each.textContent).startsWith('15° bend'))`;

/** A bend among eight machines, which passes the move to the next of them. */
const bending = (onMap) => async (app) => {
  const page = await eightMachines(app);
  if (onMap) {
    await page.getByLabel('Use a map').check();
    await page.getByLabel('Change walls and counters').check();
    await page.evaluate(strew, COUNTERS);
    await page.getByLabel('Change walls and counters').uncheck();
  }
  for (const card of (await page.locator('nav[aria-label=Machines] a').all()).reverse()) {
    await card.click();
    await page.getByLabel('Speed', { exact: true }).fill('30');
  }
  await page.locator('h1').click();
  return async () => {
    const times = await slowed(page, 8, () => page.evaluate(timeStep(BEND)));
    for (let step = 0; step < 8; step++) await page.keyboard.press('Control+z');
    return times;
  };
};

export const mapMoves = bending(true);
export const plainMoves = bending(false);

/** All that is in IndexedDB after a long fight, as JSON. */
export async function fightSize(app) {
  const page = await playedFor(app, STEPS);
  const { origins } = await page.context().storageState({ indexedDB: true });
  const records = origins[0].indexedDB.flatMap(({ stores }) =>
    stores.flatMap((each) => each.records),
  );
  return { figure: Buffer.byteLength(JSON.stringify(records)) / 1000 };
}
