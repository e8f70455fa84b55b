import { cure, error, warning, type Finding } from '@/core/findings';
import { counted, figure } from '@/core/format';
import { range, sum, sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import type { Body } from '@/games/car-wars/design/body';
import { gearRow, mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { removeAccessory } from '@/games/car-wars/design/checks/equipment';
import { moveCure, ofHull } from '@/games/car-wars/design/checks/finding';
import {
  fieldIn,
  type HullFigures,
  type HullId,
  type VehicleFigures,
} from '@/games/car-wars/design/derive';
import { addAccessory, removeMount } from '@/games/car-wars/design/edits';
import { fittedTo } from '@/games/car-wars/design/hand-weapons';
import { crewLabel, mountLabel } from '@/games/car-wars/design/labels';
import { pointsWithinWeight, pointsAt } from '@/games/car-wars/design/armour';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { Accessory, CrewMember, Hull, Mount } from '@/games/car-wars/design/schema';
import { facingAt, HALVES, wallsOn } from '@/games/car-wars/design/terms';
import { HARDTOP_POINTS, has, madeOf } from '../body';
import { accessoryRow, EQUIPMENT, type EquipmentRow } from '../catalogue';
import type { RoadVehicle } from '../schema';
import { axlesOf, wears, type Wheelset } from '../wheels';

const OWN_ROWS = new Set<EquipmentRow>(EQUIPMENT);
const FRONT_GUARDS = ['brushcutter', 'ramplate', 'fake-ramplate'];

/** Where an accessory is: as chosen, or else its usual place. */
export function fittedAt({ part, position }: Accessory): Accessory['position'] {
  const { positions } = accessoryRow(part);
  return positions && (position ?? positions[0]);
}

/** A vehicle as its kind has put it together. */
export interface Running {
  design: RoadVehicle;
  wheelsets: Wheelset[];
  /** What an accessory lacks by its kind's own rules, as the end of a sentence. */
  lacks?: (id: string, hull: HullFigures) => string | false;
}

/** Whether these mounts leave the roof clear, or one half of a long one. */
function hasFreeRoof({ locations }: Body, mounts: readonly Mount[]): boolean {
  const taken = mounts.filter(({ position }) => facingAt(position) === 'top');
  return taken.length < Math.max(1, wallsOn(locations, { facing: 'top' }).length);
}

/** What an accessory needs of the vehicle and does not have, as the end of a sentence. */
function lack(
  { design, wheelsets }: Running,
  { hull, body }: HullFigures,
  accessory: Accessory,
): string | false {
  const row = accessoryRow(accessory.part);
  if (
    row.needsPlant &&
    row.needsPlant !== (design.plant && body.plantRow(design.plant.part).kind)
  ) {
    return `needs ${row.needsPlant === 'gas' ? 'a gas engine' : 'an electric plant'}`;
  }
  if (row.onHitch)
    return !hull.accessories.some(({ part }) => accessoryRow(part).towLimit) && 'needs a hitch';
  if (row.holds) {
    if (!hasFreeRoof(body, hull.mounts)) return 'cannot share the roof with a mount';
    if (hull.accessories.find(({ part }) => accessoryRow(part).holds) !== accessory)
      return 'is a second carrier';
    return (
      row.holds > body.sideLimit &&
      `is too large: the limit here is ${counted(body.sideLimit, 'space')}`
    );
  }
  switch (row.id) {
    case 'heavy-duty-transmission':
      if (design.plant?.part === 'thundercat-plant') return 'cannot take a Thundercat’s power';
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
      const pairs = wheelsets
        .filter(({ axle, tyres }) => tyres > 1 && axle.guards.points > 0)
        .flatMap(axlesOf);
      return accessory.count > pairs.length && 'need a pair of wheelguards each';
    }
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

  if (position && !row.positions?.some((facing) => facing === position)) {
    yield error(
      'accessory-position',
      field,
      `${row.name} can go only at the ${row.positions?.join(' or ')}.`,
      ...(row.positions ?? []).map((facing) =>
        cure<Hull>(`Move it to the ${facing}`, (draft) => (own(draft).position = facing)),
      ),
    );
  }
  const first = hull.accessories.find(
    (other) => other.part === part && fittedAt(other) === position,
  );
  if (!row.repeats && (count > 1 || first !== accessory)) {
    const free = row.positions?.find((facing) =>
      hull.accessories.every((other) => other.part !== part || fittedAt(other) !== facing),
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
  } else if (row.per === 'point' && count > pointsWithinWeight(row, type)) {
    const most = pointsWithinWeight(row, type);
    yield error(
      'piece-weight',
      field,
      `${row.name} may weigh ${row.maxWeight} lb: ${most} points of ${type.name.toLowerCase()}, not ${count}.`,
      most > 0 && cure(`Cut it to ${most} points`, (draft) => (own(draft).count = most)),
      removeAccessory(accessory),
    );
  }
}

function* checkFittings(running: Running, figures: HullFigures): Generator<Finding<Hull>> {
  const { hull, body } = figures;
  for (const accessory of hull.accessories) {
    const row = accessoryRow(accessory.part);
    // One that the body cannot have at all is reported as such.
    if (!body.accessories.includes(row)) continue;
    const missing = running.lacks?.(row.id, figures) || lack(running, figures, accessory);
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
function* checkRoof({ hull, body }: HullFigures): Generator<Finding<Hull>> {
  const closed = hull.mounts.filter(({ part }) => mountRow(part).type !== 'pintle-mount');
  const opening = hull.accessories.find(
    ({ part }) => part === 'sunroof' || part === 'convertible-hardtop',
  );
  for (const mount of hull.mounts.filter(({ position }) => facingAt(position) === 'top')) {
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
    } else if (!pintle && opening && !hasFreeRoof(body, closed)) {
      const name = accessoryRow(opening.part).name.toLowerCase();
      const message = `The ${name} leaves no room for the ${mountLabel(mount)}.`;
      yield error('roof', field, message, removeAccessory(opening, `Remove the ${name}`), removal);
    }
  }
  if (has(hull, 'convertible-hardtop')) yield* checkHardtop(hull);
}

const GRENADE_EQUIVALENTS = 6;

/** What a battle vest carries within its own bulk, and how many of each. */
const VEST_POCKETS: [RegExp, number][] = [
  [/pistol$/, 1],
  [/knife$/, 1],
  [/-grenade$/, 2],
  [/clip$/, 2],
];

/** In grenade equivalents. */
function bulkOf({ gear }: CrewMember): number {
  const pieces = gear.flatMap((item) => {
    const { id, grenadeEquivalents = 0 } = gearRow(item.part);
    const options = fittedTo(item).map(({ row, count }) => ({
      id: row.id,
      bulk: row.bulkOn?.[id] ?? row.grenadeEquivalents,
      count: count * item.count,
    }));
    return [{ id, bulk: grenadeEquivalents, count: item.count }, ...options];
  });
  const vest = pieces.some(({ id }) => id.endsWith('battle-vest'));
  const pocketed = (vest ? VEST_POCKETS : []).flatMap(([kind, most]) =>
    pieces
      .filter(({ id }) => kind.test(id))
      .flatMap(({ bulk, count }) => range(1, Math.min(count, most)).map(() => bulk))
      .sort((a, b) => b - a)
      .slice(0, most),
  );
  return sumBy(pieces, ({ bulk, count }) => bulk * count) - sum(pocketed);
}
/** Gear that is not weighed is limited by its bulk. */
function* checkHandGear({ crew }: Hull, id: HullId): Generator<Finding<RoadVehicle>> {
  for (const member of crew) {
    const bulk = bulkOf(member);
    if (bulk <= GRENADE_EQUIVALENTS) continue;
    yield error(
      'hand-gear',
      fieldIn(id, `crew.${member.key}`),
      `${crewLabel(crew, member)} carries ${figure(bulk)} grenade equivalents of gear, and has room for ${GRENADE_EQUIVALENTS}.`,
      cure('Weigh hand gear instead', (draft) => (draft.weighGear = true)),
    );
  }
}

function* checkAntiTankGuns({ weapons }: Hull): Generator<Finding<Hull>> {
  for (const weapon of weapons) {
    if (weapon.part !== 'anti-tank-gun' || weapon.place === 'front' || weapon.place === 'back')
      continue;
    const message = `Later rules allow an ${weaponRow(weapon.part).name} only at the front or back (suggested reading).`;
    yield warning(
      'anti-tank-gun',
      `weapon.${weapon.key}`,
      message,
      ...HALVES.map((end) => moveCure(weapon, end, 'it')),
    );
  }
}

/** What every hull of a vehicle on tyres holds. */
export function* checkContents(
  running: Running,
  { hulls }: VehicleFigures,
): Generator<Finding<RoadVehicle>> {
  for (const figures of hulls) {
    const { id, hull } = figures;
    yield* ofHull(id, [
      ...checkFittings(running, figures),
      ...checkRoof(figures),
      ...checkAntiTankGuns(hull),
    ]);
    if (!running.design.weighGear) yield* checkHandGear(hull, id);
  }
}
