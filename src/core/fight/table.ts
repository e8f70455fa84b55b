import type { Roll } from '../dice';
import { sum } from '../numbers';

/** Text for the log. As a function, it costs nothing where no log is kept. */
export type LogText = string | (() => string);

/** How a move tells who does what to whom, for the fight's result. */
export interface Witness {
  /** The harm that `deal` does is the work of a machine, or of whoever left a trace. */
  dealtBy: <Result>(machineOrTrace: string | undefined, deal: () => Result) => Result;
  /** Within `dealtBy`: that machine is behind something that may do harm later, such as a mine. */
  trace: (name: string) => void;
  /** Either may be outside the fight. */
  firesAt: (machine?: string, target?: string) => void;
}

/** What a move may ask of the table. Its members can be passed around on their own. */
export interface Table extends Witness {
  /** The faces of some dice. */
  roll: (count: number, sides: number, purpose: string) => number[];
  /** Dice whose faces do not matter. A player with real dice may enter just the total. */
  total: (count: number, sides: number, purpose: string) => number;
  /** From 1 to `count`, as when a card is drawn. It is never asked of real dice, nor shown. */
  lot: (count: number) => number;
  /** A line of working. A step's first line is its heading, and names the machine. */
  say: (line: LogText) => void;
  /** Adds a short sentence to the verdict: "Hit: 16 to the left leg.", then "It topples." */
  verdict: (sentence: LogText) => void;
}

/** Fewer faces than `count` means that a player entered the total. */
export type Rolled = [purpose: string, count: number, sides: number, faces: number[]];

/** What a step tells the players. */
export interface Report {
  /** Empty where the heading says it all. */
  verdict: string;
  /** The heading, then the working. */
  lines: string[];
  rolls: Rolled[];
  /** What each lot came to, if any was drawn. */
  lots?: number[];
}

const ignore = (): void => {};
const unwitnessed: Witness['dealtBy'] = (_by, deal) => deal();

/** A table that keeps no log, for duels and odds. */
export function quietTable(roll: Roll): Table {
  return {
    roll,
    total: (count, sides, purpose) => sum(roll(count, sides, purpose, 'total')),
    lot: (count) => sum(roll(1, count, 'a lot', 'lot')),
    say: ignore,
    verdict: ignore,
    dealtBy: unwitnessed,
    trace: ignore,
    firesAt: ignore,
  };
}

const written = (line: LogText): string => (typeof line === 'string' ? line : line());

export function blankReport(): Report {
  return { verdict: '', lines: [], rolls: [] };
}

/** A table, and the report that fills as it is used. */
export function reportingTable(
  roll: Roll,
  report: Report = blankReport(),
): { table: Table; report: Report } {
  const noted: Roll = (count, sides, purpose, kind) => {
    if (count === 0) return [];
    const faces = roll(count, sides, purpose, kind);
    if (kind === 'lot') (report.lots ??= []).push(...faces);
    else report.rolls.push([purpose, count, sides, [...faces]]);
    return [...faces];
  };
  const table: Table = {
    ...quietTable(noted),
    say: (line) => void report.lines.push(written(line)),
    verdict: (sentence) => void (report.verdict = `${report.verdict} ${written(sentence)}`.trim()),
  };
  return { table, report };
}
