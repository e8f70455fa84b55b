import { button, expect, expectSound, field, onEachScreen, test, total } from './support/app';

test('Fit armour fills the load in one click and one undo step', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  await button(page, 'Fit armour').click();
  await expect(total(page, 'Weight')).toHaveText('7,300 lb');
  await expect(total(page, 'Cost')).toHaveText('$39,300');
  await button(page, 'Undo').click();
  await expect(total(page, 'Weight')).toHaveText('7,244 lb');

  await button(page, 'Fitting options').click();
  await field(page.getByRole('dialog'), 'Budget').fill('38 grand');
  await expect(button(page, 'Apply')).toBeDisabled();
  await field(page.getByRole('dialog'), 'Budget').fill('38,000');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Front' }).check();
  await expectSound(page);
  await button(page, 'Apply').click();
  await expect(total(page, 'Cost')).toHaveText('$37,988');
  await expect(field(page, 'Front armour')).toHaveValue('38');
});

test('a design’s budget holds Fit armour, the picker and Tune', async ({ page }) => {
  await page.goto('#/example/walker/scout-strider');
  await field(page, 'Budget').fill('38 grand');
  await button(page, 'Fit armour').click();
  await expect(page.getByText('Nothing was fitted')).toBeVisible();
  await field(page, 'Budget').fill('$38,000');
  await button(page, 'Fit armour').click();
  await expect(total(page, 'Cost')).toHaveText('$37,988');

  await button(page, 'Add accessory').click();
  await page.getByRole('dialog').getByRole('combobox').fill('targeting computer');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(
    '$988 over the budget',
  );
  await page.keyboard.press('Escape');

  await button(page, 'Tune').click();
  await field(page.getByRole('dialog'), 'Budget').fill('90000');
  await expect(page.getByText('Possible for $38,000')).toBeVisible();
});

onEachScreen(() => {
  test('Tune names the limit that binds, and applies what it promises', async ({ page }) => {
    await page.goto('#/example/walker/scout-strider');
    await button(page, 'Tune').click();
    await field(page.getByRole('dialog'), 'Budget').fill('20000');
    await expect(page.getByRole('alert')).toContainText('The budget is the limit');
    await field(page.getByRole('dialog'), 'Budget').fill('33,700');
    // Without its catalysts and superconductors it is $5,600 cheaper, with room for 7 more points.
    const chosen = page.getByRole('listitem').filter({ hasText: '60 mph · 250 points · $33,700' });
    await expect(chosen).toContainText('Drop platinum catalysts, drop superconductors, +7 armour');
    const plot = page.getByRole('img', { name: 'The most armour at each top speed' });
    expect((await plot.boundingBox())?.height).toBeGreaterThan(200);
    await expectSound(page);
    await button(chosen, 'Apply').click();
    await expect(total(page, 'Cost')).toHaveText('$33,700');
    await expect(total(page, 'Top speed')).toHaveText('60 mph');
  });

  test('designs are compared side by side', async ({ page }) => {
    await page.goto('#/');
    for (const name of ['Easy Strider', 'Scout Strider'])
      await field(page, `Select ${name}`).check();
    await button(page, 'Compare').click();
    const row = (name: string) => page.getByRole('row', { name });
    await expect(row('Front arc').getByRole('cell')).toHaveText(['10.9', '9.1']);
    await expect(row('Cost differs')).toBeVisible();
    await expectSound(page);
    await field(page, 'Differences only').check();
    await expect(row('Acceleration')).toBeHidden();
  });
});

test('what Fit armour said goes when the fitting is undone', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/example/walker/scout-strider');
  await button(page, 'Fit armour').click();
  await expect(page.getByText('Added 7 points')).toBeVisible();
  await page.clock.fastForward(2000);
  await button(page, 'Undo').click();
  await expect(page.getByText('Added 7 points')).toBeHidden({ timeout: 2000 });
});
