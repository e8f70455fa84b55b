import type { Page } from '@playwright/test';
import { button, expect, expectSound, field, importText, onEachScreen, test } from './support/app';
import { lastStep, section, setUp, startFight } from './support/play';

const news = (page: Page) => page.getByRole('region', { name: 'What happened' });
const turn = (page: Page, number: number) => page.getByText(`Turn ${number}`, { exact: true });
const fights = (page: Page) => page.getByRole('list', { name: 'Fights' }).getByRole('listitem');

async function share(page: Page) {
  await section(page, 'Log');
  await button(page, 'Share fight').click();
  const link = await page.getByRole('textbox', { name: 'Share link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

onEachScreen(() => {
  test('two friends play one fight by link and by file', async ({ page: ann, browser }) => {
    const bob = await (await browser.newContext()).newPage();
    await startFight(ann, 'Easy Strider', 'Toll Keeper');
    await setUp(ann, (dialog) => field(dialog, 'Label').first().fill('<b>Ann</b>'));
    await field(ann, 'Use a map').check();
    await button(ann, 'End turn').click();
    const first = await share(ann);

    await bob.goto(first.slice(0, -40));
    await expect(bob.getByRole('alert')).toContainText('cut short');
    await bob.goto(first);
    await expect(news(bob)).toContainText('Easy Strider is now called <b>Ann</b>');
    await expect(turn(bob, 2)).toBeVisible();
    await expect(bob.getByRole('region', { name: 'Map', exact: true })).toBeInViewport();
    await expectSound(bob);
    await button(bob, 'End turn').click();
    await section(bob, 'Log');
    await button(bob, 'Share fight').click();
    const saved = bob.waitForEvent('download');
    await button(bob, 'Download file').click();
    await expectSound(bob);
    await button(bob, 'Close').click();

    // A second tab takes the answer, and the first follows it.
    const tab = await ann.context().newPage();
    await tab.goto('#/import');
    await tab.getByLabel('Choose a file').setInputFiles(await (await saved).path());
    await expect(news(tab)).toContainText('The link brought 1 new step.');
    await expect(turn(ann, 3)).toBeVisible();
    await importText(tab, `Your move! ${first}.`);
    await expect(news(tab)).toContainText('from earlier in the fight');
    await expect(turn(tab, 3)).toBeVisible();
    await tab.close();

    await button(ann, 'End turn').click();
    await section(bob, 'Move');
    await field(bob, 'Speed').fill('5');
    await bob.goto(await share(ann));
    await expect(news(bob)).toContainText('both versions are kept');
    await expect(turn(bob, 4)).toBeVisible();
    await news(bob).getByRole('link', { name: 'Car Wars fight' }).click();
    await expect(turn(bob, 3)).toBeVisible();
    await expect(lastStep(bob)).toContainText('Speed: 5');
    await bob.goto('#/play/all');
    await bob.reload();
    await expect(fights(bob)).toHaveCount(2);

    await ann.goto('#/play/all');
    await button(ann, 'Delete Car Wars fight').click();
    await ann.goto(first);
    await expect(news(ann)).toContainText('This fight is now in your browser');
    await bob.context().close();
  });
});
