import { cure, error, warning, type Cure } from '@/core/findings';
import { counted } from '@/core/format';
import { sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from '../body';
import { weaponRow } from '../catalogue';
import { removeWeapon } from '../edits';
import { mountLabel, placeLabel } from '../labels';
import { isDropped } from '../options';
import { CREW_SEAT, gunnersIn, weaponRoom, weaponsAt } from '../room';
import type { Hull, Weapon } from '../schema';
import {
  facesAt,
  facingAt,
  FACINGS,
  isCorner,
  isEnd,
  isOn,
  positionName,
  type Facing,
  type Position,
} from '../terms';
import { moveCure, type HullFinding } from './finding';

/** A body's positions but for its corners. Each has its own third of the spaces. */
const sidesOf = ({ places }: Body) => places.filter((place) => !isCorner(place));

/** To each side that it might fire from, the likeliest first. */
function moves(body: Body, weapon: Weapon): Cure<Hull>[] {
  const facings: Facing[] = isDropped(weaponRow(weapon.part))
    ? ['back', 'left', 'right']
    : ['front', 'back', 'left', 'right'];
  return facings
    .flatMap((facing) => sidesOf(body).filter((side) => facingAt(side) === facing))
    .filter((side) => side !== weapon.place)
    .map((side) => moveCure(weapon, side));
}

function* checkThird(
  body: Body,
  where: string,
  weapons: Weapon[],
  gunnerSpaces = 0,
): Generator<HullFinding> {
  const last = weapons.at(-1);
  if (!last) return;
  const rooms = weapons.map((weapon) => weaponRoom(weapon));
  const alone = toHundredths(sumBy(rooms, (room) => room.weapons));
  const all = toHundredths(
    alone + gunnerSpaces + sumBy(rooms, (room) => room.magazines + room.protection),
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
function* checkDischargers(hull: Hull, body: Body, side: Facing): Generator<HullFinding> {
  const dischargers = hull.weapons.filter(
    ({ part, place }) =>
      typeof place === 'string' &&
      !isCorner(place) &&
      facingAt(place) === side &&
      weaponRow(part).category === 'discharger',
  );
  const most = isEnd(side) ? 1 : body.dischargersPerSide;
  const last = dischargers.at(-1);
  const excess = sumBy(dischargers, ({ count }) => count) - most;
  if (last && excess > 0) {
    const message = `The ${side} has room for ${counted(most, 'discharger')}.`;
    const fewer = cure<Hull>(`Remove ${Math.min(excess, last.count)}`, (draft) => {
      if (excess < last.count) withKey(draft.weapons, last.key).count -= excess;
      else removeWeapon(draft, last.key);
    });
    yield error('dischargers', `weapon.${last.key}`, message, ...moves(body, last), fewer);
  }
}

function* checkSide(hull: Hull, body: Body, side: Position): Generator<HullFinding> {
  const where = `on the ${positionName(side)}`;
  // A corner counts against both of its sides.
  const bearing = hull.weapons.filter(
    ({ place }) => typeof place === 'string' && isOn(place, facesAt(side)[0]),
  );
  yield* checkThird(body, where, bearing);
  for (const weapon of weaponsAt(hull, side).filter(isArmoured).slice(1)) {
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
