import { button, expect, expectSound, field, importText, onEachScreen, test } from './support/app';
import { lastStep, section, startFight, unfold } from './support/play';

const THIMBLE =
  'Thimble – Subcompact, small power plant, 4 standard tires, driver with rifle, MML front. Armor: F10, R6, L6, B7, T2, U3.';

const machine = (page, label: string) =>
  page.getByRole('navigation', { name: 'Machines' }).getByRole('link', { name: label });

onEachScreen(() => {
  test('a driver bails out and fights on, without a map and then on one', async ({ page }) => {
    await page.addInitScript(() => (Math.random = () => 0.99));
    await importText(page, THIMBLE);
    await button(page, 'Open in the builder').click();
    await expect(field(page, 'Name')).toHaveValue('Thimble');
    await startFight(page, 'Thimble', 'Scout Strider');

    await machine(page, 'Thimble').click();
    await section(page, 'Move');
    await unfold(page, 'Bailing out');
    await button(page, 'Driver bails out').click();
    await expect(machine(page, 'Thimble')).toContainText('1 on foot');
    await button(page, 'End turn').click();
    await button(page, 'Run north').click();
    await expect(lastStep(page)).toContainText('Move their counter ¼″ in each phase');
    await expectSound(page);
    await section(page, 'Fire');
    await field(page, 'Target').selectOption({ label: 'Pedestrian' });
    await page.getByRole('button', { name: /^Fire Rifle/ }).click();
    await expect(lastStep(page)).toContainText('Hit: 3 to the pedestrian');

    await field(page, 'Use a map').check();
    await button(page, 'End turn').click();
    await page.reload();
    await section(page, 'Move');
    await expect(page.getByRole('region', { name: 'Driver on foot' })).toContainText(
      'running north',
    );
    await button(page, 'Run east').click();
    await button(page, 'End turn').click();
    await machine(page, 'Scout Strider').click();
    await section(page, 'Arena');
    const figures = ['East in inches', 'North in inches'].map((name) =>
      field(page, name).inputValue(),
    );
    const [east, north] = await Promise.all(figures);
    await machine(page, 'Thimble').click();
    await section(page, 'Move');
    await unfold(page, 'Place the driver');
    await field(page, 'Driver, inches east').fill(east);
    await field(page, 'Driver, inches north').fill(north);

    await machine(page, 'Scout Strider').click();
    await section(page, 'Fire');
    await field(page, 'Target').selectOption({ label: 'Thimble’s driver' });
    await expect(page.getByRole('list', { name: 'Weapons' })).toContainText('blind spot');
    await section(page, 'Move');
    await button(page, 'Stomp on Thimble’s driver').click();
    await expect(lastStep(page)).toContainText('Hit: 1 to Thimble’s driver');
    await button(page, 'Undo').click();
    await expect(button(page, 'Stomp on Thimble’s driver')).toBeEnabled();
  });
});
