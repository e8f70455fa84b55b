import {
  button,
  card,
  enterDice,
  expect,
  expectSound,
  field,
  onEachScreen,
  test,
} from './support/app';
import { lastStep, machine, odds, section, setUp, startFight, useRealDice } from './support/play';

const [FIRST, SECOND, THIRD] = ['', ' 2', ' 3'].map((copy) => `Twelve-Tube Walker${copy}`);

onEachScreen(() => {
  test('three walkers: cards, a salvo missile by missile, an interception and a search', async ({
    page,
  }) => {
    await startFight(page, FIRST);
    await setUp(page, async (dialog) => {
      await button(dialog, `Add another ${FIRST}`).click();
      await button(dialog, `Add another ${SECOND}`).click();
      await field(card(dialog, SECOND), 'Side').selectOption('Blue');
      await field(card(dialog, THIRD), 'Side').selectOption('Blue');
    });
    await button(page, 'Deal cards').click();
    await expect(lastStep(page)).toContainText('acts on the');
    // From here on the cards are the players' own, so that no Joker changes a roll.
    await setUp(page, (dialog) => dialog.getByLabel('We deal our own cards').check());
    await useRealDice(page);

    await machine(page, FIRST).click();
    await section(page, 'Fire');
    await field(page, 'Target').selectOption({ label: THIRD });
    await page.getByRole('checkbox', { name: 'Missile by missile' }).check();
    await button(card(page, 'Shank'), 'Launch').click();
    await machine(page, SECOND).click();
    await button(card(page, 'Bell Ringer'), 'Launch').click();
    await button(page, 'End turn').click();
    await button(card(page, 'Bell Ringer'), 'Cruise').click();

    await machine(page, FIRST).click();
    await page.reload();
    await section(page, 'Fire');
    await expect(odds(page)).toContainText('81.25%');
    await expect(button(card(page, 'Shank'), 'Attack')).toBeInViewport({ ratio: 1 });
    // The CIWS misses. So does Havoc, until a Benny is spent.
    await button(card(page, 'Shank'), 'Attack').click();
    await enterDice(page, '5', '2', '3');
    await button(page, 'Spend a Benny (3)').click();
    await enterDice(page, '4', '1');
    await expect(lastStep(page)).toContainText('Havoc: a success.');
    await expectSound(page);
    // A Frag hits for 36, and the last four miss.
    await button(page, 'Roll the rest').click();
    await enterDice(page, '5', '2', '5 5 5 5 4 4 4 4', ...Array(8).fill('2'));
    await expect(lastStep(page)).toContainText('Hit: 1 warhead through, 1 Wound.');
    await button(page, 'Undo').click();
    await expect(machine(page, THIRD)).toContainText('1 shield layer');
    await button(page, 'Redo').click();
    await expect(machine(page, THIRD)).toContainText('1 Wound, 0 shield layers, power 29');
    await expect(machine(page, SECOND)).not.toContainText('Wound');
    await expect(button(page, 'End turn')).toBeDisabled();
    await button(page, 'Roll for control').click();
    await enterDice(page, '4', '7');
    await expect(lastStep(page)).toContainText('the crew are Distracted');

    await page.getByRole('button', { name: 'Fire the CIWS' }).click();
    await enterDice(page, '6');
    await expect(lastStep(page)).toContainText('Hit: 2 missiles down. H F F E flies on.');
    await section(page, 'Search');
    await button(page, 'Roll search').click();
    await enterDice(page, '6', '2');
    await expect(lastStep(page)).toContainText('Strong contact, red.');

    await section(page, 'Crew');
    await field(page, 'Alert level').selectOption('Condition 3');
    await page.locator('[data-part="hull"]').first().dispatchEvent('click');
    await expect(machine(page, FIRST)).toContainText('1 Wound, 2 shield layers, power 25');
    await page.locator('details').evaluateAll((folds) => {
      for (const fold of folds) fold.setAttribute('open', '');
    });
    await expectSound(page);
  });
});

test('a sheet printed from a fight gives the fight’s Havoc rule', async ({ page }) => {
  await startFight(page, FIRST);
  await page.getByRole('link', { name: 'Record sheet' }).click();
  await expect(page.getByRole('article')).toContainText('Havoc shatters all cloak layers');
  await page.getByRole('link', { name: 'Back' }).click();
  await setUp(page, (dialog) => dialog.getByRole('radio', { name: 'One layer' }).check());
  await page.getByRole('link', { name: 'Record sheet' }).click();
  await expect(page.getByRole('article')).toContainText(
    'Havoc shatters one cloak or shield layer, and two with a raise.',
  );
});
