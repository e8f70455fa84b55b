import { figure, yesOrNo } from '../format';
import { Refusal } from '../refusal';
import { shownName, tidyName } from '../schema';
import {
  fighter,
  type Action,
  type By,
  type Ended,
  type Entrant,
  type Fight,
  type RuleSet,
} from './fight';
import { freeForAll, join, startedAgain, winnerText } from './roster';
import type { Table } from './table';
import { countsAsKilled } from './tally';

type CommonMove<Args> = (fight: Fight, args: Args, table: Table, rules: RuleSet) => void;

/** A move that every rule set has. It is told which rule set that is. */
const commonMove = <Args = void>(make: CommonMove<Args>): CommonMove<Args> => make;

export function whyOver({ move }: Action): string | undefined {
  if (move !== 'end' && Object.hasOwn(ENDING_MOVES, move)) return undefined;
  return 'This fight has ended. Reopen it to play on.';
}

function endedIn({ ended }: Fight): Ended {
  if (!ended) throw new Refusal('This fight has not ended.');
  return ended;
}

function endingOf(rules: RuleSet, { machines, tally }: Fight): Ended {
  const sides = new Set(machines.map(({ side }) => side));
  const standing = new Set(machines.filter((each) => !rules.isOut(each)).map(({ side }) => side));
  const kills = machines.flatMap((machine) => {
    const { wreck, hitBy = [] } = tally?.scores[machine.id] ?? {};
    const enemies = machines.filter(({ side }) => side !== machine.side).map(({ id }) => id);
    const by = hitBy.findLast((id) => enemies.includes(id));
    return countsAsKilled(rules, machine) && !wreck
      ? [[machine.id, by ? { by } : {}] as const]
      : [];
  });
  return {
    ...(sides.size > 1 && standing.size === 1 && { winner: [...standing][0] }),
    kills: Object.fromEntries(kills),
    declined: {},
  };
}

type Kill = { victim: string; killed: boolean; by?: string };
/** Without `repair`, it is the whole bill. */
type Tick = { vehicle: string; repair?: string; ticked: boolean };

/** The move that ends a fight, and the only ones that it then takes. */
const ENDING_MOVES = {
  end: commonMove((fight, _args, { say, verdict }, rules) => {
    fight.ended = endingOf(rules, fight);
    say('The fight ends');
    verdict(`${winnerText(fight.ended.winner)}.`);
  }),
  reopen: commonMove((fight, _args, { say }) => {
    endedIn(fight);
    delete fight.ended;
    say('The fight is reopened');
  }),
  setWinner: commonMove<{ side?: string }>((fight, { side }, { say }) => {
    if (side && !fight.machines.some((machine) => machine.side === side)) {
      throw new Refusal(`No machine fought for ${side}.`);
    }
    endedIn(fight).winner = side;
    say(`The referee rules: ${winnerText(side)}`);
  }),
  setKill: commonMove<Kill>((fight, { victim, killed, by }, { say }) => {
    const { kills } = endedIn(fight);
    const { label } = fighter(fight, victim);
    if (by === victim) throw new Refusal('A machine is not its own kill.');
    if (killed) kills[victim] = by ? { by } : {};
    else Reflect.deleteProperty(kills, victim);
    const credit = by ? ` by ${fighter(fight, by).label}` : '';
    say(`The referee rules: ${label} was ${killed ? `killed${credit}` : 'not killed'}`);
  }),
  tickRepair: commonMove<Tick>((fight, { vehicle, repair, ticked }, { say }, rules) => {
    const { declined } = endedIn(fight);
    const machine = fighter(fight, vehicle);
    const all = rules.aftermath.bill?.(machine).lines ?? [];
    const lines = all.filter(({ id }) => id === (repair ?? id));
    if (lines.length === 0) throw new Refusal('It needs no such repair.');
    const ids = lines.map(({ id }) => id);
    const others = (declined[vehicle] ?? []).filter((id) => !ids.includes(id));
    declined[vehicle] = ticked ? others : [...others, ...ids];
    const what = repair ? lines[0]?.name : 'Everything';
    say(`${machine.label} · ${what}: ${ticked ? 'to be repaired' : 'left as it is'}`);
  }),
};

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
