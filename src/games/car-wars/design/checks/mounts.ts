import { cure, error, type Cure } from '@/core/findings';
import { counted, listed } from '@/core/format';
import { withKey } from '@/core/parts';
import type { Body } from '../body';
import { mountRow } from '../catalogue';
import { manCupola, mirrorMount, removeMount, twinOf } from '../edits';
import { mountLabel } from '../labels';
import { optionRows } from '../ledger/line';
import { isCupola, mountOptions } from '../options';
import { capacityUsed, gunnersIn, weaponsAt } from '../room';
import type { Hull, Mount } from '../schema';
import { facingAt, mirrored, positionName } from '../terms';
import { checkOptions, takeOff, type HullFinding } from './finding';
import { moveOutside } from './weapons';

/** Mounts of the same type that the body takes and the contents fit, nearest in size first. */
function resizes(hull: Hull, body: Body, mount: Mount): Cure<Hull>[] {
  const { type, origin, capacity } = mountRow(mount.part);
  const used = capacityUsed(hull, mount);
  const twin = body.pairsMounts ? twinOf(hull, mount) : undefined;
  const resized = twin?.part === mount.part ? [mount, twin] : [mount];
  return body.mounts
    .filter((row) => !origin && row.type === type)
    .filter((row) => row.capacity >= used && row.capacity <= body.largestMount(row))
    .sort((a, b) => Math.abs(a.capacity - capacity) - Math.abs(b.capacity - capacity))
    .map((row) =>
      cure(`Use a ${row.name}${resized.length > 1 ? ' on each side' : ''}`, (draft) => {
        for (const { key } of resized) withKey(draft.mounts, key).part = row.id;
      }),
    );
}

function removal(hull: Hull, body: Body, mount: Mount): Cure<Hull> {
  const twin = body.pairsMounts ? twinOf(hull, mount) : undefined;
  const name = twin ? 'both side mounts' : `the ${mountLabel(mount)}`;
  const contents = weaponsAt(hull, mount.key).length > 0 ? ', keeping the weapons' : '';
  return cure(`Remove ${name}${contents}`, (draft) => {
    for (const { key } of twin ? [mount, twin] : [mount]) removeMount(draft, key);
  });
}

/** A mount and its weapons, without what tells it from its twin. */
function likeness(hull: Hull, { part, facing, options, armour, key }: Mount): string {
  const weapons = weaponsAt(hull, key).map((weapon) =>
    JSON.stringify([weapon.part, weapon.count, Object.entries(weapon.options).sort()]),
  );
  return JSON.stringify([part, facing, options.toSorted(), armour.points, weapons.sort()]);
}

function* checkPosition(hull: Hull, body: Body, mount: Mount): Generator<HullFinding> {
  const row = mountRow(mount.part);
  const field = `mount.${mount.key}`;
  const positions = body.mountPositions(row);
  const refuse = (message: string) =>
    error(
      'mount-position',
      field,
      message,
      ...positions
        .filter((side) => hull.mounts.every(({ position }) => position !== side))
        .map((side) =>
          cure<Hull>(`Move it to the ${positionName(side)}`, (draft) => {
            withKey(draft.mounts, mount.key).position = side;
          }),
        ),
      removal(hull, body, mount),
    );
  const twin = twinOf(hull, mount);
  if (positions.length === 0) yield refuse(`The ${body.name} cannot have a ${row.name}.`);
  else if (!positions.includes(mount.position)) {
    yield refuse(`A ${row.name} may go only on the ${listed(positions.map(positionName))}.`);
  } else if (hull.mounts.find(({ position }) => position === mount.position) !== mount) {
    yield refuse(`There is already a mount on the ${positionName(mount.position)}.`);
  } else if (body.pairsMounts && mirrored(mount.position)) {
    const differs =
      twin && facingAt(mount.position) === 'left' && likeness(hull, mount) !== likeness(hull, twin);
    if (twin && !differs) return;
    // The better armed side is the likelier to be meant.
    const models = (twin ? [mount, twin] : [mount]).sort(
      (a, b) => capacityUsed(hull, b) - capacityUsed(hull, a),
    );
    yield error(
      'mount-pair',
      field,
      'Side mounts come as a matched pair, left and right, with the same contents.',
      ...models.map((model) =>
        cure<Hull>(
          `Copy the ${mountLabel(model)} to the ${positionName(mirrored(model.position) ?? model.position)}`,
          (draft) => mirrorMount(draft, model.key),
        ),
      ),
      removal(hull, body, mount),
    );
  }
}

function* checkMount(hull: Hull, body: Body, mount: Mount): Generator<HullFinding> {
  const row = mountRow(mount.part);
  const label = mountLabel(mount);
  const field = `mount.${mount.key}`;
  const own = (draft: Hull) => withKey(draft.mounts, mount.key);
  const used = capacityUsed(hull, mount);
  const largest = body.largestMount(row);
  if (row.capacity > largest && body.mountPositions(row).length > 0) {
    yield error(
      'mount-size',
      field,
      `The ${label} is a ${row.capacity}-space mount, and the ${body.name} takes ${largest > 0 ? `${largest} at most` : 'only the 0-space size'}.`,
      ...resizes(hull, body, mount),
      removal(hull, body, mount),
    );
  }
  if (used > row.capacity) {
    yield error(
      'capacity',
      field,
      `The ${label} holds ${counted(row.capacity, 'space')}, and its contents need ${used}.`,
      ...resizes(hull, body, mount),
      ...weaponsAt(hull, mount.key)
        .toReversed()
        .map((weapon) => moveOutside(mount, weapon)),
    );
  }
  yield* checkPosition(hull, body, mount);
  if (isCupola(row) && gunnersIn(hull, mount).length === 0) {
    yield error(
      'empty-cupola',
      field,
      `The ${label} needs a gunner in it.`,
      cure('Seat a gunner', (draft) => manCupola(draft, mount.key)),
    );
  }
  if (mount.armour.points > 0 && !row.ownArmour) {
    yield error(
      'mount-armour',
      field,
      `The ${label} takes no armour of its own.`,
      cure('Remove its armour', (draft) => (own(draft).armour.points = 0)),
    );
  }
  yield* checkOptions<Hull>({
    name: `the ${label}`,
    field,
    options: optionRows(mount.options),
    allowed: mountOptions(row),
    remove: (draft, id) => takeOff(own(draft), id),
  });
}

export function* checkMounts(hull: Hull, body: Body): Generator<HullFinding> {
  for (const mount of hull.mounts) {
    // An unknown mount is reported as such; its noughts would only bring more findings.
    if (mountRow(mount.part).origin !== 'unknown') yield* checkMount(hull, body, mount);
  }
}
