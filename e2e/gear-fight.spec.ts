import {
  button,
  enterDice,
  expect,
  expectSound,
  field,
  importText,
  onEachScreen,
  test,
} from './support/app';
import { lastStep, machine, odds, section, startFight, useRealDice } from './support/play';

const TIGER = `Tiger: Gear, Size 6, Armor 17, Maneuver 0, Fire Control +1, Walker 5/9, Ground 6/12.
  Pilot: Piloting 4, Agility +1. Weapons: MAC (40 rounds).
  Perks: Reinforced Chassis, Backup Fire Control, Backup Sensors. Flaws: Exposed AUX Systems.`;

onEachScreen(() => {
  test('three Gears fight to a kill, through backups, a fall, undo and a reload', async ({
    page,
  }) => {
    await startFight(page, 'Hunter', 'Jager');
    await importText(page, TIGER);
    await button(page, 'Open in the builder').click();
    await button(page, 'Play').click();
    await useRealDice(page);
    await button(page, 'Roll initiative').click();
    await enterDice(page, '3 2', '4 2', '5 2 2 2');
    await expect(lastStep(page)).toContainText('Order of play: Tiger, Jager and Hunter.');

    // The house rules' worked example.
    await page.getByRole('radio', { name: 'Ground' }).check();
    await page.getByRole('radio', { name: 'Top' }).check();
    await expect(await section(page, 'Move')).toContainText('Threshold 7: 51.8% to pass');
    await button(page, 'Rough-ground test').click();
    await enterDice(page, '6, 6, 4, 1');
    await expect(lastStep(page)).toContainText('It keeps its footing.');

    // What is dialled in outlasts a look at another Gear, and a reload.
    await machine(page, 'Jager').click();
    await section(page, 'Fire');
    await field(page, 'Target').selectOption({ label: 'Tiger' });
    await field(page, 'Range in metres').fill('40');
    await machine(page, 'Hunter').click();
    await machine(page, 'Jager').click();
    await page.reload();
    await section(page, 'Fire');
    await expect(field(page, 'Range in hexes')).toHaveValue('0');
    await expect(odds(page)).toContainText('Hitting Tiger');
    await expect(button(page, 'Roll attack')).toBeInViewport({ ratio: 1 });

    // 6 + 2 against 2 + 3 is MoS 3, for 24. The backup roll is one too high.
    await button(page, 'Roll attack').click();
    await enterDice(page, '6 2', '2 2 1 1', '3');
    await expect(lastStep(page)).toContainText('Hit: 24 damage. Light: armour 16.');
    await expectSound(page);
    await button(page, 'Spend Backup Sensors').click();
    await expect(button(page, 'End turn')).toBeDisabled();
    await button(page, 'Lose Reinforced Chassis').click();
    await section(page, 'Move');
    await expect(button(page, 'Evade')).toBeDisabled();

    // The Jager went early, so the move comes back to the Tiger.
    await button(page, 'Next Gear').click();
    await expect(lastStep(page)).toContainText('Tiger acts.');

    // The fall does 36, which is Heavy. The backup roll fails, and Exposed AUX adds to it.
    await button(page, 'Rough-ground test').click();
    await enterDice(page, '1 1 1 1', '2', '1');
    await expect(machine(page, 'Tiger')).toContainText('Armour 14, −3, fallen');
    await expect(await section(page, 'Move')).toContainText(/Defence\s*−5/);
    await button(page, 'End turn').click();
    await enterDice(page, '3 2', '4 2', '5 2 2 2');

    await machine(page, 'Jager').click();
    await section(page, 'Fire');
    await button(page, 'Roll attack').click();
    await enterDice(page, '5 2', '4 2 2 2');
    await expect(lastStep(page)).toContainText('Hit: 56 damage. Overkill: Tiger is destroyed.');
    await button(page, 'Undo').click();
    await expect(machine(page, 'Tiger')).toContainText('Armour 14');
    await button(page, 'Redo').click();
    await expect(machine(page, 'Tiger')).toContainText('Destroyed');

    await section(page, 'Damage');
    await field(page, 'Damage taken').fill('');
    await button(page, 'Hit front').click();
    await expect(lastStep(page)).toContainText('“Damage taken” could not be read');
    await field(page, 'Damage taken').fill('30');
    await button(page, 'Hit flank').click();
    await expect(field(page, 'Armour')).toHaveValue('13');
  });
});
