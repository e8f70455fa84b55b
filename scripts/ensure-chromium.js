import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
const installers = [
  'npx playwright install --with-deps --no-shell chromium',
  `${sudo}apt-get update && ${sudo}apt-get install -y chromium`,
];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`No Chromium found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error('Could not install Chromium. Install it, or set CHROMIUM_PATH to its executable.');
  process.exit(1);
}
