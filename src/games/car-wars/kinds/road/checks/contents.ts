import { error, warning } from '@/core/findings';
import { counted, figure } from '@/core/format';
import { range, sum, sumBy } from '@/core/numbers';
import type { Body } from '@/games/car-wars/design/body';
import { gearRow, mountRow, weaponRow } from '@/games/car-wars/design/catalogue';
import {
  cureOn,
  moveCure,
  ofHull,
  removeAccessory,
  setCure,
  type Findings,
} from '@/games/car-wars/design/checks/finding';
import { fieldIn } from '@/games/car-wars/design/derive';
import { addAccessory, removeMount } from '@/games/car-wars/design/edits';
import { fittedTo } from '@/games/car-wars/design/hand-weapons';
import { crewLabel, mountLabel } from '@/games/car-wars/design/labels';
import { pointsWithinWeight, pointsAt } from '@/games/car-wars/design/armour';
import { has, weaponsAt } from '@/games/car-wars/design/room';
import type { Accessory, CrewMember, Hull, Mount } from '@/games/car-wars/design/schema';
import { facingAt, HALVES, wallsOn, type Facing } from '@/games/car-wars/design/terms';
import { HARDTOP_POINTS, hasHitch, madeOf, type RoadFigures, type RoadHull } from '../body';
import { accessoryRow, EQUIPMENT } from '../catalogue';
import type { RoadVehicle } from '../schema';
import { axlesOf, wears } from '../wheels';
import { checkWheels } from './wheels';

const FRONT_GUARDS = ['brushcutter', 'ramplate', 'fake-ramplate'];

/** Where an accessory is: as chosen, or else its usual place. */
export function fittedAt({ part, position }: Accessory): Accessory['position'] {
  const { positions } = accessoryRow(part);
  return positions && (position ?? positions[0]);
}

/** Whether these mounts leave the roof clear, or one half of a long one. */
function hasFreeRoof({ locations }: Body, mounts: readonly Mount[]): boolean {
  const taken = mounts.filter(({ position }) => facingAt(position) === 'top');
  return taken.length < Math.max(1, wallsOn(locations, { facing: 'top' }).length);
}

