import { sumBy } from '../numbers';
import type { Bill, Crewman, DialledFight, Entrant, Fight, Fighter, RuleSet } from './fight';
import { startedAgain } from './roster';

export interface MachineResult extends Entrant {
  id: string;
  label: string;
  side: string;
  won: boolean;
  killed: boolean;
  /** The id of the machine that has the credit, if one does. */
  killedBy?: string;
  /** The ids of those that it killed. */
  kills: string[];
  /** It drove out of the arena. */
  escaped: boolean;
  dealt: number;
  taken: number;
  fired: boolean;
  firedOn: boolean;
  /** Empty where the rules track nobody's health. */
  crew: Crewman[];
  bill?: Bill;
  /** The lines of the bill that its owner has ticked. At first that is all of them. */
  ticked: Bill['lines'];
}

export interface FightResult {
  /** A side. */
  winner?: string;
  /** The turn in which it ended. */
  turns: number;
  machines: MachineResult[];
}

function tickedOn(bill: Bill | undefined, { ended }: Fight, id: string): Bill['lines'] {
  return bill?.lines.filter((line) => !ended?.declined[id]?.includes(line.id)) ?? [];
}

/** Undefined until the fight has ended. */
export function resultOf(rules: RuleSet, fight: Fight): FightResult | undefined {
  const { ended, machines, tally, turn } = fight;
  if (!ended) return undefined;
  const { aftermath } = rules;
  const scores = tally?.scores ?? {};
  const results = machines.map((machine): MachineResult => {
    const { id, label, side, game, design } = machine;
    const { taken = 0, fired = false, firedOn = false } = scores[id] ?? {};
    const bill = aftermath.bill?.(machine);
    return {
      ...{ id, label, side, game, design, taken, fired, firedOn, bill },
      won: side === ended.winner,
      killed: id in ended.kills,
      killedBy: ended.kills[id]?.by,
      kills: machines.filter((other) => ended.kills[other.id]?.by === id).map((other) => other.id),
      escaped: aftermath.hasEscaped?.(machine) ?? false,
      dealt: sumBy(Object.values(scores), ({ from }) => from?.[id] ?? 0),
      crew: aftermath.crew?.(machine) ?? [],
      ticked: tickedOn(bill, fight, id),
    };
  });
  return { winner: ended.winner, turns: turn, machines: results };
}

export type RepairsMade = 'all' | 'ticked' | 'none';

/** The damage that a machine takes from an ended fight to its next. */
export function carriedBy(
  { aftermath }: RuleSet,
  fight: Fight,
  machine: Fighter,
  repairs: RepairsMade,
): object {
  const bill = repairs === 'ticked' ? aftermath.bill?.(machine) : undefined;
  return repairs === 'all' ? {} : aftermath.lasting(machine, tickedOn(bill, fight, machine.id));
}

/** A new fight of an ended one's machines, sides and conditions. */
export function fightAgain(rules: RuleSet, old: Fight, repairs: RepairsMade): DialledFight {
  return startedAgain(rules, old, (machine) => carriedBy(rules, old, machine, repairs));
}
