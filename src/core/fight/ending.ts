import { Refusal } from '../refusal';
import { fighter, type Action, type Ended, type Fight, type RuleSet } from './fight';
import { winnerText } from './roster';
import type { Table } from './table';
import { isKilled } from './tally';

type CommonMove<Args> = (fight: Fight, args: Args, table: Table, rules: RuleSet) => void;

/** A move that every rule set has. It is told which rule set that is. */
export const commonMove = <Args = void>(make: CommonMove<Args>): CommonMove<Args> => make;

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
    return isKilled(rules, machine) && !wreck ? [[machine.id, by ? { by } : {}] as const] : [];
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
export const ENDING_MOVES = {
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
