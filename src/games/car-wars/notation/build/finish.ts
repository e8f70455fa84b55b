import { counted } from '@/core/format';
import { mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { mountLabel } from '@/games/car-wars/design/labels';
import {
  HOUSED_WITH_PLANT,
  isCupola,
  isDropped,
  mountTakes,
} from '@/games/car-wars/design/options';
import { capacityUsed, gunnersIn, weaponsAt } from '@/games/car-wars/design/room';
import type { MountRow } from '@/games/car-wars/design/rows';
import type { Mount } from '@/games/car-wars/design/schema';
import type { Phrase } from '../parse/phrases';
import { inSentence } from '../write-parts';
import type { Draft } from './draft';
import { sizesOf } from './mounts';

// What is left open until everything is bought: positions, seats, sizes and housing.

function placeTheUnplaced(draft: Draft): void {
  const { hull, open } = draft;
  for (const weapon of open.unplaced) {
    const row = weaponRow(weapon.part);
    const waiting = hull.mounts.find(
      ({ key, part }) =>
        weaponsAt(hull, key).length === 0 &&
        !isDropped(row) &&
        mountTakes({ ...mountRow(part), capacity: 1 }, row),
    );
    if (waiting) weapon.place = waiting.key;
    const where = waiting ? `in the ${mountLabel(waiting)}` : `at the ${weapon.place}`;
    if (typeof weapon.part === 'string')
      draft.assume(`No position is given for the ${inSentence(row.name)}: it is put ${where}.`);
  }
}

/** The smallest that holds its contents, unless the totals show a larger one. */
function size(draft: Draft, mount: Mount, phrase: Phrase): void {
  const { hull } = draft;
  const sizes = sizesOf(mountRow(mount.part).type);
  const inside = weaponsAt(hull, mount.key).map(({ part }) => weaponRow(part));
  const holds = (row: MountRow) =>
    row.capacity >= capacityUsed(hull, mount) &&
    (row.capacity > 0 || (inside[0] && inside.every((weapon) => mountTakes(row, weapon))));
  const sense = (row: MountRow) => ({ means: `a ${inSentence(row.name)}`, row });
  const [smallest = sizes.at(-1) as MountRow, ...larger] = sizes.filter(holds);
  const { row } = draft.usually(phrase.noun, [sense(smallest), ...larger.slice(0, 2).map(sense)]);
  mount.part = row.id;
  if (row !== smallest) draft.open.unsized.delete(mount);
}

export function assumeSizes(draft: Draft, mounts: Iterable<Mount>): void {
  for (const mount of mounts) {
    const spaces = counted(mountRow(mount.part).capacity, 'space');
    draft.assume(`No size is given for the ${mountLabel(mount)}: it holds ${spaces}.`);
  }
}

export function finish(draft: Draft, named: Phrase[]): void {
  const { hull, open, design } = draft;
  placeTheUnplaced(draft);
  for (const mount of hull.mounts) {
    const empty = isCupola(mountRow(mount.part)) && !gunnersIn(hull, mount)[0];
    const gunner = hull.crew.find(({ role, cupola }) => role === 'gunner' && !cupola);
    if (empty && gunner && !open.unmanned.has(mount)) {
      gunner.cupola = mount.key;
      draft.assume('A gunner sits in the cupola.');
    }
  }
  for (const [mount, phrase] of open.unsized) size(draft, mount, phrase);
  for (const phrase of design.plant.componentArmour.points > 0 ? named : []) {
    const [accessory] = phrase.accessories;
    if (!accessory || accessory.withPlant || !HOUSED_WITH_PLANT.includes(accessory.part as string))
      continue;
    accessory.withPlant = draft.totalsShow(phrase, 'inside the plant’s component armour');
  }
}
