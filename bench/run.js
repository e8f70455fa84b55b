import { cpus } from 'node:os';
import { firstLoad } from '../scripts/first-load.js';
import { APP, newPage, start } from './browser.js';
import { garageOpening, heap, keystrokes, tune, typingInTune } from './measures.js';

const { browser, stop } = await start();
const ms = (time) => `${time.toFixed(1)} ms`;

function report(measure, figure, target, working) {
  const met = figure <= target;
  if (!met) process.exitCode = 1;
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${measure}: ${figure.toFixed(2)}, at most ${target}${working ? ` (${working})` : ''}`,
  );
}

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
  report('First load, KB gzipped', await firstLoad(await newPage(browser), APP), 180);

  const [bare, ten, thousand] = await keystrokes(browser);
  report('Keystroke, times a bare input', ten / bare, 2, `${ms(ten)} against ${ms(bare)}`);
  report('Keystroke with 1,000 designs, times that with 10', thousand / ten, 1.2, ms(thousand));

  const [few, many] = [await garageOpening(browser, 10), await garageOpening(browser, 1000)];
  report('Garage of 1,000, times one of 10', many / few, 3, `${ms(many)} against ${ms(few)}`);

  const [answer, longestTask] = await tune(browser);
  report('Tune, in keystrokes', answer / ten, 10, `${ms(answer)}; longest task ${ms(longestTask)}`);
  report('Typing while Tune searches, ms', await typingInTune(browser), 100);

  const [early, late] = await heap(browser);
  report(
    'Heap after 1,000 edits, times that after 100',
    late / early,
    1.5,
    `${late.toFixed(1)} MB against ${early.toFixed(1)} MB`,
  );
} finally {
  await stop();
}
