import { cure, error, type Finding } from '@/core/findings';
import { counted } from '@/core/format';
import { withKey } from '@/core/parts';
import type { Body } from '@/games/car-wars/design/body';
import { mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { removeAccessory } from '@/games/car-wars/design/checks/equipment';
import { moveCure } from '@/games/car-wars/design/checks/finding';
import { addAccessory, removeMount } from '@/games/car-wars/design/edits';
import { mountLabel } from '@/games/car-wars/design/labels';
import { pointsAt } from '@/games/car-wars/design/ledger/armour';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { Accessory, Hull } from '@/games/car-wars/design/schema';
import { HARDTOP_POINTS, has, madeOf } from '../body';
import { accessoryRow, EQUIPMENT, plantRow } from '../catalogue';
import type { EquipmentRow } from '../rows';
import type { Sidecar, Wheeled } from '../schema';
import { wheelsetsOf } from '../wheels';
import { mostPoints, wears } from './running-gear';

const OWN_ROWS = new Set<EquipmentRow>(EQUIPMENT);
const FRONT_GUARDS = ['brushcutter', 'ramplate', 'fake-ramplate'];

/** Where an accessory is: as chosen, or else its usual place. */
export function fittedAt({ part, position }: Accessory): Accessory['position'] {
  const { positions } = accessoryRow(part);
  return positions && (position ?? positions[0]);
}

/** What an accessory needs of the vehicle and does not have, as the end of a sentence. */
function lack(design: Wheeled, hull: Hull, body: Body, accessory: Accessory): string | false {
  const row = accessoryRow(accessory.part);
  if (row.needsPlant && row.needsPlant !== plantRow(design.plant.part).kind) {
    return `needs ${row.needsPlant === 'gas' ? 'a gas engine' : 'an electric plant'}`;
  }
  if (row.holds) {
    if (hull.mounts.some(({ position }) => position === 'top'))
      return 'cannot share the roof with a mount';
    if (hull.accessories.find(({ part }) => accessoryRow(part).holds) !== accessory)
      return 'is a second carrier';
    return (
      row.holds > body.sideLimit &&
      `is too large: the limit here is ${counted(body.sideLimit, 'space')}`
    );
  }
  switch (row.id) {
    case 'heavy-duty-transmission':
      if (design.plant.part === 'thundercat-plant') return 'cannot take a Thundercat’s power';
      return !design.chassis.endsWith('heavy') && 'needs a heavy or extra-heavy chassis';
    case 'metal-spoiler':
      return hull.armour.metal.back === 0 && 'needs metal armour at the back';
    case 'metal-airdam':
      return hull.armour.metal.front === 0 && 'needs metal armour at the front';
    case 'bumper-spikes':
      return (
        fittedAt(accessory) === 'front' &&
        has(hull, ...FRONT_GUARDS) &&
        'cannot share the front with a brushcutter or a ramplate'
      );
    case 'retractable-wheelguards': {
      const pairs = wheelsetsOf(design).filter(
        ({ axle, tyres }) => tyres > 1 && axle.guards.points > 0,
      );
      return accessory.count > pairs.length && 'need a pair of wheelguards each';
    }
    case 'cycle-windshell':
      return design.sidecar !== undefined && 'cannot be used with a sidecar';
    case 'autopilot':
      return body.noun === 'cycle' && !design.sidecar && 'cannot balance a cycle with no sidecar';
    default:
      return false;
  }
}

function* checkFitting(hull: Hull, accessory: Accessory): Generator<Finding<Hull>> {
  const { key, part, count, armourType } = accessory;
  const row = accessoryRow(part);
  const field = `accessory.${key}`;
  const own = (draft: Hull) => withKey(draft.accessories, key);
  const position = fittedAt(accessory);
  const type = madeOf(row, hull.armour, armourType);

  if (position && !row.positions?.some((side) => side === position)) {
    yield error(
      'accessory-position',
      field,
      `${row.name} can go only at the ${row.positions?.join(' or ')}.`,
      ...(row.positions ?? []).map((side) =>
        cure<Hull>(`Move it to the ${side}`, (draft) => (own(draft).position = side)),
      ),
    );
  }
  const first = hull.accessories.find(
    (other) => other.part === part && fittedAt(other) === position,
  );
  if (!row.repeats && (count > 1 || first !== accessory)) {
    const free = row.positions?.find((side) =>
      hull.accessories.every((other) => other.part !== part || fittedAt(other) !== side),
    );
    yield error(
      'only-one',
      field,
      `${row.name} can be bought only once${position ? ` for the ${position}` : ''}.`,
      first === accessory && cure('Keep one', (draft) => (own(draft).count = 1)),
      free && cure(`Move it to the ${free}`, (draft) => (own(draft).position = free)),
      removeAccessory(accessory),
    );
  }
  const unmatched = row.armourType === 'matching' && !wears(hull.armour, type);
  if (
    !type.origin &&
    (unmatched || (row.armourType === 'chosen' && armourType && type.layer !== 'plastic'))
  ) {
    yield error(
      'matching',
      field,
      `${row.name} must be of ${unmatched ? 'a type of armour that the vehicle wears' : 'plastic'}.`,
      cure('Match the armour', (draft) => delete own(draft).armourType),
    );
  } else if (row.per === 'point' && count > mostPoints(row, type)) {
    const most = mostPoints(row, type);
    yield error(
      'piece-weight',
      field,
      `${row.name} may weigh ${row.maxWeight} lb: ${most} points of ${type.name.toLowerCase()}, not ${count}.`,
      most > 0 && cure(`Cut it to ${most} points`, (draft) => (own(draft).count = most)),
      removeAccessory(accessory),
    );
  }
}

export function* checkFittings(
  design: Wheeled,
  hull: Wheeled | Sidecar,
  body: Body,
): Generator<Finding<Hull>> {
  for (const accessory of hull.accessories) {
    const row = accessoryRow(accessory.part);
    // One that the body cannot have at all is reported as such.
    if (!body.accessories.includes(row)) continue;
    const missing = lack(design, hull, body, accessory);
    if (missing) {
      yield error(
        'unsuited',
        `accessory.${accessory.key}`,
        `${row.name} ${missing}.`,
        removeAccessory(accessory),
      );
    }
    if (OWN_ROWS.has(row)) yield* checkFitting(hull, accessory);
  }
}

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
  for (const weapon of weaponsAt(hull, 'top')) {
    const message = `A convertible hardtop cannot carry the ${weaponRow(weapon.part).name}.`;
    yield error('hardtop', `weapon.${weapon.key}`, message, moveCure(weapon, 'front', 'it'));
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
