import { figure, yesOrNo } from '../format';
import { Refusal } from '../refusal';
import { shownName, tidyName } from '../schema';
import { commonMove, ENDING_MOVES } from './ending';
import { fighter, type By, type Entrant } from './fight';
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

/** The moves of every rule set. */
export const COMMON_MOVES = {
  ...ENDING_MOVES,
  /** The referee sets a value by hand. */
  set: commonMove<Setting>(
    (fight, { machine, path, value, label, text = inWords(value) }, { say }) => {
      const owner = machine === undefined ? undefined : fighter(fight, machine);
      setAt(owner?.state ?? fight.shared, path, value);
      say(owner ? `${owner.label} · ${label}: ${text}` : `${label}: ${text}`);
    },
  ),
  setTurn: commonMove<{ turn: number }>((fight, { turn }, { say }) => {
    fight.turn = turn;
    say(`Turn: ${figure(turn)}`);
  }),
  /** `machine` is the fight's `nextId`. */
  add: commonMove<By & { entrant: Entrant; side?: string }>((fight, args, { say }, rules) => {
    const machine = join(rules, fight, args.entrant, args.side, args.machine);
    say(`${machine.label} joins ${machine.side}`);
  }),
  remove: commonMove<By>((fight, { machine }, { say }, rules) => {
    const leaving = fighter(fight, machine);
    fight.machines = fight.machines.filter((other) => other !== leaving);
    rules.afterLeaving?.(fight, leaving);
    say(`${leaving.label} leaves the fight`);
  }),
  relabel: commonMove<By & { label: string }>((fight, { machine, label: typed }, { say }) => {
    const renamed = fighter(fight, machine);
    const label = tidyName(typed) || shownName(renamed.design.name);
    if (fight.machines.some((other) => other !== renamed && other.label === label)) {
      throw new Refusal(`Another machine is already called “${label}”.`);
    }
    say(`${renamed.label} is now called ${label}`);
    renamed.label = label;
  }),
  changeSide: commonMove<By & { side: string }>((fight, { machine, side }, { say }) => {
    const moved = fighter(fight, machine);
    moved.side = side;
    say(`${moved.label} joins ${side}`);
  }),
  freeForAll: commonMove((fight, _args, { say }) => {
    freeForAll(fight);
    say('A free-for-all: each machine has a side of its own');
  }),
  reset: commonMove((fight, _args, { say }, rules) => {
    Object.assign(fight, startedAgain(rules, fight));
    say('The fight starts again, with every machine undamaged');
  }),
};

export type CommonMoves = typeof COMMON_MOVES;
