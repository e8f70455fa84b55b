import { bracketed, counted, figure, joined, multiple } from '@/core/format';
import { factGroup, type Fact, type FactRow, type Outline } from '@/core/game';
import { lineLabel } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import { shownName } from '@/core/schema';
import { CHASSIS } from './catalogue';
import type { WarbotFigures } from './derive';
import {
  addOnName,
  locationTitle,
  placeText,
  pointsText,
  weaponPhrases,
  weaponText,
} from './labels';
import { buildText } from './notation/write';
import type { Warband, Warbot } from './schema';
import { allAttacks, allWounds } from './totals';
import type { WarbandFigures } from './warband';

export function facts(_bot: Warbot, figures: WarbotFigures): Fact[] {
  const { chassis, slots, locations, weapons, addOns } = figures;
  return [
    ...factGroup('Build', [
      ['Chassis', chassis.name],
      ['Mounting points', figure(slots.length)],
      ['Shots, all weapons', figure(allAttacks(figures, 'ranged'))],
      ['Close combat hits, all weapons', figure(allAttacks(figures, 'close'))],
    ]),
    ...factGroup('Wounds', [
      ['In all', figure(allWounds(figures))],
      ...locations.map(({ id, wounds }): FactRow => [locationTitle(id), figure(wounds)]),
    ]),
    ...factGroup(
      'Weapons',
      weapons.map((weapon) => [
        weapon.row.name,
        joined(' · ', [
          placeText(weapon),
          weaponText(weapon),
          weapon.row.origin &&
            `${counted(weapon.row.hands, 'hand')} · ${pointsText(weapon.row.cost)}`,
        ]),
      ]),
    ),
    ...factGroup(
      'Add-ons',
      addOns.map((addOn) => [
        addOnName(addOn),
        joined(' · ', [
          figure(addOn.count),
          ...(addOn.row.origin ? [addOn.row.effect, `${pointsText(addOn.row.cost)} each`] : []),
        ]),
      ]),
    ),
  ];
}

function technologistText({ technologist }: Warband): string {
  if (!technologist) return 'None';
  return technologist.cost === undefined ? 'Cost not entered' : pointsText(technologist.cost);
}

export function warbandFacts(band: Warband, { members }: WarbandFigures): Fact[] {
  const sum = (each: (figures: WarbotFigures) => number) =>
    figure(sumBy(members, ({ count, figures }) => count * each(figures)));
  return [
    ...factGroup('Warband', [
      ['Points limit', band.limit === undefined ? 'None' : figure(band.limit)],
      ['Technologist', technologistText(band)],
      ['Shots, all weapons', sum((figures) => allAttacks(figures, 'ranged'))],
      ['Close combat hits, all weapons', sum((figures) => allAttacks(figures, 'close'))],
    ]),
    ...factGroup(
      'Chassis',
      CHASSIS.map((row) => [row.name, sum(({ chassis }) => Number(chassis === row))]),
    ),
    ...factGroup(
      'Bots',
      members.map(({ count, bot, figures }) => [
        shownName(bot.name),
        `${count} × ${pointsText(figures.points)}: ${buildText(figures)}`,
      ]),
    ),
  ];
}

export function outline(_bot: Warbot, figures: WarbotFigures): Outline {
  const { chassis, stats, locations, weapons, addOns } = figures;
  return {
    armament: weapons.map(({ row, power }) => bracketed(row.name, weaponPhrases(row, power))),
    armour: [
      ['ARM', figure(stats.ARM)],
      ...locations.map(({ id, wounds }): FactRow => [
        `${locationTitle(id)} wounds`,
        figure(wounds),
      ]),
    ],
    build: [chassis.name, ...addOns.map((addOn) => multiple(addOn.count, addOnName(addOn)))],
  };
}

export function warbandOutline(_band: Warband, { members, ledger }: WarbandFigures): Outline {
  return {
    armament: members.map(({ bot, figures }) => {
      const weapons = figures.weapons.map(({ row }) => row.name).join(', ');
      return `${shownName(bot.name)}: ${weapons || 'unarmed'}`;
    }),
    armour: members.map(({ bot, figures }) => [shownName(bot.name), `ARM ${figures.stats.ARM}`]),
    build: ledger.map(lineLabel),
  };
}
