import { serve } from '../scripts/serve.js';
import { firefox } from './firefox.js';
import { userOf } from './user.js';
import { webkit } from './webkit.js';

const PORT = Number(process.env.E2E_PORT ?? 4819);
const APP = `http://127.0.0.1:${PORT}/`;

/** Scout Strider weighs 7,244 lb with 38 points in front, and each point weighs 8 lb. */
const WEIGHT_WITH_30 = /^7,180 lb/;

/** One story, in order: each step starts where the last ended. */
const STEPS = {
  async edit(user, driver) {
    await driver.goto(`${APP}#/`);
    await user.press('Scout Strider');
    await user.type('Front armour', '30');
    await user.sees('Weight', WEIGHT_WITH_30);
    await user.type('Front armour', '45000');
    await user.sees('Weight', WEIGHT_WITH_30);
  },
  async reload(user, driver) {
    await driver.reload();
    await user.sees('Front armour', /^30$/);
    await user.sees('Weight', WEIGHT_WITH_30);
  },
  async share(user, driver) {
    await user.press('Share');
    await driver.goto(await user.read('Share link'));
    await user.press('Edit');
    await user.sees('Front armour', /^30$/);
  },
  async import(user, driver) {
    await user.press('Export text');
    const block = await user.read('Stat block');
    await driver.goto(`${APP}#/import`);
    await user.paste('Paste', block);
    await user.press('Import');
    await user.sees('Front armour', /^30$/);
    await user.sees('Weight', WEIGHT_WITH_30);
  },
  async play(user, driver) {
    await user.press('Play');
    await user.sees('Machines', /Scout Strider/);
    await user.sees('Left leg DP', /^7$/);
    await user.type('Left leg DP', '5\n');
    await user.press('End turn');
    await driver.reload();
    await user.sees('Left leg DP', /^5$/);
  },
  async map(user, driver) {
    await user.tick('Use a map');
    await user.type('East in inches', '12\n');
    await user.type('North in inches', '10\n');
    await user.type('Heading', '0\n');
    await user.type('Speed', '10\n');
    await user.press('60° bend left');
    await driver.reload();
    // By the turning key, a small walker ends that bend 0.729″ to the left and 1.012″ ahead.
    await user.sees('East in inches', /^11\.27$/);
    await user.sees('North in inches', /^11\.01$/);
    await user.sees('Heading', /^300$/);
  },
};

async function playStory(driver) {
  for (const [name, step] of Object.entries(STEPS)) {
    try {
      await step(userOf(driver), driver);
      console.log(`ok     ${driver.version}: ${name}`);
    } catch (failure) {
      console.error(`FAILED ${driver.version}: ${name}\n${failure.message}`);
      process.exitCode = 1;
      return;
    }
  }
}

const stopServer = await serve(PORT);
try {
  for (const launch of [firefox, () => webkit(PORT + 100)]) {
    const driver = await launch();
    await playStory(driver).finally(driver.close);
  }
} finally {
  stopServer();
}
