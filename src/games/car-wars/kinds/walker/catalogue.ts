import banned from '@data/car-wars/walker/banned.json';
import frames from '@data/car-wars/walker/frames.json';
import plants from '@data/car-wars/walker/plants.json';
import { withId } from '@/core/catalogue';
import type { Catalogue } from '@/games/car-wars/design/body';
import {
  ACCESSORIES,
  BLANK_ACCESSORY,
  BLANK_PLANT,
  lookup,
  MOUNTS,
} from '@/games/car-wars/design/catalogue';
import { PLANT_OPTIONS, VEHICLE_ACCESSORIES } from '@/games/car-wars/design/options';
import type { MountRow, PlantRow, Row } from '@/games/car-wars/design/rows';
import type { FrameId } from './schema';

export interface Frame {
  id: FrameId;
  name: string;
  cost: number;
  weight: number;
  load: number;
  spaces: number;
  armourCost: number;
  armourWeight: number;
  legDp: number;
  largestMount: number;
  /** In inches, as are the next two. */
  height: number;
  weaponHeight: number;
  counter: number;
  hc: number;
}

const BANS = {
  handling: 'nothing that alters handling works on a walker',
  speed: 'nothing that alters top speed or acceleration works on a walker',
  wheels: 'a walker has no wheels',
  engine: 'it does not fit a truck engine',
  jump: 'a walker cannot jump',
  frame: 'a walker’s frame may not be modified',
  ram: 'a walker may not ram, nor its frame be modified',
};

interface BannedRow extends Row {
  ban: keyof typeof BANS;
  /** The walker rules say so themselves. */
  stated?: boolean;
}

/** A truck plant's load beyond this gives a walker its power factors. */
export const TRUCK_LOAD_OFFSET = 10_000;

export const FRAMES = frames as Frame[];
export const BANNED = banned as BannedRow[];
export const PLANTS = plants.map(({ maxLoad, ...row }) => ({
  ...row,
  powerFactors: maxLoad - TRUCK_LOAD_OFFSET,
})) as PlantRow[];

/** A pintle mount needs a sunroof, which would modify the frame. */
export function takesMount({ type, builtIn }: MountRow): boolean {
  return type !== 'pintle-mount' && !builtIn;
}

export const WALKER_MOUNTS: MountRow[] = MOUNTS.filter(takesMount);

export function frameRow(id: FrameId): Frame {
  return withId(FRAMES, id);
}

const bannedRows = BANNED.map((row) => ({ ...BLANK_ACCESSORY, ...row }));

export const walkerCatalogue: Catalogue = {
  plantRow: lookup(PLANTS, BLANK_PLANT),
  accessoryRow: lookup([...ACCESSORIES, ...bannedRows], BLANK_ACCESSORY),
  plants: PLANTS,
  mounts: WALKER_MOUNTS,
  accessories: VEHICLE_ACCESSORIES,
  banned: BANNED,
  banRuling: 'walker-bans',
  plantOptions: ({ kind }) => PLANT_OPTIONS[kind],
  banOf(id) {
    const row = BANNED.find((candidate) => candidate.id === id);
    return row && `${BANS[row.ban]}${row.stated ? '' : ' (suggested reading)'}`;
  },
};

export const { accessoryRow, plantRow } = walkerCatalogue;
