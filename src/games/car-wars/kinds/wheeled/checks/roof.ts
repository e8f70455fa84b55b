import { cure, error, type Finding } from '@/core/findings';
import { withKey } from '@/core/parts';
import { mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { removeAccessory } from '@/games/car-wars/design/checks/equipment';
import { addAccessory, removeMount } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { pointsAt } from '@/games/car-wars/design/ledger/armour';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { Hull } from '@/games/car-wars/design/schema';
import { HARDTOP_POINTS } from '../body';
import { accessoryRow } from '../catalogue';

function* checkHardtop(hull: Hull): Generator<Finding<Hull>> {
  const plastic = pointsAt(hull.armour, 'plastic', 'top');
  if (hull.armour.metal.top || plastic > HARDTOP_POINTS) {
    yield error(
      'hardtop',
      'armour',
      `A convertible hardtop takes at most ${HARDTOP_POINTS} points of top armour, all plastic.`,
      cure('Cut the top armour to that', ({ armour }) => {
        armour.metal.top = 0;
        armour.plastic.top = Math.min(plastic, HARDTOP_POINTS);
      }),
    );
  }
  for (const { key, part } of weaponsAt(hull, 'top')) {
    yield error(
      'hardtop',
      `weapon.${key}`,
      `A convertible hardtop cannot carry the ${weaponRow(part).name}.`,
      cure('Move it to the front', (draft) => (withKey(draft.weapons, key).place = 'front')),
    );
  }
}

/** A pintle mount is fired through an open roof, and no other top mount can stand on one. */
export function* checkRoof(hull: Hull): Generator<Finding<Hull>> {
  const opening = hull.accessories.find(
    ({ part }) => part === 'sunroof' || part === 'convertible-hardtop',
  );
  for (const mount of hull.mounts.filter(({ position }) => position === 'top')) {
    const field = `mount.${mount.key}`;
    const pintle = mountRow(mount.part).type === 'pintle-mount';
    const removal = cure<Hull>(`Remove the ${mountLabel(mount)}`, (draft) =>
      removeMount(draft, mount.key),
    );
    if (pintle && !opening) {
      yield error(
        'roof',
        field,
        'A pintle mount needs a sunroof or a convertible hardtop.',
        cure('Add a sunroof', (draft) => addAccessory(draft, 'sunroof')),
        removal,
      );
    } else if (!pintle && opening) {
      const name = accessoryRow(opening.part).name.toLowerCase();
      const message = `The ${name} leaves no room for the ${mountLabel(mount)}.`;
      yield error('roof', field, message, removeAccessory(opening, `Remove the ${name}`), removal);
    }
  }
  if (hull.accessories.some(({ part }) => part === 'convertible-hardtop'))
    yield* checkHardtop(hull);
}
