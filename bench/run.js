import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { MEASURES } from './measures.js';
import { time } from './timing.js';

const PORT = Number(process.env.E2E_PORT ?? 4818);

const { values, positionals: asked } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const names = Object.keys(MEASURES);
const named = (start) => names.filter((name) => `${name}/`.startsWith(`${start}/`));
const unknown = asked.find((each) => named(each).length === 0);
if (unknown) {
  console.error(`There is no measure “${unknown}”. There are: ${names.join(', ')}.`);
  process.exit(1);
}

async function weigh(measure, app, otherApp) {
  const own = await measure.weigh(app);
  const other = otherApp && (await measure.weigh(otherApp));
  const compared = other && `the other build has ${other.figure.toFixed(2)}`;
  return { ...own, unit: measure.unit, compared };
}

function report(name, most, { figure, unit, working, compared }) {
  const met = figure <= most;
  if (!met) process.exitCode = 1;
  const result = `${met ? 'met   ' : 'MISSED'} ${name}: ${figure.toFixed(2)} ${unit}, at most ${most}`;
  console.log([result, working, compared].filter(Boolean).join(' | '));
}

const browser = await chromium.launch({ executablePath: findChromium() });
const stops = [];
try {
  const apps = [];
  for (const checkout of values.against ? ['.', values.against] : ['.']) {
    const port = PORT + apps.length;
    stops.push(await serve(port, checkout));
    apps.push({ browser, address: `http://127.0.0.1:${port}/` });
  }
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of asked.length > 0 ? asked.flatMap(named) : names) {
    const measure = MEASURES[name];
    try {
      report(name, measure.most, await (measure.weigh ? weigh : time)(measure, ...apps));
    } catch (failure) {
      process.exitCode = 1;
      console.log(`FAILED ${name}: ${failure.message}`);
    }
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
  for (const stop of stops) stop();
}
