import {
  button,
  card,
  expect,
  expectSound,
  field,
  onEachScreen,
  pick,
  shareLink,
  test,
  total,
} from './support/app';

onEachScreen(() => {
  test('a tractor and its trailer are built from blank', async ({ page }) => {
    await page.goto('#/');
    await page.getByRole('link', { name: 'New truck' }).click();
    await field(page, 'Name').fill('Ox');
    await field(page, 'Body').selectOption('tractor-sleeper-cabover');
    await pick(page, 'Add weapon', 'VMG');
    await field(page, 'Front armour').fill('40');
    // Body 17,000, plant 15,000, tyres 6,000, gun 2,700 and armour 1,280.
    // They weigh 3,900 + 3,000 + 1,000 + 450 + 600, and the driver 150.
    await expect(total(page, 'Cost')).toHaveText('$41,980');
    await expect(total(page, 'Weight')).toHaveText('9,100 lb');
    await expect(total(page, 'Top speed')).toHaveText('162.5 mph');
    await expectSound(page);
    const tractor = page.url();

    await page.goto('#/new/trailer');
    await pick(page, 'Choose what tows it', 'Ox');
    await pick(page, 'Add mount', '2-space turret');
    await field(page, 'Left back armour').fill('50');
    // Body 3,000, tyres 800, turret 200 and armour 900: with the tractor, 200 × 40,000 ÷ 54,000.
    await expect(total(page, 'Weight')).toHaveText('4,900 lb');
    await expect(card(page, 'Ox')).toContainText('can tow 30,900 lb');
    await expect(card(page, 'Ox')).toContainText('147.5 mph');
    await expectSound(page);
    const [trailer, link] = [page.url(), await shareLink(page)];

    // The trailer keeps the tractor as it was, until it is told otherwise.
    await page.goto(tractor);
    await field(page, 'Back armour').fill('60');
    await page.goto(trailer);
    await expect(card(page, 'Ox')).toContainText('can tow 30,900 lb');
    await button(page, 'Use its figures as they are now').click();
    await expect(card(page, 'Ox')).toContainText('can tow 30,000 lb');
    await button(page, 'Fit armour').click();
    await expect(total(page, 'Weight')).toHaveText('29,992 lb');

    await page.goto(link);
    await expect(page.getByText('Towed by Ox, 14,000 lb together')).toBeVisible();
  });
});
