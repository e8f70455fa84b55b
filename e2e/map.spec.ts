import type { Locator, Page } from '@playwright/test';
import { button, expect, expectSound, field, onEachScreen, test } from './support/app';
import { lastStep, machine, section, startFight } from './support/play';

const map = (page: Page) => page.getByRole('region', { name: 'Map', exact: true });
const counter = (page: Page, id: number) => map(page).locator(`[data-machine="${id}"] .grip`);
const chip = (page: Page, name: string) => map(page).locator(`[data-move="${name}"]`);
const shots = (page: Page) =>
  page
    .getByRole('listitem')
    .filter({ hasText: /needs \d/ })
    .getByRole('button', { name: /^Fire / });

async function place(page: Page, label: string, ...figures: number[]) {
  await machine(page, label).click();
  await section(page, 'Arena');
  for (const [at, name] of ['East in inches', 'North in inches', 'Heading'].entries()) {
    await field(page, name).fill(String(figures[at]));
  }
}

async function poseOf(page: Page, label: string) {
  await machine(page, label).click();
  await section(page, 'Arena');
  const names = ['East in inches', 'North in inches', 'Heading'];
  return Promise.all(names.map(async (name) => Number(await field(page, name).inputValue())));
}

/** Where an element is, once the camera has stopped gliding. */
async function middleOf(element: Locator) {
  await element.hover({ trial: true });
  const { x, y, width, height } = await element.evaluate((it) =>
    it.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let seed = 20;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  }),
);

