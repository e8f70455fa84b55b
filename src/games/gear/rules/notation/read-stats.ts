import { figure } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { isMark } from '@/core/notation/tokens';
import { nearest } from '@/core/numbers';
import { decimal, type NumberSchema } from '@/core/schema';
import { limits } from '../schema';
import { combatSpeed, KPH_PER_HEX } from '../speed';
import { MODE_NAMES, type Mode } from '../terms';
import type { Draft } from './draft';
import { firstLabel, STAT_LABELS, type Stat } from './vocabulary';

const ANY_SCORE = decimal(0, Number.MAX_SAFE_INTEGER);
const MOST_IN_SERIES = 3;

const SCHEMAS: Record<Stat, NumberSchema> = {
  size: limits.size,
  armour: limits.armour,
  manoeuvre: limits.modifier,
  fireControl: limits.modifier,
  sensors: limits.modifier,
  communications: limits.modifier,
  walker: limits.speed,
  ground: limits.speed,
  piloting: limits.skill,
  agility: limits.modifier,
  gunnery: limits.skill,
  perception: limits.modifier,
  fireControlMultiplier: limits.factor,
  manoeuvreMultiplier: limits.factor,
  printedTv: limits.tv,
  tv: ANY_SCORE,
  offensive: ANY_SCORE,
  defensive: ANY_SCORE,
  miscellaneous: ANY_SCORE,
};

export const statLabel = (stat: Stat): string => firstLabel(STAT_LABELS[stat]);

/** Records a figure, and says whether it could. `from` is where its words began. */
function setStat({ stats, unknowns }: Draft, from: number, stat: Stat, value: number): boolean {
  const earlier = stats[stat];
  if (!unknowns.allows(from, statLabel(stat), value, SCHEMAS[stat])) return false;
  if (earlier !== undefined && earlier !== value) {
    const message = `${statLabel(stat)} is given twice. The first, ${figure(earlier)}, is used.`;
    unknowns.reject(from, message);
    return false;
  }
  stats[stat] = value;
  return true;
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
    if (cursor.accept('kph|km/h|kmh')) return values.map((kph) => nearest(kph / KPH_PER_HEX));
    cursor.accept('MP|hex');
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
  if (first !== undefined) return inHexes([first, ...restOfSeries(cursor, MOST_IN_SERIES - 1)]);
  const [combat = [], top] = [labelled('combat'), labelled('top')];
  return top && [...combat, ...top];
}

function readSpeed(draft: Draft, from: number, mode: Mode): boolean {
  const [top, combat, half] = draft.cursor.attempt(() => speeds(draft.cursor))?.reverse() ?? [];
  if (top === undefined) return false;
  if (!setStat(draft, from, mode, top)) return true;
  const name = MODE_NAMES[mode];
  const imply = (label: string, printed: number | undefined, ours: number) => {
    if (printed !== undefined && printed !== ours) draft.implied.push({ label, printed, ours });
  };
  imply(`${name} Combat speed`, combat, combatSpeed(top));
  imply(`${name} half-Combat speed`, half, Math.floor(combatSpeed(top) / 2));
  if (combat === undefined && top > 0) {
    draft.assumptions.add(`The one ${name} speed given is taken as Top.`);
  }
  return true;
}

/** Reads what follows a figure's label, which began at `from`. */
export function readStat(draft: Draft, from: number, stat: Stat): void {
  const { cursor, unknowns } = draft;
  const label = statLabel(stat);
  const labelEnd = cursor.at;
  cursor.skip(':=|-');
  const dashed = isMark(cursor.tokens[cursor.at - 1], '-');
  const noFigure = () => {
    cursor.at = labelEnd;
    unknowns.reject(from, `${label} has no figure after it.`);
  };
  if (stat === 'walker' || stat === 'ground') {
    if (!readSpeed(draft, from, stat)) noFigure();
    return;
  }

  const unsigned = /^\d/.test(cursor.token?.text ?? '');
  if (SCHEMAS[stat] === limits.factor) cursor.accept('x');
  const value = stat === 'tv' || stat === 'printedTv' ? cursor.amount() : cursor.number();
  if (value === undefined) return noFigure();
  if (dashed && unsigned && value > 0 && SCHEMAS[stat].min < 0) {
    return unknowns.add(from, {
      message: `The dash after ${label} may or may not be a minus sign.`,
      suggestions: [`${label} -${value}`, `${label} +${value}`],
    });
  }
  const taken = setStat(draft, from, stat, value);

  if (stat === 'armour') {
    restOfSeries(cursor, MOST_IN_SERIES - 1).forEach((printed, index) => {
      const ours = value * (index + 2);
      const label = index === 0 ? 'Heavy damage threshold' : 'Overkill threshold';
      if (taken && printed !== ours) draft.implied.push({ label, printed, ours });
    });
  } else if (stat === 'piloting' || stat === 'gunnery') {
    cursor.accept('dice|die');
    const [attribute] = restOfSeries(cursor, 1);
    if (attribute !== undefined) {
      setStat(draft, from, stat === 'piloting' ? 'agility' : 'perception', attribute);
    }
  } else if (stat === 'tv') {
    draft.tvIsEstimate = cursor.attempt(() => {
      cursor.mark('(');
      return cursor.accept('estimate|estimated');
    });
  }
}