/** What an accessory needs of the vehicle and does not have, as the end of a sentence. */
function lack(
  design: RoadVehicle,
  { wheelsets }: RoadHull,
  { hull, body }: RoadHull,
  accessory: Accessory,
): string | false {
  const row = accessoryRow(accessory.part);
  const plant = design.plant && body.plantRow(design.plant.part);
  if (row.needsPlant && row.needsPlant !== plant?.kind)
    return `needs ${row.needsPlant === 'gas' ? 'a gas engine' : 'an electric plant'}`;
  if (row.onHitch) return !hasHitch(hull) && 'needs a hitch';
  if (row.holds) {
    if (!hasFreeRoof(body, hull.mounts)) return 'cannot share the roof with a mount';
    if (hull.accessories.find(({ part }) => accessoryRow(part).holds) !== accessory)
      return 'is a second carrier';
    const most = body.sideLimit;
    return row.holds > most && `is too large: the limit here is ${counted(most, 'space')}`;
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

function* checkFitting(hull: Hull, accessory: Accessory): Findings {
  const { key, part, count, armourType } = accessory;
  const [row, field, position] = [accessoryRow(part), `accessory.${key}`, fittedAt(accessory)];
  const { name, positions = [] } = row;
  const moveTo = (facing: Facing) =>
    setCure(accessory, `Move it to the ${facing}`, { position: facing });
  const remove = removeAccessory(hull, accessory);

  if (position && !positions.some((facing) => facing === position)) {
    const message = `${name} can go only at the ${positions.join(' or ')}.`;
    yield error('accessory-position', field, message, ...positions.map(moveTo));
  }
  const firstAt = (at: Accessory['position']) =>
    hull.accessories.find((other) => other.part === part && fittedAt(other) === at);
  const isFirst = firstAt(position) === accessory;
  if (!row.repeats && (count > 1 || !isFirst)) {
    const message = `${name} can be bought only once${position ? ` for the ${position}` : ''}.`;
    const keep = isFirst && setCure(accessory, 'Keep one', { count: 1 });
    const free = positions.find((facing) => !firstAt(facing));
    yield error('only-one', field, message, keep, free && moveTo(free), remove);
  }
  const type = madeOf(row, hull.armour, armourType);
  const most = pointsWithinWeight(row, type);
  const unmatched = row.armourType === 'matching' && !wears(hull.armour, type);
  const notPlastic = row.armourType === 'chosen' && armourType && type.layer !== 'plastic';
  if (!type.origin && (unmatched || notPlastic)) {
    const message = `${name} must be of ${unmatched ? 'a type of armour that the vehicle wears' : 'plastic'}.`;
    const match = cureOn(accessory, 'Match the armour', (draft) => delete draft.armourType);
    yield error('matching', field, message, match);
  } else if (row.per === 'point' && count > most) {
    const message = `${name} may weigh ${row.maxWeight} lb: ${most} points of ${type.name.toLowerCase()}, not ${count}.`;
    const cut = most > 0 && setCure(accessory, `Cut it to ${most} points`, { count: most });
    yield error('piece-weight', field, message, cut, remove);
  }
}

function* checkFittings(
  { hull, body }: RoadHull,
  lacking: (accessory: Accessory, id: string) => string | false,
): Findings {
  for (const accessory of hull.accessories) {
    const row = accessoryRow(accessory.part);
    // One that the body cannot have at all is reported as such.
    if (!body.accessories.includes(row)) continue;
    const missing = lacking(accessory, row.id);
    if (missing) {
      const remove = removeAccessory(hull, accessory);
      yield error('unsuited', `accessory.${accessory.key}`, `${row.name} ${missing}.`, remove);
    }
    if (EQUIPMENT.includes(row)) yield* checkFitting(hull, accessory);
  }
}

function* checkHardtop(hull: Hull): Findings {
  const plastic = pointsAt(hull.armour, 'plastic', 'top');
  if (hull.armour.metal.top || plastic > HARDTOP_POINTS) {
    const message = `A convertible hardtop takes at most ${HARDTOP_POINTS} points of top armour, all plastic.`;
    const cut = cureOn(hull.armour, 'Cut the top armour to that', (draft) => {
      draft.metal.top = 0;
      draft.plastic.top = Math.min(plastic, HARDTOP_POINTS);
    });
    yield error('hardtop', 'armour', message, cut);
  }
  for (const weapon of weaponsAt(hull, 'top')) {
    const message = `A convertible hardtop cannot carry the ${weaponRow(weapon.part).name}.`;
    yield error('hardtop', `weapon.${weapon.key}`, message, moveCure(weapon, 'front', 'it'));
  }
}

/** A pintle mount is fired through an open roof, and no other top mount can stand on one. */
function* checkRoof({ hull, body }: RoadHull): Findings {
  const closed = hull.mounts.filter(({ part }) => mountRow(part).type !== 'pintle-mount');
  const opening = hull.accessories.find(
    ({ part }) => part === 'sunroof' || part === 'convertible-hardtop',
  );
  for (const mount of hull.mounts.filter(({ position }) => facingAt(position) === 'top')) {
    const [field, label] = [`mount.${mount.key}`, mountLabel(mount)];
    const remove = cureOn(hull, `Remove the ${label}`, (draft) => removeMount(draft, mount.key));
    if (!closed.includes(mount) && !opening) {
      const message = 'A pintle mount needs a sunroof or a convertible hardtop.';
      const add = cureOn(hull, 'Add a sunroof', (draft) => addAccessory(draft, 'sunroof'));
      yield error('roof', field, message, add, remove);
    } else if (closed.includes(mount) && opening && !hasFreeRoof(body, closed)) {
      const name = accessoryRow(opening.part).name.toLowerCase();
      const message = `The ${name} leaves no room for the ${label}.`;
      yield error('roof', field, message, removeAccessory(hull, opening, `the ${name}`), remove);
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
function* checkHandGear(design: RoadVehicle, { id, hull: { crew } }: RoadHull): Findings {
  for (const member of design.weighGear ? [] : crew) {
    const bulk = bulkOf(member);
    if (bulk <= GRENADE_EQUIVALENTS) continue;
    const message = `${crewLabel(crew, member)} carries ${figure(bulk)} grenade equivalents of gear, and has room for ${GRENADE_EQUIVALENTS}.`;
    const weigh = setCure(design, 'Weigh hand gear instead', { weighGear: true });
    yield error('hand-gear', fieldIn(id, `crew.${member.key}`), message, weigh);
  }
}

function* checkAntiTankGuns({ weapons }: Hull): Findings {
  for (const weapon of weapons) {
    if (weapon.part !== 'anti-tank-gun' || HALVES.some((end) => end === weapon.place)) continue;
    const message = `Later rules allow an ${weaponRow(weapon.part).name} only at the front or back (suggested reading).`;
    const moves = HALVES.map((end) => moveCure(weapon, end, 'it'));
    yield warning('anti-tank-gun', `weapon.${weapon.key}`, message, ...moves);
  }
}

/** Every hull of a vehicle on tyres. `ownLack` is as `lack`, by the rules of its kind. */
export function* checkRoad<Design extends RoadVehicle>(
  design: Design,
  { hulls }: RoadFigures,
  ownLack: (design: Design, id: string, hull: RoadHull) => string | false,
): Findings {
  for (const each of hulls) {
    const lacking = (accessory: Accessory, id: string) =>
      ownLack(design, id, each) || lack(design, hulls[0], each, accessory);
    yield* ofHull(each.id, [
      ...checkWheels(each),
      ...checkFittings(each, lacking),
      ...checkRoof(each),
      ...checkAntiTankGuns(each.hull),
    ]);
    yield* checkHandGear(design, each);
  }
}
