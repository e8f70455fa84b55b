import { cure, error, warning, type Cure } from '@/core/findings';
import { counted, listed } from '@/core/format';
import { sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from '../body';
import { mountRow, weaponRow } from '../catalogue';
import { manCupola, mirrorMount, removeWeapon, twinOf } from '../edits';
import { mountLabel, placeLabel } from '../labels';
import { optionRows } from '../ledger';
import { isDropped, mountOptions, podBoosters } from '../options';
import { partnerAt, removePairedMount } from '../pairs';
import {
  boosterSpaces,
  boosterWeight,
  capacityUsed,
  CREW_SEAT,
  gunnersIn,
  isEmptyCupola,
  mountAt,
  weaponRoom,
  weaponsAt,
} from '../room';
import type { Hull, Mount, Weapon } from '../schema';
import {
  facesAt,
  facingAt,
  FACINGS,
  isCorner,
  isEnd,
  isOn,
  mirrored,
  positionName,
  type Facing,
  type Position,
} from '../terms';
import { removeAccessory } from './equipment';
import { checkOptions, moveCure, optionError, takeOff, type HullFinding } from './finding';
import { moveOutside } from './weapons';

/** Mounts of the same type that the body takes and the contents fit, nearest in size first. */
function resizes(hull: Hull, body: Body, mount: Mount): Cure<Hull>[] {
  const { type, origin, capacity } = mountRow(mount.part);
  const used = capacityUsed(hull, mount);
  const twin = partnerAt(hull, body, mount.key);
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
  const twin = partnerAt(hull, body, mount.key);
  const name = twin ? 'both side mounts' : `the ${mountLabel(mount)}`;
  const contents = weaponsAt(hull, mount.key).length > 0 ? ', keeping the weapons' : '';
  return cure(`Remove ${name}${contents}`, (draft) => removePairedMount(draft, body, mount.key));
}

/** A mount and its weapons, without what tells it from its twin. */
function likeness(hull: Hull, { part, facing, options, armour, booster, key }: Mount): string {
  const weapons = weaponsAt(hull, key).map((weapon) =>
    JSON.stringify([weapon.part, weapon.count, Object.entries(weapon.options).sort()]),
  );
  return JSON.stringify([
    part,
    facing,
    options.toSorted(),
    armour.points,
    booster && [booster.part, boosterWeight(booster)],
    weapons.sort(),
  ]);
}

function* checkPosition(hull: Hull, body: Body, mount: Mount): Generator<HullFinding> {
  const row = mountRow(mount.part);
  const field = `mount.${mount.key}`;
  const positions = body.mountPositions(row);
  const free = positions.filter((position) => !mountAt(hull, position));
  const move = (position: Position) =>
    cure<Hull>(`Move it to the ${positionName(position)}`, (draft) => {
      withKey(draft.mounts, mount.key).position = position;
    });
  const refuse = (message: string) =>
    error('mount-position', field, message, ...free.map(move), removal(hull, body, mount));
  const twin = twinOf(hull, mount);
  if (positions.length === 0) yield refuse(`The ${body.name} cannot have a ${row.name}.`);
  else if (!positions.includes(mount.position)) {
    yield refuse(`A ${row.name} may go only on the ${listed(positions.map(positionName))}.`);
  } else if (mountAt(hull, mount.position) !== mount) {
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
  if (isEmptyCupola(hull, mount)) {
    yield error(
      'empty-cupola',
      field,
      `The ${label} needs a gunner in it.`,
      cure('Seat a gunner', (draft) => manCupola(draft, mount.key)),
    );
  }
  if (mount.booster && !podBoosters(body, row).some(({ id }) => id === mount.booster?.part)) {
    const item = body.accessoryRow(mount.booster.part);
    const message = `The ${label} of a ${body.noun} takes no ${item.name.toLowerCase()}.`;
    yield optionError<Hull>('misfit', field, message, item, (draft) => delete own(draft).booster);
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

/** A fake mount takes up its position as a real one does. */
function* checkFakeMounts(hull: Hull): Generator<HullFinding> {
  const fakes = hull.accessories.filter(({ part, position }) => part === 'fake-turret' && position);
  for (const fake of fakes) {
    const { key, position } = fake;
    if (
      !position ||
      (!mountAt(hull, position) && fakes.find((other) => other.position === position) === fake)
    )
      continue;
    const message = `There is already a mount on the ${positionName(position)}.`;
    yield error(
      'mount-position',
      `accessory.${key}`,
      message,
      removeAccessory(fake, 'Remove the fake'),
    );
  }
}

export function* checkMounts(hull: Hull, body: Body): Generator<HullFinding> {
  yield* checkFakeMounts(hull);
  for (const mount of hull.mounts) {
    // An unknown mount is reported as such; its noughts would only bring more findings.
    if (mountRow(mount.part).origin !== 'unknown') yield* checkMount(hull, body, mount);
  }
}

/** To each side that it might fire from, the likeliest first. */
function moves({ places }: Body, weapon: Weapon): Cure<Hull>[] {
  const facings: Facing[] = isDropped(weaponRow(weapon.part))
    ? ['back', 'left', 'right']
    : ['front', 'back', 'left', 'right'];
  return facings
    .flatMap((facing) => places.filter((place) => facingAt(place) === facing))
    .filter((place) => !isCorner(place) && place !== weapon.place)
    .map((place) => moveCure(weapon, place));
}

function* checkThird(
  body: Body,
  where: string,
  weapons: Weapon[],
  otherSpaces = 0,
): Generator<HullFinding> {
  const last = weapons.at(-1);
  if (!last) return;
  const rooms = weapons.map((weapon) => weaponRoom(weapon));
  const alone = toHundredths(sumBy(rooms, (room) => room.weapons));
  const all = toHundredths(
    alone + otherSpaces + sumBy(rooms, (room) => room.magazines + room.protection),
  );
  const field = `weapon.${last.key}`;
  const rule = `A side may have a third of the ${body.name}’s spaces, here ${body.sideLimit}.`;
  if (alone > body.sideLimit) {
    const message = `The weapons ${where} take ${alone} spaces. ${rule}`;
    yield error('one-third', field, message, ...moves(body, last));
  } else if (all > body.sideLimit) {
    yield warning(
      'one-third',
      field,
      `With magazines and fittings, the weapons ${where} take ${all} spaces. ${rule} The weapons alone are within it; some referees count the rest too.`,
    );
  }
}

function withoutArmour(rule: string, { key }: Weapon, message: string): HullFinding {
  return error(
    rule,
    `weapon.${key}.armour`,
    message,
    cure('Remove this component armour', (draft) => {
      withKey(draft.weapons, key).componentArmour.points = 0;
    }),
  );
}

const isArmoured = ({ componentArmour }: Weapon) => componentArmour.points > 0;

/** The limit is for a whole side, both halves together. */
function* checkDischargers(hull: Hull, body: Body, facing: Facing): Generator<HullFinding> {
  const dischargers = hull.weapons.filter(
    ({ part, place }) =>
      typeof place === 'string' &&
      !isCorner(place) &&
      facingAt(place) === facing &&
      weaponRow(part).category === 'discharger',
  );
  const most = isEnd(facing) ? 1 : body.dischargersPerSide;
  const last = dischargers.at(-1);
  const excess = sumBy(dischargers, ({ count }) => count) - most;
  if (last && excess > 0) {
    const message = `The ${facing} has room for ${counted(most, 'discharger')}.`;
    const fewer = cure<Hull>(`Remove ${Math.min(excess, last.count)}`, (draft) => {
      if (excess < last.count) withKey(draft.weapons, last.key).count -= excess;
      else removeWeapon(draft, last.key);
    });
    yield error('dischargers', `weapon.${last.key}`, message, ...moves(body, last), fewer);
  }
}

function* checkSide(hull: Hull, body: Body, position: Position): Generator<HullFinding> {
  const where = `on the ${positionName(position)}`;
  // A corner counts against both of its sides.
  const bearing = hull.weapons.filter(
    ({ place }) => typeof place === 'string' && isOn(place, facesAt(position)[0]),
  );
  const boosters = sumBy(hull.accessories, (accessory) => {
    const { per, positions } = body.accessoryRow(accessory.part);
    const here = per === '10-lb' && (accessory.position ?? positions?.[0]) === facingAt(position);
    return here ? boosterSpaces(accessory) : 0;
  });
  yield* checkThird(body, where, bearing, boosters);
  for (const weapon of weaponsAt(hull, position).filter(isArmoured).slice(1)) {
    const message = `Only one weapon or group ${where} may have component armour.`;
    yield withoutArmour('one-armoured-weapon', weapon, message);
  }
}

function* checkCorner(hull: Hull, body: Body, corner: Position): Generator<HullFinding> {
  const { cornerSpaces = 0 } = body;
  let used = 0;
  for (const weapon of weaponsAt(hull, corner)) {
    used += weaponRoom(weapon).weapons;
    if (!isDropped(weaponRow(weapon.part)) || used > cornerSpaces) {
      const message = `A corner holds ${cornerSpaces} spaces of dropped weapons, and nothing else.`;
      yield error('corner', `weapon.${weapon.key}`, message, ...moves(body, weapon));
    }
    if (isArmoured(weapon)) {
      yield withoutArmour('corner', weapon, 'A weapon in a corner cannot have component armour.');
    }
  }
}

export function* checkSides(hull: Hull, body: Body): Generator<HullFinding> {
  for (const weapon of hull.weapons) {
    if (typeof weapon.place === 'number' || body.places.includes(weapon.place)) continue;
    const message = `A ${body.noun} has no place for a weapon at the ${placeLabel(hull, weapon)}.`;
    yield error('place', `weapon.${weapon.key}`, message, ...moves(body, weapon));
  }
  for (const mount of hull.mounts) {
    const gunners = CREW_SEAT * gunnersIn(hull, mount).length;
    yield* checkThird(body, `in the ${mountLabel(mount)}`, weaponsAt(hull, mount.key), gunners);
  }
  for (const place of body.places)
    yield* (isCorner(place) ? checkCorner : checkSide)(hull, body, place);
  for (const facing of FACINGS) yield* checkDischargers(hull, body, facing);
}
