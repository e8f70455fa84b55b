import type { Body } from '@/games/car-wars/design/body';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { lacksLaserBattery } from '@/games/car-wars/design/checks/vehicle';
import { weightOn, type VehicleFigures } from '@/games/car-wars/design/derive';
import {
  addAccessory,
  addCrew,
  addLink,
  addWeapon,
  manCupola,
  newKey,
  putWeapon,
  setOption,
} from '@/games/car-wars/design/edits';
import { canFire } from '@/games/car-wars/design/firepower';
import { weightLimit, type Goals } from '@/games/car-wars/design/fit-armour';
import { mostAt, pointsAt } from '@/games/car-wars/design/armour';
import { isCupola, SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { CREW_SEAT, isEmptyCupola, mountAt } from '@/games/car-wars/design/room';
import {
  limits,
  partSchemas,
  type Armour,
  type Hull,
  type Weapon,
} from '@/games/car-wars/design/schema';
import { stripped } from '@/games/car-wars/design/spread';
import type { Layer, Location } from '@/games/car-wars/design/terms';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS, type Searched } from '@/games/car-wars/kinds/search';
import { foundationOf, goalsOf, isGuided, keeps, type Brief } from './brief';
import type { Sketch, Station } from './choices';

const POD_ARMOUR = 10;

/** The place for weapons of this size, in the smallest mount that holds them. */
function placeFor(hull: Hull, body: Body, [position, type]: Station, spaces: number) {
  if (!type) return position;
  if (mountAt(hull, position)) return undefined;
  const row = body.mounts.find(
    (mount) => mount.type === type && mount.capacity >= spaces + (isCupola(mount) ? CREW_SEAT : 0),
  );
  if (!row || row.capacity > body.largestMount(row)) return undefined;
  const key = newKey(hull);
  const armour = { points: row.ownArmour ? POD_ARMOUR : 0 };
  hull.mounts.push(partSchemas.mount.parse({ key, part: row.id, position, armour }));
  return key;
}

/**
 * Puts a group of like weapons at each station, to fire as one. Returns the weapon that is aimed,
 * or nothing if the body has no such stations free.
 */
function arm(hull: Hull, body: Body, weapon: Weapon, layout: Station[], magazines: number) {
  const { count } = weapon;
  const groups: Weapon[] = [];
  for (const station of layout) {
    const place = placeFor(hull, body, station, count * weaponRow(weapon.part).spaces);
    if (place === undefined) return undefined;
    const group = putWeapon(hull, { ...weapon, place });
    if (group.ammo.length > 0 && magazines > 0) setOption(group, 'extra-magazine', magazines);
    groups.push(group);
  }

  const guided = isGuided(weapon);
  if (count * layout.length > 1) {
    // Pods that face one way are aimed together as they are, and guided rockets need no aiming.
    const smart = layout.length > 1 && !guided && layout.some(([, type]) => type !== 'ewp');
    const keys = groups.map(({ key }) => key);
    addLink(hull, keys, smart);
  }
  if (!guided) return groups[0];
  const options = { 'laser-guidance-link': 1 };
  return putWeapon(hull, { part: 'targeting-laser', place: groups[0]?.place, options });
}

/** The points that every location must have. */
export const LEAST_ARMOUR = 5;
/** Metal any thinner at the front is not worth the bookkeeping. */
const LEAST_METAL = 4;
/** The points to a share by which a spread is priced: enough that rounding does not tell. */
const SAMPLE = 100;
/** Only mines and a roll show the underbody. */
const SHARES = { back: 0.9, left: 1, right: 1, underbody: 0.45 };

type ByLocation = (location: Location) => number;

/**
 * All the armour that a bare vehicle can carry and pay for, or nothing if a location would be thin.
 * Fit armour goes point by point, which is too slow for thousands of candidates.
 */
function sketchedArmour(bare: VehicleFigures, sketch: Sketch, goals: Goals): Armour | undefined {
  const [main] = bare.hulls;
  const { body } = main;
  const spareLoad = body.load - weightOn(bare, main);
  const spareWeight = Math.min(spareLoad, weightLimit(bare.drive, goals) - bare.weight);
  const spareCost = (goals.budget ?? Infinity) - bare.cost;
  const none = stripped(main.hull.armour);
  const armour = { ...none };
  const shareOf: ByLocation = ({ facing, apart }) => {
    if (apart) return sketch.apartShare;
    if (facing === 'front') return sketch.frontShare;
    return facing === 'top' ? sketch.topShare : SHARES[facing];
  };

  const layerOf = (layer: Layer, pointsFor: ByLocation) => {
    const points = { ...none[layer] };
    for (const at of body.locations) {
      points[at.id] = Math.min(pointsFor(at), mostAt(body, layer, at.id), limits.points.max);
    }
    return points;
  };
  /** How many times a layer fits into what is left. */
  const room = (layer: Layer, points: Armour[Layer]) => {
    const used = body.armourPrice(armour);
    const { cost, weight } = body.armourPrice({ ...none, [layer]: points });
    return Math.min((spareWeight - used.weight) / weight, (spareCost - used.cost) / cost);
  };
  /** Adds a portion of all that would fit, spread as given. */
  const add = (layer: Layer, spread: ByLocation, portion = 1) => {
    const sample = layerOf(layer, (at) => Math.round(SAMPLE * spread(at)));
    const unit = SAMPLE * portion * Math.max(0, room(layer, sample));
    const had = (at: Location) => pointsAt(armour, layer, at.id);
    armour[layer] = layerOf(layer, (at) => had(at) + Math.floor(unit * spread(at)));
  };

  if (sketch.metalShare > 0) {
    add('metal', shareOf, sketch.metalShare);
    if (pointsAt(armour, 'metal', 'front') < LEAST_METAL) return undefined;
  }
  armour.plastic = layerOf('plastic', ({ id }) =>
    Math.max(0, LEAST_ARMOUR - pointsAt(armour, 'metal', id)),
  );
  const least = body.armourPrice(armour);
  if (least.weight > spareWeight || least.cost > spareCost) return undefined;
  add('plastic', shareOf);
  add('plastic', ({ id }) => Number(id === 'front'));
  return armour;
}

