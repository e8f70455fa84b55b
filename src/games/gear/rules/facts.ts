import { bracketed, capitalised, counted, figure, joined, multiple, signed } from '@/core/format';
import { factGroup, type Fact, type FactRow, type Outline } from '@/core/game';
import { traitRow, weaponRow } from './catalogue';
import { thresholds, thresholdsText } from './derive';
import { customFigures } from './notation/write';
import type { Gear } from './schema';
import { speedBands, speedLabel } from './speed';
import { MULTIPLIED, RATING_NAMES, RATINGS, TRAIT_LISTS } from './terms';
import { absorberCount, blows, haywirePenalty, traitLabel } from './traits';
import { loadText } from './weapons';

/** A skill with its attribute: "2 dice +1". */
export function skillText(dice: number, attribute: number): string {
  return joined(' ', [
    dice > 0 ? counted(dice, 'die', 'dice') : 'unskilled',
    attribute !== 0 && signed(attribute),
  ]);
}

export function skillRows({ pilot }: Gear): FactRow[] {
  return [
    ['Piloting', skillText(pilot.piloting, pilot.agility)],
    ['Gunnery', skillText(pilot.gunnery, pilot.perception)],
  ];
}

/** "Manoeuvre +1", and the other three. */
export function ratingTexts(gear: Gear): string[] {
  return RATINGS.map((rating) => `${RATING_NAMES[rating]} ${signed(gear[rating])}`);
}

export function facts(gear: Gear): Fact[] {
  const { printedTv, multipliers } = gear;
  const haywire = haywirePenalty(gear);
  return [
    ...factGroup('Chassis', [
      ['Size', figure(gear.size)],
      ...RATINGS.map((rating): FactRow => [RATING_NAMES[rating], signed(gear[rating])]),
      ...MULTIPLIED.flatMap((of): FactRow[] => {
        const own = multipliers[of];
        return own === undefined ? [] : [[`${RATING_NAMES[of]} multiplier`, `×${own}`]];
      }),
      ['Printed TV', printedTv === undefined ? 'none' : figure(printedTv)],
    ]),
    ...factGroup('Taking damage', [
      ['Armour', thresholdsText(gear.armour)],
      ['Hits absorbed', `${absorberCount(gear)} in 6`],
      ['Haywire hit', `Light ${figure(-1 - haywire)}, Heavy ${figure(-2 - haywire)}`],
    ]),
    ...factGroup(
      'Speed',
      speedBands(gear).map(({ mode, pace, hexes, kph, modifier, threshold }) => [
        speedLabel({ mode, pace }),
        joined(', ', [
          `${counted(hexes, 'hex', 'hexes')} (${figure(kph)} kph)`,
          `defence ${signed(modifier)}`,
          mode === 'ground' && `rough ground ${threshold}`,
        ]),
      ]),
    ),
    ...factGroup('Pilot', skillRows(gear)),
    ...factGroup('Weapons', [
      ...gear.weapons.map((weapon): FactRow => {
        const { name, multiplier } = weaponRow(weapon.part);
        const own = typeof weapon.part === 'string' ? [] : customFigures(weapon.part);
        return [
          name,
          joined(', ', [`${weapon.count} at ×${multiplier}`, loadText(weapon), ...own]),
        ];
      }),
      ...blows(gear).map(({ name, multiplier }): FactRow => [name, `×${multiplier}`]),
    ]),
    ...TRAIT_LISTS.flatMap((list) =>
      factGroup(
        capitalised(list),
        gear[list].map(({ part, count, rating, detail, cost }) => {
          const { name, rated } = traitRow(list, part);
          const notes = [
            count > 1 && `${count} of them`,
            rated && `rating ${rating}`,
            detail,
            cost !== undefined && `cost ${cost}`,
          ];
          return [name, joined(', ', notes) || 'yes'];
        }),
      ),
    ),
  ];
}

export function outline(gear: Gear): Outline {
  return {
    armament: [
      ...gear.weapons.map((weapon) => {
        const { name, multiplier } = weaponRow(weapon.part);
        return bracketed(multiple(weapon.count, name), [`×${multiplier}`, loadText(weapon)]);
      }),
      ...blows(gear).map(({ name, multiplier }) => `${name} (×${multiplier})`),
    ],
    armour: Object.entries(thresholds(gear.armour)).map(([name, from]) => [
      capitalised(name),
      figure(from),
    ]),
    build: [
      `Size ${gear.size}`,
      ...ratingTexts(gear),
      ...TRAIT_LISTS.flatMap((list) =>
        gear[list].map((trait) => traitLabel(list, { ...trait, detail: '' })),
      ),
    ],
  };
}
