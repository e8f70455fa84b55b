import type { Page } from '@playwright/test';
import {
  button,
  card,
  expect,
  expectSound,
  field,
  onEachScreen,
  pick,
  test,
  total,
} from './support/app';

async function expectTotals(page: Page, totals: Record<string, string>) {
  for (const [label, text] of Object.entries(totals))
    await expect(total(page, label)).toHaveText(text);
}

onEachScreen(() => {
  test('a car is built from blank', async ({ page }) => {
    await page.goto('#/new/car');
    await field(page, 'Division').selectOption('Division 15');
    await field(page, 'Body').selectOption('sedan');
    await field(page, 'Chassis').selectOption('heavy');
    await page.getByText('Radials, steelbelting').click();
    await page.getByRole('checkbox', { name: 'Radial' }).check();
    await page.getByText('Guards, hubs and spares').click();
    await field(page, 'Back guards').fill('5');
    await field(card(page, 'Driver'), 'Computer').selectOption('single-weapon-computer');
    await pick(page, 'Add mount', '1-space sponson');
    await pick(page, 'Arm the left sponson', 'MG');
    await expect(card(page, 'Machine Gun')).toHaveCount(2);
    await expect(field(page, 'Tied to')).toHaveAccessibleDescription(
      'Serves the Machine Gun (left sponson).',
    );
    // Body 700, chassis 350, suspension 1,050, plant 2,000, tyres 2,000, guards 100, computer 500,
    // and the armed sponsons 4,500. They weigh 1,700 + 900 + 240 + 40 + 550, and the driver 150.
    await expectTotals(page, { Cost: '$11,200', Weight: '3,580 lb', Spaces: '9', HC: '4' });

    // $3,800 is left, and a point is $18 and 9 lb.
    await button(page, 'Fit armour').click();
    const fitted = { Cost: '$14,998', Weight: '5,479 lb', 'Top speed': '95 mph' };
    await expectTotals(page, fitted);
    await expectSound(page);
    await page.reload();
    await expectTotals(page, fitted);
  });

  test('a cycle with a sidecar is built from blank', async ({ page }) => {
    await page.goto('#/new/cycle');
    await pick(page, 'Add weapon', 'MG');
    await field(page, 'Front armour').fill('20');
    await field(page, 'Sidecar').selectOption('heavy-sidecar');
    await pick(page, 'Add sidecar weapon', 'RL');
    await field(page, 'Sidecar front armour').fill('10');
    // The cycle is 400 + 800 + 1,500 + 400 + 1,500 + 240, and the sidecar 450 + 200 + 1,350 + 50.
    await expectTotals(page, { Cost: '$6,890', Weight: '1,730 lb', 'Top speed': '112.5 mph' });
    await expectSound(page);

    await field(page, 'Sidecar front armour').fill('99');
    await button(page, 'Trim the sidecar’s armour to fit').click();
    // 750 − 625 lb, at 6 a point.
    await expect(field(page, 'Sidecar front armour')).toHaveValue('20');
  });
});

test('an edit says what else it changed, and one Undo takes it all back', async ({ page }) => {
  await page.goto('#/new/car');
  await pick(page, 'Add mount', '1-space external weapon pod');
  await pick(page, 'Arm the left EWP', 'MG');
  const guns = card(page, 'Machine Gun');
  await field(guns.first(), 'Position').selectOption('Front');
  await expect(page.getByText('Also removed: the Machine Gun (right EWP).')).toBeVisible();
  await expect(guns).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(guns).toHaveCount(2);

  await field(page, 'Suspension').selectOption('off-road');
  await field(page, 'Body').selectOption('sprint');
  await expect(page.getByText('cannot have off-road suspension')).toBeVisible();
});

test('tanks, tyres and armour types can be custom, starting from what they replace', async ({
  page,
}) => {
  await page.goto('#/new/car');
  await field(page, 'Power plant').selectOption('150-cid-engine');
  // The blank car's 4,300, less 2,000, plus the engine's 4,000 and ten gallons at 5 + 40.
  await expect(total(page, 'Cost')).toHaveText('$6,750');
  for (const label of ['Tank', 'Tyres', 'Type of plastic'])
    await field(page, label).selectOption('custom');
  await expect(total(page, 'Cost')).toHaveText('$6,750');
  await field(page, '$ a gallon').fill('15');
  await field(page, 'Price, $').fill('300');
  await field(page, 'Times the price').fill('2.5');
  await field(page, 'Front armour').fill('10');
  await expect(total(page, 'Cost')).toHaveText('$7,650');
});
