import { counted, joined } from '@/core/format';
import type { PartChoice } from '@/ui/part-picker';
import { ADD_ONS, WEAPONS, type AddOnRow, type WeaponRow } from '../../rules/catalogue';
import { bought, freeSlots, type WarbotFigures } from '../../rules/derive';
import { addAddOn, addWeapon } from '../../rules/edits';
import { pointsText, statText, weaponText } from '../../rules/labels';
import type { Location } from '../../rules/locations';
import type { BotProps } from './props';

function weaponFit(figures: WarbotFigures, row: WeaponRow): PartChoice['fit'] {
  if (figures.chassis.emplaced && row.kind === 'close') {
    return { fits: false, text: 'Ranged weapons only' };
  }
  if (row.needsRanged && figures.weapons.every((weapon) => weapon.row.kind !== 'ranged')) {
    return { fits: false, text: 'Needs a ranged weapon' };
  }
  const short = row.hands - freeSlots(figures).length;
  return short > 0
    ? { fits: false, text: `${counted(short, 'mounting point')} short` }
    : { fits: true, text: 'Fits' };
}

/** For one mounting point, only the weapons that take one. */
export function weaponChoices({ derived, edit }: BotProps, slot?: Location): PartChoice[] {
  return WEAPONS.filter((row) => !slot || row.hands > 0).map((row) => ({
    id: row.id,
    name: row.name,
    aliases: row.aliases,
    group: row.kind === 'close' ? 'Close combat' : 'Ranged',
    figures: joined(' · ', [
      pointsText(row.cost),
      weaponText({ row, power: row.power + (row.kind === 'close' ? derived.stats.POW : 0) }),
      row.hands !== 1 && counted(row.hands, 'hand'),
    ]),
    fit: weaponFit(derived, row),
    add: () => edit((bot) => addWeapon(bot, row.id, slot)),
  }));
}

function addOnFit({ chassis, addOns }: WarbotFigures, row: AddOnRow): PartChoice['fit'] {
  if (chassis.emplaced && row.moves) return { fits: false, text: `${chassis.name} cannot move` };
  if (row.cover && addOns.some((addOn) => addOn.row.cover)) {
    return { fits: false, text: 'One shield at most' };
  }
  return undefined;
}

export function addOnChoices({ design, derived, edit }: BotProps): PartChoice[] {
  return ADD_ONS.map((row) => {
    const { raises } = row;
    const location = row.id === 'dam' ? 'body' : undefined;
    return {
      id: row.id,
      name: row.name,
      aliases: row.aliases,
      group: row.repeats ? 'As often as you like' : 'Once',
      figures: joined(' · ', [
        pointsText(row.cost),
        raises && `brings ${raises} to ${statText(raises, derived.stats[raises] + 1)}`,
      ]),
      note: location ? 'One more wound. It starts on the body, and can be moved.' : row.effect,
      fit: addOnFit(derived, row),
      banned: !row.repeats && bought(design, row.id) ? 'The bot has it already.' : undefined,
      add: () => edit((bot) => addAddOn(bot, row.id, 1, location)),
    };
  });
}
