import { bracketed, counted, figure, joined, multiple, signed } from '@/core/format';
import type { Outline } from '@/core/game';
import { thresholds } from './derive';
import { traitRow, weaponRow } from './catalogue';
import type { Gear } from './schema';
import { RATING_NAMES, RATINGS, TRAIT_LISTS } from './terms';
import { blows } from './traits';
import { fullLoad } from './weapons';

export function outline(gear: Gear): Outline {
  const { light, heavy, overkill } = thresholds(gear.armour);
  return {
    armament: [
      ...gear.weapons.map((weapon) => {
        const { name, multiplier } = weaponRow(weapon.part);
        const load = fullLoad(weapon);
        const rounds = load !== undefined && counted(load, 'round');
        return bracketed(multiple(weapon.count, name), [`×${multiplier}`, rounds]);
      }),
      ...blows(gear).map(({ name, multiplier }) => `${name} (×${multiplier})`),
    ],
    armour: [
      ['Light', figure(light)],
      ['Heavy', figure(heavy)],
      ['Overkill', figure(overkill)],
    ],
    build: [
      `Size ${gear.size}`,
      ...RATINGS.map((rating) => `${RATING_NAMES[rating]} ${signed(gear[rating])}`),
      ...TRAIT_LISTS.flatMap((list) =>
        gear[list].map(({ part, count, rating }) => {
          const { name, rated } = traitRow(list, part);
          return multiple(count, joined(' ', [name, rated && figure(rating)]));
        }),
      ),
    ],
  };
}
