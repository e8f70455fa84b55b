import { button, paintedAt, timeClick, visit, withGarage } from './browser.js';

/** From the start of a page load to painted cards. */
export const opening = (count) => async (app) => {
  const page = await withGarage(app, count);
  await page.addInitScript(`window.opened = ${paintedAt('a[href^="#/design/"]')}`);
  await page.goto(`${app.address}#/`);
  return async () => {
    await page.reload();
    return [await page.evaluate(() => window.opened)];
  };
};

const EXAMPLES = ['walker/easy-strider', 'walker/scout-strider', 'car/toll-keeper', 'gear/hunter'];
const BLOCKS = 200;

async function statBlock(app, example) {
  const page = await visit(app, `example/${example}`);
  const name = await page.getByRole('heading', { level: 1 }).textContent();
  await button(page, 'Export text').click();
  const text = await page.getByRole('textbox', { name: 'Stat block' }).inputValue();
  await page.close();
  return (mark) => text.replace(name, `${name} Mk ${mark}`);
}

/** From a click on Import to the painted review of 200 stat blocks. */
export async function importing(app) {
  const writers = [];
  for (const example of EXAMPLES) writers.push(await statBlock(app, example));
  const blocks = Array.from({ length: BLOCKS }, (_, at) => writers[at % writers.length](at + 1));
  return async () => {
    const page = await visit(app, 'import');
    await page.getByLabel('Paste').fill(blocks.join('\n\n'));
    const time = await timeClick(button(page, 'Import'), 'main button', `${BLOCKS} designs`);
    await page.close();
    return [time];
  };
}
