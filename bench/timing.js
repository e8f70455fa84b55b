import { slowed, visit } from './browser.js';

/** In the page: the unit of every time. It uses none of the app's code, and must never change. */
function plainWork() {
  const start = performance.now();
  const rows = Array.from({ length: 15_000 }, (_, at) => ({
    name: `Part ${(at * 7919) % 15_013}`,
    cost: (at * 31) % 977,
  }));
  const sorted = JSON.parse(JSON.stringify(rows)).sort((a, b) => (a.name < b.name ? -1 : 1));
  window.result = new Map(sorted.map(({ name, cost }) => [name, cost]));
  return performance.now() - start;
}

const UNITS_A_ROUND = 7;

async function plain(app, isSlowed) {
  const page = await visit(app);
  const timeOne = () => page.evaluate(plainWork);
  if (isSlowed) return () => slowed(page, UNITS_A_ROUND, timeOne);
  return () => Promise.all(Array.from({ length: UNITS_A_ROUND }, timeOne));
}

const at = (percentile, times) =>
  times.toSorted((a, b) => a - b)[Math.ceil(percentile * times.length) - 1];
const ms = (time) => `${time.toFixed(1)} ms`;

/** Times the plain work, the subject, its base and the other build in turns, so noise hits all alike. */
export async function time({ subject, base, rounds, isSlowed, percentile = 0.5 }, app, otherApp) {
  const takers = [
    await plain(app, isSlowed),
    await subject(app),
    base && (await base.subject(app)),
    otherApp && (await subject(otherApp)),
  ];
  const times = takers.map(() => []);
  // The first round only warms up.
  for (const take of takers) await take?.();
  for (let round = 0; round < rounds; round++) {
    for (const [index, take] of takers.entries()) if (take) times[index].push(...(await take()));
  }
  const unit = at(0.5, times[0]);
  const [, own, ofBase, other] = times.map((each) => at(percentile, each));
  const units = `${(own / unit).toFixed(2)} units of ${ms(unit)}`;
  return {
    figure: own / (ofBase ?? unit),
    unit: base ? `times ${base.name}` : 'units',
    working: `${ms(own)}, ${units}${base ? `; against ${ms(ofBase)}` : ''}`,
    compared: other && `${(own / other).toFixed(2)} of the other build’s ${ms(other)}`,
  };
}
