import * as z from 'zod/mini';
import { validate } from '../../format';
import type { Json } from '../step';

// Format 1 played each machine alone. Here each joins a fight as format 2 would have stored it.
// Only what is read here is checked here: the fight is checked whole when it is opened.

interface Carrier {
  name: string;
  shared(): Json;
  /** A machine's state and dials. It may move the fight's turn on, or change what is shared. */
  adopt(state: unknown, design: unknown, fight: { turn: number; shared: Json }): Adopted;
}

type Adopted = Record<'state' | 'dials', Json>;

const walkerSchema = z.looseObject({
  turn: z.int(),
  speed: z.number(),
  status: z.int(),
  podsLost: z.array(z.int()),
  waiting: z.array(z.looseObject({ kind: z.string(), dice: z.optional(z.string()) })),
  thisTurn: z.object({
    speedChange: z.number(),
    twistChange: z.number(),
    asterisks: z.literal([0, 1, 2, 3]),
    legsRolled: z.array(z.string()),
  }),
});

const AIM_BY_ASTERISKS = [0, -3, -6, null] as const;

const carWars: Carrier = {
  name: 'Car Wars',
  shared: () => ({ phase: 1, weather: 'clear', ground: 'road', night: false, concussion: false }),
  adopt(stored, _design, fight) {
    const { turn, podsLost, waiting, thisTurn, ...kept } = validate(walkerSchema, stored);
    fight.turn = Math.max(fight.turn, turn);
    const state = {
      ...kept,
      stood: kept.speed === 0 && thisTurn.speedChange === 0,
      gone: podsLost.map(String),
      waiting: waiting.map(({ kind, dice, ...met }) => {
        if (kind === 'fall') return { roll: 'fall' };
        if (kind === 'buckle') return { roll: `buckle ${dice}` };
        return { roll: kind, trouble: { cause: 'hazard', status: kept.status, ...met } };
      }),
      ...{ untrained: [], automatic: [], lastTurn: {}, heat: [], fires: [], stunned: {} },
      painted: 0,
      thisTurn: {
        ...{ travelled: false, acted: [], fired: {}, ignition: 0, hcLost: 0 },
        speedChange: thisTurn.speedChange,
        twisted: Math.abs(thisTurn.twistChange),
        aim: AIM_BY_ASTERISKS[thisTurn.asterisks],
        rolled: thisTurn.legsRolled.map((leg) => `strain ${leg}`),
      },
      thisPhase: {
        moved: false,
        manoeuvred: false,
        difficulty: 0,
        damage: 0,
        crossed: [],
        had: {},
      },
    };
    const dials = {
      ...{ side: 'front', part: 'body', range: 4, smoke: 0, climb: 0, other: 0, targetSpeed: 0 },
      ...{ circumstances: [], loads: {}, hazard: 1 },
      hit: { side: 'front', part: 'body', kind: 'plain', damage: '', wear: 0 },
      collision: { type: 'headOn', side: 'left', weight: 5000, speed: 30, dp: 10 },
    };
    return { state, dials };
  },
};

const warbot: Carrier = {
  name: 'Splinter',
  shared: () => ({}),
  adopt(stored) {
    const old = validate(z.record(z.string(), z.unknown()), stored);
    return {
      state: { bots: old.bots ?? { 0: old }, acted: {} },
      dials: { unit: 0, shots: 6, kills: 1, dice: 1 },
    };
  },
};

const gear: Carrier = {
  name: 'Heavy Gear',
  shared: () => ({ weather: 0, initiativeEachTurn: true }),
  adopt(stored, design, fight) {
    const { turn, ...state } = validate(z.looseObject({ turn: z.int() }), stored);
    const { armour } = validate(z.object({ armour: z.int() }), design);
    fight.turn = Math.max(fight.turn, turn);
    const dials = {
      ...{ metres: 100, burst: 0, cover: 0, facing: 'front', defence: 4 },
      ...{ skill: 'Piloting', threshold: 4 },
      incoming: { damage: armour, total: 6, multiplier: 8, facing: 'front', qualities: [] },
    };
    return { state, dials };
  },
};

const CONDITIONS: Json = { havoc: 'basic', ecm: -2, cloak: -2, weather: 0, sensors: 0 };
const BENNIES = 3;

const date = z.optional(z.int());
const missileWalkerSchema = z.looseObject({
  /** Its own count, from 0, which dated its salvos. */
  turn: z.int(),
  conditions: z.record(z.string(), z.unknown()),
  salvos: z.array(z.looseObject({ launchedOn: date, cruisedOn: date })),
});
const crewSchema = z.object({ crew: z.array(z.object({ key: z.int(), wildCard: z.boolean() })) });

function stageOn(turn: number, launchedOn?: number, cruisedOn?: number): string {
  if (launchedOn === undefined) return 'spun up';
  if (launchedOn >= turn) return 'launched';
  if (cruisedOn === turn) return 'cruising';
  return launchedOn === turn - 1 ? 'ready to attack' : 'cruising, ready to attack';
}

/** The fight takes each condition that a referee had changed on any walker. */
const missileWalker: Carrier = {
  name: 'Savage Worlds',
  shared: () => ({ conditions: CONDITIONS, heatLimit: 5, ownCards: false, dealt: [] }),
  adopt(stored, design, fight) {
    const { turn, conditions, salvos, ...kept } = validate(missileWalkerSchema, stored);
    const wildCards = validate(crewSchema, design).crew.filter(({ wildCard }) => wildCard);
    const changed = Object.entries(conditions).filter(([name, set]) => set !== CONDITIONS[name]);
    fight.turn = Math.max(fight.turn, turn);
    fight.shared.conditions = {
      ...(fight.shared.conditions as Json),
      ...Object.fromEntries(changed),
    };
    const state = {
      ...kept,
      progress: turn > 0 ? 'acting' : 'waiting',
      bennies: Object.fromEntries(wildCards.map(({ key }) => [key, BENNIES])),
      hot: false,
      salvos: salvos.map(({ launchedOn, cruisedOn, ...salvo }) => ({
        ...salvo,
        stage: stageOn(turn, launchedOn, cruisedOn),
      })),
    };
    const dials = {
      ...{ jobs: {}, inSight: true, oneByOne: false, steps: { reactors: true, layer: true } },
      ...{ missiles: '', power: 3, prepared: false, damage: 30, ap: 0 },
      incoming: { missiles: '', trait: { die: 8, wildCard: true }, modifier: 0, inSight: true },
    };
    return { state, dials };
  },
};

/** By rule set. */
export const CARRIERS: Readonly<Record<string, Carrier>> = {
  'car-wars': carWars,
  warbot,
  gear,
  'missile-walker': missileWalker,
};
