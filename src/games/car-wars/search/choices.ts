import type { Recipe } from '@/core/findings';
import { range } from '@/core/numbers';
import { inBooks } from '@/games/car-wars/design/budget';
import {
  ammoFor,
  armourTypesOf,
  optionRow,
  weaponRow,
  WEAPONS,
} from '@/games/car-wars/design/catalogue';
import { setPlant } from '@/games/car-wars/design/edits';
import { COMPUTERS, isDropped } from '@/games/car-wars/design/options';
import { powerFactorsOf } from '@/games/car-wars/design/performance';
import type { AmmoRow, Row, WeaponRow } from '@/games/car-wars/design/rows';
import { partSchemas, type Weapon } from '@/games/car-wars/design/schema';
import {
  facingAt,
  isCorner,
  type Facing,
  type MountType,
  type Position,
} from '@/games/car-wars/design/terms';
import { roundOf } from '@/games/car-wars/fight/anatomy/rounds';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS, type Searched } from '@/games/car-wars/kinds/search';
import { foundationOf, goalsOf, isGuided, keeps, QUICK, type Brief } from './brief';
import { mixesOf, FIGHTING_STYLES, type Allowed, type StyleId } from './kit';

/** A duel has one enemy, so it would flatter a weapon that is spent on the first. */
const LEAST_SHOTS = 10;
/** Fights let them harm armour, for want of a source, but players buy them for pedestrians. */
const ANTI_PERSONNEL = ['flechette-gun', 'vehicular-shotgun'];

/** The dropped weapons that harm what runs over them. */
const DROPS = ['spikedropper', 'flaming-oil-jet', 'minedropper', 'spear-1000-minedropper'];
/** The hardest roll to hit with which what a machine stands on is worth aiming at. */
const ACCURATE = 7;

/** Where some weapons go: at a position on the body, or in a mount there. */
export type Station = readonly [position: Position, mount?: MountType];

/** A station on any body, by the way that it faces. */
type Post = readonly [facing: Facing, mount?: MountType];

const TURRET: Post[] = [['top', 'turret']];
const FRONT: Post[] = [['front']];
const BACK: Post[] = [['back']];
const flanks = (mount?: MountType): Post[] => [
  ['left', mount],
  ['right', mount],
];

/** The stations that one kind of weapon fills, all on one link. */
const LAYOUTS: Post[][] = [
  FRONT,
  BACK,
  [...FRONT, ...BACK],
  flanks(),
  flanks('ewp'),
  [...FRONT, ...flanks('ewp')],
  [['front', 'sponson']],
  flanks('sponson'),
  [['top', 'cupola']],
  TURRET,
  [...TURRET, ...FRONT],
  [...TURRET, ['front', 'sponson']],
  [...TURRET, ...flanks('sponson')],
];

const PLANT_OPTIONS = {
  electric: mixesOf(['platinum-catalysts', 'superconductors']),
  gas: [[], ['tubular-headers'], ['blueprinting', 'tubular-headers']],
};

/** One weapon, fully loaded, in each way that it can be had. */
function loadingsOf(row: WeaponRow, allowed: Allowed): Weapon[] {
  const { id: part, category, shots } = row;
  const offered = (id: string) => (allowed(optionRow(id)) ? [[], [id]] : [[]]);
  if (category === 'laser') {
    return offered('pulse').map(([id]) =>
      partSchemas.weapon.parse({ key: 1, part, options: id ? { [id]: 1 } : {} }),
    );
  }
  const guidance = category === 'rocket-launcher' ? offered('laser-guided') : [[]];
  // Other kinds cost more, and are for targets that a duel does not have.
  const isBetter = (ammo: AmmoRow) => ammo.damage !== row.damage || ammo.fireModifier;
  return ammoFor(row)
    .filter((ammo) => allowed(ammo) && (ammo.id === row.defaultAmmo || isBetter(ammo)))
    .flatMap(({ id }) => guidance.map((options) => ({ part: id, shots, options })))
    .map((ammo) => partSchemas.weapon.parse({ key: 1, part, ammo: [ammo] }));
}

function harmsVehicles(weapon: Weapon): boolean {
  const row = weaponRow(weapon.part);
  const { dice, harms } = roundOf(weapon, weapon.ammo[0]);
  return row.toHit !== undefined && !isDropped(row) && dice !== undefined && !harms;
}

function isAccurate(weapon: Weapon): boolean {
  return (weaponRow(weapon.part).toHit ?? Infinity) <= ACCURATE && !isGuided(weapon);
}

function isAllRound(layout: readonly Station[]): boolean {
  return layout.some(([position]) => position === 'top');
}

