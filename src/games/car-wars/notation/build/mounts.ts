import { listed } from '@/core/format';
import { range } from '@/core/numbers';
import { mountRow, MOUNTS } from '@/games/car-wars/design/catalogue';
import { isPod } from '@/games/car-wars/design/options';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { MountRow } from '@/games/car-wars/design/rows';
import { limits, partSchemas, type Mount } from '@/games/car-wars/design/schema';
import {
  MOUNT_TYPE_NAMES,
  sidesAt,
  type MountType,
  type Side,
} from '@/games/car-wars/design/terms';
import type { Phrase, Spot } from '../parse/phrases';
import { is, type TermOf } from '../parse/term';
import type { Draft } from './draft';

export function sizesOf(type: MountType): MountRow[] {
  return MOUNTS.filter((row) => row.type === type && !row.builtIn);
}

/** "The turret" may be a pop-up one, and "the EWP" a rocket EWP. */
export function isOfType(mount: Mount, type: MountType): boolean {
  return mountRow(mount.part).type.endsWith(type);
}

/** Where the mounts of a phrase go, when it does not say. */
function likelySides(draft: Draft, phrase: Phrase, { type, plural }: TermOf<'mount'>): Side[] {
  const { hull, body } = draft;
  const allowed = sizesOf(type)[0]?.positions ?? [];
  if (allowed.length === 1) return range(1, phrase.count ?? 1).map(() => 'top');
  const empty = hull.mounts.filter(
    (mount) => isOfType(mount, type) && !weaponsAt(hull, mount.key)[0],
  );
  const count = phrase.count ?? (plural || phrase.each ? 2 : 1);
  if (empty.length >= count) return empty.slice(0, count).map(({ position }) => position);
  const single: Side[] = body.pairsMounts ? ['top'] : type === 'sponson' ? ['front'] : [];
  const order: Side[] = [...(count === 1 ? single : []), 'left', 'right', ...allowed];
  const free = [...new Set(order)].filter(
    (side) => allowed.includes(side) && hull.mounts.every(({ position }) => position !== side),
  );
  const sides = range(0, count - 1).map((index) => free[index] ?? 'left');
  const name = MOUNT_TYPE_NAMES[type];
  const subject = count > 1 ? `the ${name}s: they are` : `a ${name}: it is`;
  draft.assume(`No side is given for ${subject} put ${listed(sides)}.`);
  return sides;
}

/** The mount that was named before, or a new one. A position has one mount, unless told apart. */
function mountAt(draft: Draft, phrase: Phrase, noun: TermOf<'mount'>, position: Side): Mount {
  const { tags, unsized } = draft.open;
  const { size, tag } = phrase;
  const sizes = sizesOf(noun.type);
  const part = noun.part ?? sizes.find(({ capacity }) => capacity === size)?.id;
  if (size !== undefined && !part) {
    const offered = listed(sizes.map(({ capacity }) => String(capacity)));
    const name = MOUNT_TYPE_NAMES[noun.type];
    draft.reject(phrase, `There is no ${size}-space ${name}. The sizes are ${offered}.`);
  }
  const known = draft.hull.mounts.find((mount) => {
    const { builtIn, capacity } = mountRow(mount.part);
    const sized = builtIn ? !noun.part && capacity === size : mount.part === part;
    return (
      mount.position === position &&
      isOfType(mount, noun.type) &&
      (!tags.has(mount) || tags.get(mount) === tag) &&
      !phrase.mounts.includes(mount) &&
      (!part || sized || unsized.has(mount))
    );
  });
  const mount =
    known ?? partSchemas.mount.parse({ key: draft.key(), part: sizes[0]?.id, position });
  if (!known) draft.hull.mounts.push(mount);
  tags.set(mount, tag);
  draft.credit(phrase, `mount.${mount.key}`);
  if (!part && !known) unsized.set(mount, phrase);
  if (part && (!known || unsized.delete(mount))) mount.part = part;
  return mount;
}

/** In "2 MGs (one front, one in turret)", the front is not where the turret is. */
export function inBody(spot: Spot, holder: Phrase): boolean {
  const apart = spot.share !== undefined && holder.share !== undefined;
  return apart || (holder.after.includes('and') && spot.from < holder.noun.from);
}

/** Buys or finds the mounts of a phrase. The weapon in them may be what gives their sides. */
export function placeMounts(draft: Draft, phrase: Phrase, weapon?: Phrase): void {
  const { noun, count } = phrase;
  if (!is(noun, 'mount') || phrase.mounts[0]) return;
  if (!draft.allows(phrase, 'The count', count ?? 1, limits.count)) return;
  const spots = [...phrase.spots, ...(weapon?.spots ?? []).filter((spot) => !inBody(spot, phrase))];
  const named = spots.flatMap(({ place }) => sidesAt(place));
  // A pod is on a side, and points front or back.
  const pointing: Side[] = named.filter(
    (side) => noun.type.endsWith('ewp') && /front|back/.test(side),
  );
  const stated = [...new Set(named.filter((side) => !pointing.includes(side)))];
  const sides = stated[0] ? stated : likelySides(draft, phrase, noun);
  if (count !== undefined && count !== sides.length && !(count === 1 && phrase.each))
    draft.reject(phrase, `The number, ${count}, does not match the positions: ${listed(sides)}.`);
  const backwards = pointing.includes('back') || (phrase.facing ?? weapon?.facing) === 'back';
  for (const side of sides) {
    const mount = mountAt(draft, phrase, noun, side);
    if (backwards && isPod(mountRow(mount.part))) mount.facing = 'back';
    phrase.mounts.push(mount);
  }
}
