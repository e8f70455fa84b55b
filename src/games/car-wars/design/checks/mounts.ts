import { error, warning, type Cure } from '@/core/findings';
import { counted, listed } from '@/core/format';
import { sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from '../body';
import { mountRow, weaponRow } from '../catalogue';
import { manCupola, mirrorMount, removeWeapon, twinOf } from '../edits';
import { mountLabel } from '../labels';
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
import type { Hull, Mount, Vehicle, Weapon } from '../schema';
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
import {
  checkOptions,
  cureOn,
  moveCure,
  removeAccessory,
  setCure,
  type Findings,
  type VehicleFinding,
} from './finding';
import { facesSquarely, isPlated, moveOutside } from './weapons';

/** Mounts of the same type that the body takes and the contents fit, nearest in size first. */
function resizes(hull: Hull, body: Body, mount: Mount): Cure<Vehicle>[] {
  const { type, origin, capacity } = mountRow(mount.part);
  const used = capacityUsed(hull, mount);
  const twin = partnerAt(hull, body, mount.key);
  const resized = twin?.part === mount.part ? [mount, twin] : [mount];
  return body.mounts
    .filter((row) => !origin && row.type === type)
    .filter((row) => row.capacity >= used && row.capacity <= body.largestMount(row))
    .sort((a, b) => Math.abs(a.capacity - capacity) - Math.abs(b.capacity - capacity))
    .map((row) =>
      cureOn(hull, `Use a ${row.name}${resized.length > 1 ? ' on each side' : ''}`, (draft) => {
        for (const { key } of resized) withKey(draft.mounts, key).part = row.id;
      }),
    );
}

function removal(hull: Hull, body: Body, mount: Mount): Cure<Vehicle> {
  const name = partnerAt(hull, body, mount.key) ? 'both side mounts' : `the ${mountLabel(mount)}`;
  const label = `Remove ${name}${weaponsAt(hull, mount.key)[0] ? ', keeping the weapons' : ''}`;
  return cureOn(hull, label, (draft) => removePairedMount(draft, body, mount.key));
}

/** A mount and its weapons, without what tells it from its twin. */
function likeness(hull: Hull, { part, facing, options, armour, booster, key }: Mount): string {
  const weapons = weaponsAt(hull, key).map((weapon) =>
    JSON.stringify([weapon.part, weapon.count, Object.entries(weapon.options).sort()]),
  );
  const boost = booster && [booster.part, boosterWeight(booster)];
  return JSON.stringify([part, facing, options.toSorted(), armour.points, boost, weapons.sort()]);
}

function* checkPair(hull: Hull, body: Body, mount: Mount): Findings {
  const twin = twinOf(hull, mount);
  // A pair that differs is reported once, on the left.
  if (twin && facingAt(mount.position) !== 'left') return;
  if (twin && likeness(hull, mount) === likeness(hull, twin)) return;
  const copies = (twin ? [mount, twin] : [mount])
    // The better armed side is the likelier to be meant.
    .sort((a, b) => capacityUsed(hull, b) - capacityUsed(hull, a))
    .map((model) => {
      const label = `Copy the ${mountLabel(model)} to the ${positionName(mirrored(model.position) ?? model.position)}`;
      return cureOn(hull, label, (draft) => mirrorMount(draft, model.key));
    });
  const message = 'Side mounts come as a matched pair, left and right, with the same contents.';
  yield error('mount-pair', `mount.${mount.key}`, message, ...copies, removal(hull, body, mount));
}

function* checkPosition(hull: Hull, body: Body, mount: Mount): Findings {
  const row = mountRow(mount.part);
  const positions = body.mountPositions(row);
  const refuse = (message: string) => {
    const moves = positions
      .filter((position) => !mountAt(hull, position))
      .map((position) => setCure(mount, `Move it to the ${positionName(position)}`, { position }));
    return error(
      'mount-position',
      `mount.${mount.key}`,
      message,
      ...moves,
      removal(hull, body, mount),
    );
  };
  if (positions.length === 0) yield refuse(`The ${body.name} cannot have a ${row.name}.`);
  else if (!positions.includes(mount.position))
    yield refuse(`A ${row.name} may go only on the ${listed(positions.map(positionName))}.`);
  else if (mountAt(hull, mount.position) !== mount)
    yield refuse(`There is already a mount on the ${positionName(mount.position)}.`);
  else if (body.pairsMounts && mirrored(mount.position)) yield* checkPair(hull, body, mount);
}

function* checkMount(hull: Hull, body: Body, mount: Mount): Findings {
  const { key, booster } = mount;
  const [row, name, field] = [mountRow(mount.part), mountLabel(mount), `mount.${key}`];
  const [used, largest] = [capacityUsed(hull, mount), body.largestMount(row)];
  if (row.capacity > largest && body.mountPositions(row).length > 0) {
    const message = `The ${name} is a ${row.capacity}-space mount, and the ${body.name} takes ${largest > 0 ? `${largest} at most` : 'only the 0-space size'}.`;
    const cures = [...resizes(hull, body, mount), removal(hull, body, mount)];
    yield error('mount-size', field, message, ...cures);
  }
  if (used > row.capacity) {
    const message = `The ${name} holds ${counted(row.capacity, 'space')}, and its contents need ${used}.`;
    const moves = weaponsAt(hull, key).map((weapon) => moveOutside(mount, weapon));
    yield error('capacity', field, message, ...resizes(hull, body, mount), ...moves.reverse());
  }
  yield* checkPosition(hull, body, mount);
  if (isEmptyCupola(hull, mount)) {
    const seat = cureOn(hull, 'Seat a gunner', (draft) => manCupola(draft, key));
    yield error('empty-cupola', field, `The ${name} needs a gunner in it.`, seat);
  }
  if (booster && !podBoosters(body, row).some(({ id }) => id === booster.part)) {
    const item = body.accessoryRow(booster.part).name.toLowerCase();
    const message = `The ${name} of a ${body.noun} takes no ${item}.`;
    const remove = cureOn(mount, `Remove the ${item}`, (draft) => delete draft.booster);
    yield error(`misfit:${booster.part}`, field, message, remove);
  }
  if (mount.armour.points > 0 && !row.ownArmour) {
    const remove = setCure(mount.armour, 'Remove its armour', { points: 0 });
    yield error('mount-armour', field, `The ${name} takes no armour of its own.`, remove);
  }
  yield* checkOptions(mount, `the ${name}`, field, () => mountOptions(row));
}

export function* checkMounts(hull: Hull, body: Body): Findings {
  // A fake mount takes up its position as a real one does.
  const taken = new Set(hull.mounts.map(({ position }) => position));
  for (const fake of hull.accessories) {
    if (fake.part !== 'fake-turret' || !fake.position) continue;
    if (taken.has(fake.position)) {
      const message = `There is already a mount on the ${positionName(fake.position)}.`;
      const remove = removeAccessory(hull, fake, 'the fake');
      yield error('mount-position', `accessory.${fake.key}`, message, remove);
    }
    taken.add(fake.position);
  }
  for (const mount of hull.mounts) {
    // An unknown mount is reported as such; its noughts would only bring more findings.
    if (mountRow(mount.part).origin !== 'unknown') yield* checkMount(hull, body, mount);
  }
}

/** To each side that it might fire from, the likeliest first. */
function moves({ places }: Body, weapon: Weapon): Cure<Vehicle>[] {
  const facings: Facing[] = isDropped(weaponRow(weapon.part))
    ? ['back', 'left', 'right']
    : ['front', 'back', 'left', 'right'];
  return facings
    .flatMap((facing) => places.filter((place) => facesSquarely(place, facing)))
    .filter((place) => place !== weapon.place)
    .map((place) => moveCure(weapon, place));
}

function* checkThird(body: Body, where: string, weapons: Weapon[], others: number): Findings {
  const last = weapons.at(-1);
  if (!last) return;
  const rooms = weapons.map((weapon) => weaponRoom(weapon));
  const alone = toHundredths(sumBy(rooms, (room) => room.weapons));
  const all = toHundredths(
    alone + others + sumBy(rooms, (room) => room.magazines + room.protection),
  );
  const field = `weapon.${last.key}`;
  const rule = `A side may have a third of the ${body.name}’s spaces, here ${body.sideLimit}.`;
  if (alone > body.sideLimit) {
    const message = `The weapons ${where} take ${alone} spaces. ${rule}`;
    yield error('one-third', field, message, ...moves(body, last));
  } else if (all > body.sideLimit) {
    const message = `With magazines and fittings, the weapons ${where} take ${all} spaces. ${rule} The weapons alone are within it; some referees count the rest too.`;
    yield warning('one-third', field, message);
  }
}

function platingError(rule: string, weapon: Weapon, message: string): VehicleFinding {
  const remove = setCure(weapon.componentArmour, 'Remove this component armour', { points: 0 });
  return error(rule, `weapon.${weapon.key}.armour`, message, remove);
}

/** The limit is for a whole side, both halves together. */
function* checkDischargers(hull: Hull, body: Body, facing: Facing): Findings {
  const dischargers = hull.weapons.filter(
    ({ part, place }) => weaponRow(part).category === 'discharger' && facesSquarely(place, facing),
  );
  const most = isEnd(facing) ? 1 : body.dischargersPerSide;
  const last = dischargers.at(-1);
  const excess = sumBy(dischargers, ({ count }) => count) - most;
  if (!last || excess <= 0) return;
  const message = `The ${facing} has room for ${counted(most, 'discharger')}.`;
  const fewer = cureOn(hull, `Remove ${Math.min(excess, last.count)}`, (draft) => {
    if (excess < last.count) withKey(draft.weapons, last.key).count -= excess;
    else removeWeapon(draft, last.key);
  });
  yield error('dischargers', `weapon.${last.key}`, message, ...moves(body, last), fewer);
}

function* checkSide(hull: Hull, body: Body, position: Position): Findings {
  // A corner counts against both of its sides.
  const bearing = hull.weapons.filter(
    ({ place }) => typeof place === 'string' && isOn(place, facesAt(position)[0]),
  );
  if (bearing.length === 0) return;
  const where = `on the ${positionName(position)}`;
  const boosters = sumBy(hull.accessories, (accessory) => {
    const { per, positions } = body.accessoryRow(accessory.part);
    const here = per === '10-lb' && (accessory.position ?? positions?.[0]) === facingAt(position);
    return here ? boosterSpaces(accessory) : 0;
  });
  yield* checkThird(body, where, bearing, boosters);
  for (const weapon of weaponsAt(hull, position).filter(isPlated).slice(1)) {
    const message = `Only one weapon or group ${where} may have component armour.`;
    yield platingError('one-armoured-weapon', weapon, message);
  }
}

function* checkCorner(hull: Hull, body: Body, corner: Position): Findings {
  const { cornerSpaces = 0 } = body;
  let used = 0;
  for (const weapon of weaponsAt(hull, corner)) {
    used += weaponRoom(weapon).weapons;
    if (!isDropped(weaponRow(weapon.part)) || used > cornerSpaces) {
      const message = `A corner holds ${cornerSpaces} spaces of dropped weapons, and nothing else.`;
      yield error('corner', `weapon.${weapon.key}`, message, ...moves(body, weapon));
    }
    if (isPlated(weapon))
      yield platingError('corner', weapon, 'A weapon in a corner cannot have component armour.');
  }
}

export function* checkSides(hull: Hull, body: Body): Findings {
  for (const weapon of hull.weapons) {
    if (typeof weapon.place === 'number' || body.places.includes(weapon.place)) continue;
    const message = `A ${body.noun} has no place for a weapon at the ${positionName(weapon.place)}.`;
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
