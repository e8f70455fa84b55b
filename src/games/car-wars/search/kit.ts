import type { Example } from '@/core/game';
import type { Body } from '@/games/car-wars/design/body';
import type { Row } from '@/games/car-wars/design/rows';
import type { Vehicle } from '@/games/car-wars/design/schema';
import type { Duel } from '@/core/duel';

export const STYLE_IDS = ['gunship', 'turret', 'rammer', 'dropper', 'hunter'] as const;
export type StyleId = (typeof STYLE_IDS)[number];

/** A way to fight. Its driver is told nothing of it, and reads its tactics from the design. */
interface FightingStyle {
  name: string;
  /** For a player who is choosing one. */
  text: string;
  /** The shooting match that is most like its fights. */
  approach: Duel['approach'];
  /** Whether its main weapon bears all round. Absent, it may or may not. */
  allRound?: boolean;
}

export const FIGHTING_STYLES: Readonly<Record<StyleId, FightingStyle>> = {
  gunship: {
    name: 'Gunship',
    text: 'Heavy guns, brought to bear by steering',
    approach: 'head-on',
    allRound: false,
  },
  turret: {
    name: 'Turret',
    text: 'A weapon that bears all round',
    approach: 'circling',
    allRound: true,
  },
  rammer: { name: 'Rammer', text: 'A ramplate on a thick front', approach: 'head-on' },
  dropper: {
    name: 'Dropper',
    text: 'Mines, spikes or burning oil for a pursuer',
    approach: 'circling',
  },
  hunter: {
    name: 'Tyre or leg hunter',
    text: 'Fire that is accurate enough to cripple',
    approach: 'circling',
  },
};

/** Whether a brief lets a part be bought. */
export type Allowed = (row: Row) => boolean;

/** A change to a design. A method's type, so that any kind's can stand where a vehicle's is asked for. */
export type Fitting<Design> = { fit(draft: Design): void }['fit'];

/** Every mix of some things, from none to all. */
export function mixesOf<Thing>(things: readonly Thing[]): Thing[][] {
  return things.reduce<Thing[][]>(
    (mixes, thing) => [...mixes, ...mixes.map((mix) => [...mix, thing])],
    [[]],
  );
}

/** All that the search knows of a kind of vehicle, besides its rules. */
export interface SearchKit<Design extends Vehicle> {
  stock: readonly Example<Design>[];
  /** Those that suit it. */
  styles: readonly StyleId[];
  /** The top speed that it must reach unless a brief names one, in mph. */
  leastSpeed?: number;
  /** Far quicker than deriving the design. */
  bodyOf(design: Design): Body;
  /** Each body that it may buy, plainest first. */
  bodies(allowed: Allowed): Fitting<Design>[];
  /** Ways to shape a body, from leaving it plain. */
  bodywork?(allowed: Allowed): Fitting<Design>[];
  /** The accessories that help it steer, in the order in which they are worth buying. */
  handlingAids?: readonly string[];
  /** The fields of a design that are kept with its body. */
  bodyFields: readonly string[];
  /** Its own that are kept with its crew. */
  crewFields: readonly string[];
  /** What it moves on, where that is bought apart from the body. */
  runningGear?: {
    name: string;
    fields: readonly string[];
    /** Plainest first. */
    choices(allowed: Allowed): Fitting<Design>[];
    armour: Fitting<Design>;
  };
  /** The armour that it may give a location apart from the walls, against that of a side. */
  apartShares: number[];
}
