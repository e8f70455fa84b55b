import { figure, yesOrNo } from '../format';
import { Refusal } from '../refusal';
import { shownName, tidyName } from '../schema';
import { endingMoves, type EndingMoves } from './ending';
import { fighter, type Entrant, type FightTypes, type Move, type RuleSet } from './fight';
import { freeForAll, join, startedAgain } from './roster';

export interface Setting {
  /** Whose state to change. Left out, it is what the fight shares. */
  machine?: string;
  /** The keys that lead to the value: `['left', 'leftLeg']`. */
  path: readonly (string | number)[];
  /** `undefined` removes it. */
  value: unknown;
  /** The field's label, for the log: "Left leg DP". */
  label: string;
  /** The value in words, where it is not a number, a tick or plain text. */
  text?: string;
}

/** The moves of every rule set. */
export interface CommonMoves extends EndingMoves {
  /** The referee sets a value by hand. */
  set: Move<FightTypes, Setting>;
  setTurn: Move<FightTypes, { turn: number }>;
  /** `machine` is the fight's `nextId`. */
  add: Move<FightTypes, { machine: string; entrant: Entrant; side?: string }>;
  remove: Move<FightTypes, { machine: string }>;
  relabel: Move<FightTypes, { machine: string; label: string }>;
  changeSide: Move<FightTypes, { machine: string; side: string }>;
  freeForAll: Move<FightTypes, void>;
  /** Back to turn 1, with every machine undamaged. */
  reset: Move<FightTypes, void>;
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return yesOrNo(value);
  if (typeof value === 'number') return figure(value);
  return typeof value === 'string' ? value : 'none';
}

function setAt(owner: object, [key = '', ...rest]: Setting['path'], value: unknown): void {
  const branch = owner as Record<string, unknown>;
  if (rest.length > 0) setAt(branch[key] ?? (branch[key] = {}), rest, value);
  else branch[key] = value;
}

export function commonMoves(rules: RuleSet): CommonMoves {
  return {
    ...endingMoves(rules),
    set(fight, { machine, path, value, label, text = inWords(value) }, { say }) {
      const owner = machine === undefined ? undefined : fighter(fight, machine);
      setAt(owner?.state ?? fight.shared, path, value);
      say(owner ? `${owner.label} · ${label}: ${text}` : `${label}: ${text}`);
    },
    setTurn(fight, { turn }, { say }) {
      fight.turn = turn;
      say(`Turn: ${figure(turn)}`);
    },
    add(fight, { machine: id, entrant, side }, { say }) {
      const machine = join(rules, fight, entrant, side, id);
      say(`${machine.label} joins ${machine.side}`);
    },
    remove(fight, { machine }, { say }) {
      const leaving = fighter(fight, machine);
      fight.machines = fight.machines.filter((other) => other !== leaving);
      rules.afterLeaving?.(fight, leaving);
      say(`${leaving.label} leaves the fight`);
    },
    relabel(fight, { machine, label: typed }, { say }) {
      const renamed = fighter(fight, machine);
      const label = tidyName(typed) || shownName(renamed.design.name);
      if (fight.machines.some((other) => other !== renamed && other.label === label)) {
        throw new Refusal(`Another machine is already called “${label}”.`);
      }
      say(`${renamed.label} is now called ${label}`);
      renamed.label = label;
    },
    changeSide(fight, { machine, side }, { say }) {
      const moved = fighter(fight, machine);
      moved.side = side;
      say(`${moved.label} joins ${side}`);
    },
    freeForAll(fight, _args, { say }) {
      freeForAll(fight);
      say('A free-for-all: each machine has a side of its own');
    },
    reset(fight, _args, { say }) {
      Object.assign(fight, startedAgain(rules, fight));
      say('The fight starts again, with every machine undamaged');
    },
  };
}