/** What stands in for a single-weapon computer where a smart link joins several positions. */
const GENERAL_COMPUTERS: Record<string, string> = {
  'single-weapon-computer': 'targeting-computer',
  'hi-res-single-weapon-computer': 'hi-res-computer',
  cyberlink: 'hi-res-computer',
};

/** Seats a crew, and gives each weapon in turn to someone who is free, with their computer. */
function man(design: Searched, sketch: Sketch, aimed: readonly Weapon[]): void {
  if (design.crew.length === 0) addCrew(design, 'driver');
  if (sketch.gunner) addCrew(design, 'gunner');
  for (const mount of design.mounts) if (isEmptyCupola(design, mount)) manCupola(design, mount.key);
  const free = design.crew.toReversed();
  const computers = [sketch.mainComputer, sketch.secondComputer];
  for (const weapon of aimed) {
    const index = free.findIndex((member) => canFire(design, member, weapon));
    const [member] = index < 0 ? [] : free.splice(index, 1);
    const wanted = member && computers.shift();
    if (!member || !wanted) continue;
    const spread = design.links.some(({ smart, weapons }) => smart && weapons.includes(weapon.key));
    const computer = (spread && GENERAL_COMPUTERS[wanted]) || wanted;
    member.options.push(computer);
    if (SINGLE_WEAPON_COMPUTERS.includes(computer)) member.aims = weapon.key;
  }
  for (const member of design.crew) {
    if (sketch.suit) member.gear.push({ part: sketch.suit, count: 1 });
  }
}

function equip(design: Searched, body: Body, sketch: Sketch): void {
  const lacks = (part: string) => design.accessories.every((each) => each.part !== part);
  if (lacksLaserBattery(design, body)) addAccessory(design, 'laser-battery');
  for (const part of [sketch.ram, ...sketch.handlingAids, sketch.extinguisher]) {
    if (part && lacks(part)) addAccessory(design, part);
  }
  if (sketch.drop && design.weapons.every(({ part }) => part !== sketch.drop)) {
    addWeapon(design, sketch.drop, 'back');
  }
  design.crewArmour.points ||= sketch.crewPlating;
  design.plant.componentArmour.points ||= sketch.plantPlating;
}

/** The design that a sketch stands for, without its armour. It may be far from legal. */
export function buildBare(brief: Brief, sketch: Sketch): Searched | undefined {
  const design = structuredClone(foundationOf(brief));
  sketch.body(design);
  sketch.bodywork(design);
  sketch.plant(design);
  if (!keeps(brief, 'armour')) {
    design.armour.plasticType = sketch.plasticType;
    if (sketch.metalShare > 0) design.armour.metalType = sketch.metalType;
  }
  sketch.runningGear(design);
  sketch.gearArmour(design);

  const body = KITS[brief.kind].bodyOf(design);
  const aimed = design.weapons.filter(({ part }) => weaponRow(part).toHit);
  for (const role of ['main', 'second'] as const) {
    if (!sketch[role]) continue;
    const weapon = { ...sketch[role], count: sketch[`${role}Count`] };
    const magazines = role === 'main' ? sketch.magazines : 0;
    const lead = arm(design, body, weapon, sketch[`${role}Layout`], magazines);
    if (!lead) return undefined;
    aimed.push(lead);
  }
  if (!keeps(brief, 'crew')) man(design, sketch, aimed);
  equip(design, body, sketch);
  return design;
}

/** The whole design, if it has the room, the power and the money. The checks have yet to see it. */
export function build(brief: Brief, sketch: Sketch): Searched | undefined {
  const design = buildBare(brief, sketch);
  if (!design) return undefined;
  const bare = RULES[brief.kind].derive(design);
  const goals = { ...goalsOf(brief), acceleration: sketch.acceleration };
  if (bare.hulls[0].spaces > bare.body.spaces || bare.cost > goals.budget) return undefined;
  if (bare.weight > weightLimit(bare.drive, goals)) return undefined;
  if (keeps(brief, 'armour')) return design;
  const armour = sketchedArmour(bare, sketch, goals);
  return armour && { ...design, armour };
}
