import {
  button,
  expect,
  expectSound,
  field,
  importText,
  PHONE,
  statBlock,
  storedDesigns,
  test,
  total,
} from './support/app';

const SCOUT = `Scout Strider:
Small walker, small truck plant (w/PCs and SCs), driver only, no cargo, VMG (f), 2 smart linked MGs (in 2 sponson turrets, l,r), hires computer. Armour: F38, B25, L30, R30, T25, U25, left leg 35, right leg 35, HC 2, accel 5 mph, top speed 65 mph, weight 7,294 lbs, cost $38,688`;
const LONG = `Long Strider:
Regular walker, small truck plant, driver and gunner, no cargo, twin charged particle laser (w/ motion compensator in universal sponson turret, front), 2 VMG's (linked, in 2 EWPs, l,r, with ten points armour each), IRSS, searchlight (f). Armour: F40, B20, L30, R30, T25, U20, left leg 30, right leg 30, HC 2, accel 5 mph, top speed 50 mph, weight 9,485, cost $56,675
Charged particle lasers can be found in ADQ 10/2`;
const CAR =
  'Thimble – Subcompact, lt. chassis, imp. suspension, small power plant, 4 standard tires, driver, MML front. Armor: F10, R6, L6, B7, T2, U3. Accel. 5, top speed 100, HC 3; 2,065 lbs., $2,564.';
const BOAT = 'Pike: Speedboat, medium boat power plant, pilot, MG front. Armor: F10';

test('a block whose totals differ is reviewed, and opens with its audit', async ({ page }) => {
  await importText(page, SCOUT);
  await button(page, 'Open in the builder').click();
  await expect(field(page, 'Name')).toHaveValue('Scout Strider');
  await expect(total(page, 'Cost')).toContainText('39,188');
  const audit = page.getByRole('group', { name: 'Audit' });
  await expect(audit.getByRole('row', { name: /Cost/ })).toContainText('−$500');
  await expect(audit.getByRole('row', { name: /Weight/ })).toContainText('+50 lb');
  await expect(page.getByText('No size is given for the left sponson')).toBeVisible();
  await expectSound(page);

  const exported = await statBlock(page);
  await importText(page, exported);
  await expect(page.getByText('The printed figures agree with ours')).toBeVisible();
  expect(await statBlock(page)).toBe(exported);
});

test('a misspelt weapon is highlighted, and a suggestion mends it', async ({ page }) => {
  await importText(page, 'Picket: Small walker, small truck plant, driver, machnie gun front');
  await expect(page.locator('mark')).toHaveText('machnie gun');
  await button(page, 'Machine Gun').click();
  await button(page, 'Open in the builder').click();
  await expect(total(page, 'Cost')).toContainText('19,500');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Long Strider’s laser is kept as a custom part', async ({ page }) => {
    await importText(page, LONG);
    await expect(page.locator('mark')).toHaveText('twin charged particle laser');
    await expect(page.getByText(/leave \$18,825 and 705 lb.*\$14,950 and 550 lb/)).toBeVisible();
    await expectSound(page);
    await field(page, 'Keep as a custom part').check();
    await button(page, 'Open in the builder').click();
    await expect(total(page, 'Cost')).toContainText('56,675');
    await expect(total(page, 'Weight')).toContainText('9,485');
  });
});

test('a car whose totals agree opens straight in its builder', async ({ page }) => {
  await importText(page, CAR);
  await expect(field(page, 'Name')).toHaveValue('Thimble');
  await expect(total(page, 'Cost')).toContainText('2,564');
});

test('several blocks go to the garage, and a boat among them is refused', async ({ page }) => {
  await importText(page, `Here are mine.\n\n${SCOUT}\n\n${BOAT}\n\n${CAR}`);
  await expect(page.getByRole('alert')).toContainText('This is a boat.');
  await expect(page.getByText('“Here are mine.”')).toBeVisible();
  await button(page, 'Add 2 designs to the garage').click();
  await expect(page.getByText('Added 2 designs to the garage.')).toBeVisible();
  const names = (await storedDesigns(page)).map(({ design }) => design.name);
  expect(names.sort()).toEqual(['Scout Strider', 'Thimble']);
});
