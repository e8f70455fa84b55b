import { produce } from 'immer';
import type { Game } from '@/core/game';
import { totalsOf, type SavedTotals } from '../../totals';
import { RULE_SET_OF } from '../step';
import { designTo3 } from './designs';

// Formats 1 and 2 recorded no totals. Their Car Wars figures left out hand weapons' ammunition, and
// some of the spaces that component armour, insulators and concealment cover. What a design came to
// then is a sum of designs that the corrections do not touch.

interface Plated {
  componentArmour: { points: number };
}

interface Hull {
  crew: { gear: { part: unknown }[] }[];
  weapons: (Plated & { options: Record<string, number> })[];
}

interface Vehicle extends Hull {
  plant: Plated & { options: string[] };
  accessories: { withPlant: boolean }[];
  sidecar?: Hull;
}

const INSULATOR = 'fire-retardant-insulator';
/** Part of the plant's own size, so always covered. */
const CELLS = 'extra-power-cells';
const SUMS = ['Cost', 'Weight', 'Spaces'];

/** The cost and weight of each hand weapon that was bought empty. */
const EMPTY: Readonly<Record<string, [cost: number, weight: number]>> = {
  'anti-vehicular-rifle': [600, 25],
  'heavy-anti-vehicular-rifle': [800, 30],
  'assault-rifle': [400, 12],
  bazooka: [1500, 20],
  'gauss-pistol': [500, 2],
  'gauss-rifle': [1500, 9],
  'hand-grenade-launcher': [300, 11],
  'gyroslugger-1-barrel': [1200, 14],
  'heavy-pistol': [100, 3],
  'light-pistol': [75, 1],
  'machine-pistol': [250, 5],
  'portable-flamethrower': [750, 50],
  'portable-micromissile-launcher': [900, 30],
  'portable-rocket-launcher': [800, 35],
  rifle: [120, 10],
  shotgun: [120, 8],
  'double-barreled-shotgun': [200, 12],
  'submachine-gun': [250, 9],
  'under-rifle-grenade-launcher': [200, 8],
  'under-rifle-gyroslugger': [1200, 8],
};

const hullsOf = (vehicle: Vehicle) => (vehicle.sidecar ? [vehicle, vehicle.sidecar] : [vehicle]);
const weaponsOf = (vehicle: Vehicle) => hullsOf(vehicle).flatMap(({ weapons }) => weapons);

function unload(vehicle: Vehicle): void {
  for (const item of hullsOf(vehicle).flatMap(({ crew }) => crew.flatMap(({ gear }) => gear))) {
    const [cost, weight] = EMPTY[item.part as string] ?? [];
    if (cost) item.part = { name: 'Empty', cost, weight };
  }
}

/** Each cover: how to take it off, and how to take off what it left out. */
const COVERS: Record<'itself' | 'leftOut', (vehicle: Vehicle) => void>[] = [
  {
    itself: ({ plant }) => void (plant.componentArmour.points = 0),
    leftOut(vehicle) {
      vehicle.plant.options = vehicle.plant.options.filter((id) => id === CELLS);
      vehicle.accessories = vehicle.accessories.filter(({ withPlant }) => withPlant);
    },
  },
  {
    itself: ({ plant }) => void (plant.options = plant.options.filter((id) => id !== INSULATOR)),
    leftOut(vehicle) {
      vehicle.plant.options = vehicle.plant.options.filter((id) => [CELLS, INSULATOR].includes(id));
      vehicle.accessories = [];
    },
  },
  {
    itself: (vehicle) => weaponsOf(vehicle).forEach(({ options }) => delete options.concealment),
    leftOut(vehicle) {
      for (const { componentArmour, options } of weaponsOf(vehicle)) {
        componentArmour.points = 0;
        Reflect.deleteProperty(options, INSULATOR);
      }
    },
  },
];

/** The vehicle with no cover, plus what each cover adds where there is nothing for it to leave out. */
function termsOf(vehicle: Vehicle): [sign: number, Vehicle][] {
  const changed = (from: Vehicle, changes: ((vehicle: Vehicle) => void)[]) =>
    produce(from, (draft) => changes.forEach((change) => change(draft)));
  const without = (covers: typeof COVERS) => [unload, ...covers.map(({ itself }) => itself)];
  return [
    [1, changed(vehicle, without(COVERS))],
    ...COVERS.flatMap((cover): [number, Vehicle][] => {
      const others = COVERS.filter((other) => other !== cover);
      const alone = changed(vehicle, [...without(others), cover.leftOut]);
      const bare = changed(alone, [cover.itself]);
      if (JSON.stringify(alone) === JSON.stringify(bare)) return [];
      return [
        [1, alone],
        [-1, bare],
      ];
    }),
  ];
}

/** The totals that may have changed, as a saved design of format 1 or 2 had them. */
export function formerTotals(game: Game, stored: unknown): SavedTotals {
  if (RULE_SET_OF[game.id] !== 'car-wars') return {};
  const sums: SavedTotals = {};
  try {
    for (const [sign, term] of termsOf(structuredClone(stored) as Vehicle)) {
      const totals = totalsOf({ game, design: game.schema.parse(designTo3(game.id, term)) });
      for (const label of SUMS) sums[label] = (sums[label] ?? 0) + sign * (totals[label] ?? 0);
    }
  } catch (failure) {
    // The app stored every field, so an entry that lacks some was written by hand and had no totals.
    if (failure instanceof TypeError) return {};
    throw failure;
  }
  return sums;
}
