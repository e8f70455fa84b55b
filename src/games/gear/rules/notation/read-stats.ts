import type { Cursor } from '@/core/notation/cursor';
import { isMark } from '@/core/notation/tokens';
import { nearest } from '@/core/numbers';
import { limits } from '../schema';
import { KPH_PER_HEX } from '../speed';
import { MODE_NAMES, MODES, type Mode } from '../terms';
import type { Draft } from './read-notes';
import { lesserSpeeds, STATS, type Stat } from './vocabulary';

const KPH = 'kph|km/h|kmh';

/** The figures that may follow another, as in "15/30/45" and "2/+1". */
const SERIES = new Map([
  [STATS.armour, [STATS.heavy, STATS.overkill]],
  [STATS.piloting, [STATS.agility]],
  [STATS.gunnery, [STATS.perception]],
]);

/** Moves past "/3 km" or "(42 kph)": a measure that adds nothing to the figure before it. */
function passMeasure(cursor: Cursor, units: string): void {
  cursor.attempt(() => {
    cursor.skip('/(,');
    const found = cursor.number() !== undefined && cursor.accept(units);
    cursor.mark(')');
    return found;
  });
}

/** The figures after the first of "15/30/45". */
function restOfSeries(cursor: Cursor, most: number): number[] {
  const values: number[] = [];
  while (values.length < most) {
    const value = cursor.attempt(() => (cursor.mark('/') ? cursor.number() : undefined));
    if (value === undefined) break;
    values.push(value);
  }
  return values;
}

/** "4/7", "7", "42 kph" or "Combat 4, Top 7", as hexes with Top last. */
function speeds(cursor: Cursor): number[] | undefined {
  const inHexes = (values: number[]) => {
    if (cursor.accept(KPH)) return values.map((kph) => nearest(kph / KPH_PER_HEX));
    cursor.accept('MP|hex');
    passMeasure(cursor, KPH);
    return values;
  };
  const labelled = (band: string) =>
    cursor.attempt(() => {
      cursor.skip(',/');
      if (!cursor.accept(`${band} speed|${band}`)) return undefined;
      cursor.skip(':=');
      const value = cursor.number();
      return value === undefined ? undefined : inHexes([value]);
    });
  if (cursor.accept('none')) return [0];
  const first = cursor.number();
  if (first !== undefined) return inHexes([first, ...restOfSeries(cursor, 2)]);
  const [combat = [], top] = [labelled('combat'), labelled('top')];
  return top && [...combat, ...top];
}

function readSpeed(draft: Draft, from: number, mode: Mode): boolean {
  const [top, ...lesser] = draft.cursor.attempt(() => speeds(draft.cursor))?.reverse() ?? [];
  if (top === undefined) return false;
  if (!draft.record(from, STATS[mode], top)) return true;
  lesserSpeeds(mode).forEach((band, index) => {
    const printed = lesser[index];
    if (printed !== undefined) draft.record(from, band, printed);
  });
  if (lesser.length === 0 && top > 0) {
    draft.assume(`The one ${MODE_NAMES[mode]} speed given is taken as Top.`);
  }
  return true;
}

function readNumber(draft: Draft, from: number, stat: Stat): boolean {
  const { cursor } = draft;
  const dashed =
    isMark(cursor.tokens[cursor.at - 1], '-') && /^[1-9]/.test(cursor.token?.text ?? '');
  if (stat.schema === limits.factor) cursor.accept('x');
  let value = stat === STATS.tv || stat === STATS.printedTv ? cursor.amount() : cursor.number();
  if (value === undefined) return false;
  if (dashed && stat.schema === limits.modifier) {
    value *= draft.either(from, [
      { means: `−${value}`, words: `${stat.label} -${value}`, sign: -1 },
      { means: `+${value}`, words: `${stat.label} +${value}`, sign: 1 },
    ]).sign;
  }
  passMeasure(cursor, 'km|kg');
  draft.record(from, stat, value);
  cursor.accept('dice|die');
  for (const next of SERIES.get(stat) ?? []) {
    for (const printed of restOfSeries(cursor, 1)) draft.record(from, next, printed);
  }
  if (stat === STATS.tv) {
    draft.tvIsEstimate = cursor.attempt(() => {
      cursor.mark('(');
      return cursor.accept('estimate|estimated');
    });
  }
  return true;
}

/** Reads what follows a figure's label, which began at `from`. */
export function readStat(draft: Draft, from: number, stat: Stat): void {
  const { cursor } = draft;
  const mode = MODES.find((each) => STATS[each] === stat);
  const found = cursor.attempt(() => {
    cursor.skip(':=|-(');
    return mode ? readSpeed(draft, from, mode) : readNumber(draft, from, stat);
  });
  if (!found) draft.reject(from, `${stat.label} has no figure after it.`);
}

/** Moves past the rest of "Deployment range: 500 km", and says that it is left out. */
export function passUnused(draft: Draft, from: number): void {
  const { cursor } = draft;
  cursor.skip(':=|-$');
  if (cursor.amount() === undefined) return draft.doubt(from);
  cursor.accept('km|m|metres|meters|kg|tons|marks|dinars|hexes');
  draft.assume(`“${draft.words(from)}” is left out, as no rule here uses it.`);
}