onEachScreen(() => {
  test('a walker fights a car to a kill, and nobody measures', async ({ page, isMobile }) => {
    const press = (target: Locator) => (isMobile ? target.tap() : target.click());
    await startFight(page, 'Easy Strider', 'Toll Keeper');
    await field(page, 'Use a map').check();
    await place(page, 'Easy Strider', 15, 16, 180);
    await place(page, 'Toll Keeper', 12, 10, 0);

    await section(page, 'Move');
    await field(page, 'Speed').fill('10');
    for (const control of [chip(page, '45° bend right'), button(page, 'All straight on')]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await expect(chip(page, '45° bend right')).toContainText('D3');
    await expect
      .poll(async () => (await chip(page, '45° bend right').boundingBox())?.width)
      .toBeCloseTo(44);
    await expectSound(page);
    await press(chip(page, '45° bend right'));
    // The turning key's 45° bend ends 0.427″ to the right and 1.030″ ahead.
    expect(await poseOf(page, 'Toll Keeper')).toEqual([12.43, 11.03, 45]);
    await section(page, 'Move');
    await field(page, 'Speed').fill('0');

    await press(counter(page, 1));
    await expect(field(page, 'Range in inches')).toHaveCount(0);
    await expect(map(page).locator('.range')).toHaveText(/^4\.\d″$/);
    await expect(shots(page).first()).toBeInViewport({ ratio: 1 });
    await expectSound(page);
    await press(shots(page).first());
    await press(button(page, 'Return fire'));
    await expect(machine(page, 'Easy Strider')).toHaveAttribute('aria-current', 'page');

    // Thin armour keeps the story short.
    await machine(page, 'Toll Keeper').click();
    await section(page, 'Damage');
    for (const side of ['Front', 'Left', 'Top']) await field(page, `${side} armour`).fill('1');
    const decided = async () => /left standing/.test(await lastStep(page).innerText());
    for (let turn = 1; turn < 30 && !(await decided()); turn++) {
      if (turn > 1) await button(page, 'End turn').click();
      for (const label of ['Easy Strider', 'Toll Keeper']) {
        await machine(page, label).click();
        await expect(machine(page, label)).toHaveAttribute('aria-current', 'page');
        await section(page, 'Fire');
        while (!(await decided()) && (await shots(page).count())) await shots(page).first().click();
      }
    }
    await expect(lastStep(page)).toContainText('left standing');

    await page.reload();
    await button(page, 'Replay the fight').click();
    await button(page, 'Pause').click();
    await field(page, 'Step').press('Home');
    await expect(map(page)).toContainText('The fight is on a map');
    await expectSound(page);
    await field(page, 'Step').press('End');
    await expect(map(page)).toContainText('left standing');
    await button(page, 'Back to the fight').click();
    await expect(button(page, 'Redo')).toBeDisabled();
  });
});

test('a verdict of two lines leaves room for two rows of dice', async ({ page }) => {
  await startFight(page, 'Easy Strider', 'Toll Keeper');
  await field(page, 'Use a map').check();
  await place(page, 'Easy Strider', 15, 14.5, 180);
  await field(page, 'Front armour').fill('1');
  await place(page, 'Toll Keeper', 15, 12, 0);
  for (let turn = 0; turn < 10; turn++) {
    await shots(page).first().click();
    if (/destroyed/.test(await lastStep(page).innerText())) break;
    await button(page, 'End turn').click();
  }
  await expect(lastStep(page)).toContainText(/Hit: \d+ to the front\. .* is destroyed\./);
  await expect(lastStep(page).getByRole('listitem')).toHaveCount(3);
  await expect(lastStep(page).getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
});

test('the keyboard alone moves, fires, pans and zooms', async ({ page }) => {
  const press = async (control: Locator, key = 'Enter') => {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(150);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  };
  await startFight(page, 'Easy Strider', 'Toll Keeper');
  await press(field(page, 'Use a map'), 'Space');
  await press(field(page, 'Speed'), 'Control+a');
  await page.keyboard.type('20');
  await press(button(page, '15° bend left'));
  await expect(field(page, 'Heading')).toHaveValue('75');

  const apart = async () => (await middleOf(counter(page, 1))).x - (await middleOf(map(page))).x;
  await press(button(page, 'Show all of it'));
  const before = await apart();
  await press(map(page).getByRole('img'), 'ArrowLeft');
  await expect.poll(apart).toBeCloseTo(before + 60);
  await page.keyboard.press('-');
  await expect.poll(apart).toBeGreaterThan(before + 100);

  await press(page.getByRole('button', { name: 'Fire Vulcan Machine Gun' }));
  await expect(lastStep(page)).toContainText(
    'fires Vulcan Machine Gun (top cupola) at Toll Keeper',
  );
  await press(button(page, 'Next phase'));
  await expect(page.getByRole('main')).toContainText('Phase 3');
});

test('the referee drags a machine, and builds and removes a wall', async ({ page }) => {
  const drag = async (element: Locator, to: { x: number; y: number }) => {
    await element.hover();
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  await startFight(page, 'Easy Strider', 'Toll Keeper');
  await field(page, 'Use a map').check();
  // The gates are at (2, 11) and (30, 13).
  const [west, east] = [await middleOf(counter(page, 1)), await middleOf(counter(page, 2))];
  const inch = (east.x - west.x) / 28;
  await drag(counter(page, 1), { x: west.x + 6 * inch, y: west.y - 2 * inch });
  expect(await poseOf(page, 'Easy Strider')).toEqual([8, 13, 90]);

  await field(page, 'Change walls and counters').check();
  await button(page, 'Add it').click();
  const weapons = page.getByRole('list', { name: 'Weapons' });
  await expect(weapons).toContainText('Blocked by the wall');
  const wall = map(page).locator('[data-thing="5"]');
  const middle = await middleOf(wall);
  await drag(wall, { x: middle.x, y: middle.y + 6 * inch });
  await expect(field(page, 'Its north')).toHaveValue('6');
  await expect(weapons).not.toContainText('Blocked');
  await button(page, 'Remove it').click();
  await expect(wall).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(wall).toHaveCount(1);
});

test('three turns of four vehicles with twelve shots take at most 70 presses', async ({ page }) => {
  const labels = ['Easy Strider', 'Scout Strider', 'Toll Keeper', 'Last Orders'];
  await page.goto('#/');
  for (const name of labels) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Free-for-all').click();
  await expect(machine(page, 'Last Orders')).toContainText('Gold');

  // The page itself counts, setting up included.
  const presses = await page.evaluateHandle(() => {
    const count = { presses: 0 };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => count.presses++, true);
    return count;
  });
  const choose = async (label: string) => {
    if (!(await machine(page, label).getAttribute('aria-current')))
      await machine(page, label).click();
    await expect(machine(page, label)).toHaveAttribute('aria-current', 'page');
  };
  await field(page, 'Use a map').check();
  for (const label of labels) {
    await choose(label);
    await field(page, 'Speed').click();
    await page.keyboard.type('20');
  }
  let fired = 0;
  for (let turn = 1; turn <= 3; turn++) {
    await expect(page.getByRole('main')).toContainText(`Turn ${turn}`);
    // Each speeds up once, and manoeuvres in every turn. The page calls them in order.
    for (let moved = 0; moved < labels.length; moved++) {
      if (turn === 1) await button(page, '+5 mph').click();
      await chip(page, turn === 2 ? '15° bend left' : '15° bend right').click();
    }
    await button(page, 'Next phase').click();
    await button(page, 'All straight on').click();
    for (const [at, label] of labels.entries()) {
      await choose(label);
      // Where nothing bears on its target, it tries the others.
      for (let other = 1; other < 4 && (await shots(page).count()) === 0; other++) {
        await counter(page, ((at + other) % 4) + 1).click();
      }
      await shots(page).first().click();
      await expect(lastStep(page)).toContainText(`${label} fires`);
      fired++;
    }
    while (await page.getByText(`Turn ${turn}`, { exact: true }).count()) {
      await button(page, 'Next phase').click();
    }
  }
  const count = await presses.evaluate((counted) => counted.presses);
  test.info().annotations.push({ type: 'presses', description: String(count) });
  expect(fired).toBe(12);
  expect(count).toBeLessThanOrEqual(70);
});
