import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';

const PORT = 4818;
export const APP = `http://127.0.0.1:${PORT}/`;

export async function start() {
  const server = spawn(process.execPath, ['bin/walker-workshop.js', '--port', String(PORT)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath: findChromium() });
  const stop = async () => {
    await browser.close();
    server.kill();
  };
  return { browser, stop };
}

export function newPage(browser) {
  return browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
}

/** Returns the function that lifts it again: a slowed page keeps a core busy even when idle. */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return () => session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

/** A fresh profile with this many copies of Easy Strider saved, and one of them open. */
export async function withGarage(browser, count) {
  const page = await newPage(browser);
  await page.goto(`${APP}#/example/walker/easy-strider`);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.evaluate((copies) => {
    const entry = JSON.parse(localStorage.getItem(localStorage.key(0)));
    for (let copy = 1; copy < copies; copy++) {
      const design = { ...entry.design, name: `Walker ${copy}` };
      localStorage.setItem(`workshop:design:${copy}`, JSON.stringify({ ...entry, design }));
    }
  }, count);
  await page.reload();
  await page.getByLabel('Front armour').waitFor();
  return page;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