function listsFor(brief: Brief, style: StyleId) {
  const foundation = foundationOf(brief);
  const { body, hulls } = RULES[brief.kind].derive(foundation);
  const kit = KITS[brief.kind];
  const gear = keeps(brief, 'running-gear') ? undefined : kit.runningGear;
  const allowed = (row: Row) =>
    inBooks(foundation, row) &&
    (foundation.allowMilitary || !row.military) &&
    !brief.banned?.includes(row.id);
  const ids = (rows: readonly Row[]) => rows.filter(allowed).map(({ id }) => id);
  const unlessKept = <Choice>(part: string, choices: Choice[], none: Choice) =>
    keeps(brief, part) ? [none] : choices;
  const optional = (...parts: string[]) => [
    undefined,
    ...parts.filter((id) => !brief.banned?.includes(id)),
  ];
  const asItIs: Recipe<Searched> = () => {};

  const plants = body.plants
    .filter(allowed)
    .flatMap(({ id: part, kind }) =>
      PLANT_OPTIONS[kind].map((options) => partSchemas.plant.parse({ part, options })),
    )
    .filter(({ options }) => options.map(optionRow).every(allowed))
    .sort((a, b) => powerFactorsOf(body, a) - powerFactorsOf(body, b))
    .map(({ part, options }): Recipe<Searched> => (draft) => {
      setPlant(draft, body, part);
      draft.plant.options = [...options];
    });
  const weapons = WEAPONS.filter((row) => allowed(row) && !ANTI_PERSONNEL.includes(row.id))
    .flatMap((row) => loadingsOf(row, allowed))
    .filter(
      (weapon) => harmsVehicles(weapon) && weapon.ammo.every(({ shots }) => shots >= LEAST_SHOTS),
    );
  const mains = style === 'hunter' ? weapons.filter(isAccurate) : weapons;
  const isArmed = hulls.some(({ hull }) => hull.weapons.some(harmsVehicles));
  const stationAt = ([facing, type]: Post): Station | undefined => {
    const positions = type
      ? body.mounts
          .filter((row) => row.type === type && allowed(row))
          .flatMap((row) => body.mountPositions(row))
      : body.places;
    const position = positions.find((at) => !isCorner(at) && facingAt(at) === facing);
    return position && [position, type];
  };
  const layouts = LAYOUTS.map((posts) => posts.map(stationAt)).filter((layout) =>
    layout.every((station) => station !== undefined),
  );
  const computers = unlessKept('crew', [undefined, ...ids(COMPUTERS)], undefined);
  const aids = ids((kit.handlingAids ?? []).map(body.accessoryRow));
  const { allRound } = FIGHTING_STYLES[style];
  const { acceleration } = goalsOf(brief);

  return {
    body: unlessKept('body', kit.bodies(allowed), asItIs),
    bodywork: unlessKept('body', kit.bodywork?.(allowed) ?? [asItIs], asItIs),
    plant: unlessKept('plant', plants, asItIs),
    /** The least, which the armour must leave it. */
    acceleration: [acceleration, ...QUICK.filter((quicker) => quicker > acceleration)],
    runningGear: gear?.choices(allowed) ?? [asItIs],
    gearArmour: gear ? [asItIs, gear.armour] : [asItIs],
    main: [...(isArmed ? [undefined] : []), ...mains],
    mainLayout: layouts.filter((layout) => isAllRound(layout) === (allRound ?? isAllRound(layout))),
    mainCount: [1, 2, 3],
    magazines: [0, 1],
    second: [undefined, ...weapons],
    secondLayout: layouts.filter((layout) => allRound !== false || !isAllRound(layout)),
    secondCount: [1, 2],
    /** A weapon that is dropped behind. */
    drop: style === 'dropper' ? ids(DROPS.map(weaponRow)) : [undefined],
    ram: style === 'rammer' ? ids([body.accessoryRow('ramplate')]) : [undefined],
    handlingAids: range(0, aids.length).map((count) => aids.slice(0, count)),
    gunner: unlessKept('crew', [false, true], false),
    mainComputer: computers,
    secondComputer: computers,
    suit: unlessKept('crew', optional('body-armour', 'improved-body-armour'), undefined),
    /** Points of component armour. */
    crewPlating: unlessKept('crew', [0, 10], 0),
    plantPlating: unlessKept('plant', [0, 10], 0),
    extinguisher: optional('fire-extinguisher', 'improved-fire-extinguisher'),
    plasticType: ids(armourTypesOf('plastic')).filter((id) => !id.startsWith('radarproof')),
    metalType: ids(armourTypesOf('metal')),
    /** Of the armour's weight. */
    metalShare: [0, 0.35, 0.55, 0.75, 1],
    /** The armour of the front, the top and each location apart from the walls, against a side's. */
    frontShare: style === 'rammer' ? [1.5, 2, 2.5] : [1.15, 1.5, 2],
    topShare: [0.5, 0.75, 1, 1.25],
    apartShare: kit.apartShares,
  };
}

/** Each list runs from the plainest choice up, so that neighbours are alike. */
export type Choices = ReturnType<typeof listsFor>;

/** One of each choice. */
export type Sketch = { [Name in keyof Choices]: Choices[Name][number] };

/**
 * What there is to choose from. The `plainest` sketches are every body with every plant and, if none
 * is kept, the cheapest or the lightest of the smallest weapons. The search starts from these.
 */
export function choicesFor(brief: Brief, style: StyleId): { choices: Choices; plainest: Sketch[] } {
  const choices = listsFor(brief, style);
  const lists: [string, unknown[]][] = Object.entries(choices);
  if (lists.some(([, list]) => list.length === 0)) return { choices, plainest: [] };
  const size = (weapon?: Weapon) =>
    weapon ? weaponRow(weapon.part) : { spaces: 0, cost: 0, weight: 0 };
  const leastIn = (figure: 'cost' | 'weight') =>
    choices.main.reduce((a, b) =>
      (size(b).spaces - size(a).spaces || size(b)[figure] - size(a)[figure]) < 0 ? b : a,
    );
  const firsts = Object.fromEntries(lists.map(([name, [first]]) => [name, first])) as Sketch;
  const plainest = [...new Set([leastIn('weight'), leastIn('cost')])].flatMap((main) =>
    choices.body.flatMap((body) =>
      choices.plant.map((plant) => ({ ...firsts, main, body, plant })),
    ),
  );
  return { choices, plainest };
}
