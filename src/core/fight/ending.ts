import { Refusal } from '../refusal';
import { fighter } from './fight';
import type { Action, Ended, Fight, FightTypes, Move, RuleSet } from './fight';
import { winnerText } from './roster';
import { isKilled } from './tally';

/** The moves that end a fight, and the only ones that it then takes. */
export interface EndingMoves {
  end: Move<FightTypes, void>;
  reopen: Move<FightTypes, void>;
  setWinner: Move<FightTypes, { side?: string }>;
  setKill: Move<FightTypes, { victim: string; killed: boolean; by?: string }>;
  /** Without `repair`, it is the whole bill. */
  tickRepair: Move<FightTypes, { vehicle: string; repair?: string; ticked: boolean }>;
}

const AFTERWARDS: readonly string[] = ['reopen', 'setWinner', 'setKill', 'tickRepair'];

export function whyOver({ move }: Action): string | undefined {
  if (!AFTERWARDS.includes(move)) return 'This fight has ended. Reopen it to play on.';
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

export function endingMoves(rules: RuleSet): EndingMoves {
  return {
    end(fight, _args, { say, verdict }) {
      fight.ended = endingOf(rules, fight);
      say('The fight ends');
      verdict(`${winnerText(fight.ended.winner)}.`);
    },
    reopen(fight, _args, { say }) {
      endedIn(fight);
      delete fight.ended;
      say('The fight is reopened');
    },
    setWinner(fight, { side }, { say }) {
      if (side && !fight.machines.some((machine) => machine.side === side)) {
        throw new Refusal(`No machine fought for ${side}.`);
      }
      endedIn(fight).winner = side;
      say(`The referee rules: ${winnerText(side)}`);
    },
    setKill(fight, { victim, killed, by }, { say }) {
      const { kills } = endedIn(fight);
      const { label } = fighter(fight, victim);
      if (by === victim) throw new Refusal('A machine is not its own kill.');
      if (killed) kills[victim] = by ? { by } : {};
      else Reflect.deleteProperty(kills, victim);
      const credit = by ? ` by ${fighter(fight, by).label}` : '';
      say(`The referee rules: ${label} was ${killed ? `killed${credit}` : 'not killed'}`);
    },
    tickRepair(fight, { vehicle, repair, ticked }, { say }) {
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
    },
  };
}
