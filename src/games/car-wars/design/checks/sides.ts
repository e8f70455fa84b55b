import { cure, error, warning, type Cure } from '@/core/findings';
import { counted } from '@/core/format';
import { sumBy, toHundredths } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from '../body';
import { weaponRow } from '../catalogue';
import { removeWeapon } from '../edits';
import { mountLabel, placeLabel } from '../labels';
import { isDropped } from '../options';
import { gunnersIn, seatSpaces, weaponRoom, weaponsAt } from '../room';
import type { Hull, Weapon } from '../schema';
import { CORNERS, SIDES, sidesAt, type Position, type Side } from '../terms';
import type { HullFinding } from './finding';

const CORNER_SPACES = 2;

/** To each side that it might fire from, the likeliest first. */
function moves(body: Body, weapon: Weapon): Cure<Hull>[] {
  const row = weaponRow(weapon.part);
  const sides: Side[] = isDropped(row)
    ? ['back', 'left', 'right']
    : ['front', 'back', 'left', 'right'];
  return sides
    .filter((side) => side !== weapon.place && body.places.includes(side))
    .map((side) =>
      cure(`Move the ${row.name} to the ${side}`, (draft) => {
        withKey(draft.weapons, weapon.key).place = side;
      }),
    );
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

function* checkSide(hull: Hull, body: Body, side: Side): Generator<HullFinding> {
  const weapons = weaponsAt(hull, side);
  const dischargers = weapons.filter(({ part }) => weaponRow(part).category === 'discharger');
  const most = side === 'front' || side === 'back' ? 1 : body.dischargersPerSide;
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
  for (const weapon of weapons.filter(isArmoured).slice(1)) {
    const message = `Only one weapon or group on the ${side} may have component armour.`;
    yield withoutArmour('one-armoured-weapon', weapon, message);
  }
}

function* checkCorner(hull: Hull, body: Body, corner: Position): Generator<HullFinding> {
  let used = 0;
  for (const weapon of weaponsAt(hull, corner)) {
    used += weaponRoom(weapon).weapons;
    if (!isDropped(weaponRow(weapon.part)) || used > CORNER_SPACES) {
      const message = `A corner holds ${CORNER_SPACES} spaces of dropped weapons, and nothing else.`;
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
    const gunners = sumBy(gunnersIn(hull, mount), seatSpaces);
    yield* checkThird(body, `in the ${mountLabel(mount)}`, weaponsAt(hull, mount.key), gunners);
  }
  for (const side of SIDES) {
    // A corner counts against both of its sides.
    const bearing = hull.weapons.filter(
      ({ place }) => typeof place === 'string' && sidesAt(place).includes(side),
    );
    yield* checkThird(body, `on the ${side}`, bearing);
    yield* checkSide(hull, body, side);
  }
  for (const corner of CORNERS) {
    if (body.places.includes(corner)) yield* checkCorner(hull, body, corner);
  }
}
