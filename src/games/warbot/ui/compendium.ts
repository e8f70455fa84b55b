import { ifGiven, labelled, type Compendium, type Part } from '@/core/compendium';
import { joined } from '@/core/format';
import {
  ADD_ONS,
  CHASSIS,
  STATS,
  WEAPONS,
  type AddOnRow,
  type ChassisRow,
  type WeaponRow,
} from '../rules/catalogue';
import { attacksText, distanceText, locationTitle, printedPower, statText } from '../rules/labels';
import type { Location } from '../rules/locations';

function chassis(row: ChassisRow): Part {
  const wounds = Object.entries(row.wounds) as [Location, number][];
  return {
    name: row.name,
    aliases: row.aliases,
    does: joined(' ', [
      row.outlivesHead && 'Losing its head costs it a weapon, and not its life.',
      row.emplaced && 'It takes ranged weapons only, and never moves.',
    ]),
    figures: [
      ...STATS.map((stat) => [stat, statText(stat, row.stats[stat])] as const),
      ...labelled({ Points: row.cost }),
    ],
    details: labelled({
      Wounds: wounds.map(([at, count]) => `${locationTitle(at)} (${count})`).join(', '),
    }),
  };
}

function weapon(row: WeaponRow): Part {
  return {
    name: row.name,
    aliases: row.aliases,
    group: row.kind === 'close' ? 'Close combat' : 'Ranged',
    does: joined(' ', [
      row.keywords && `${row.keywords}: see the main Splinter rules.`,
      row.needsRanged && 'Needs a ranged weapon.',
    ]),
    figures: labelled({
      [row.kind === 'close' ? 'Reach' : 'Range']: distanceText(row),
      Power: printedPower(row),
      Attacks: attacksText(row),
      Hands: row.hands,
      Points: row.cost,
    }),
  };
}

function addOn(row: AddOnRow): Part {
  return {
    name: row.name,
    aliases: row.aliases,
    does: ifGiven(row.raises, (stat) => `Adds ${statText(stat, 1)} to ${stat}.`) ?? row.effect,
    figures: labelled({ Points: row.cost, Bought: row.repeats ? 'Any number of times' : 'Once' }),
  };
}

export const splinter: Compendium = {
  rules: 'Splinter',
  pages: /^warbot/,
  lists: [
    { title: 'Chassis', parts: CHASSIS.map(chassis) },
    { title: 'Weapons', note: 'X is the bot’s POW.', parts: WEAPONS.map(weapon) },
    { title: 'Add-ons', parts: ADD_ONS.map(addOn) },
  ],
  tables: [],
};
