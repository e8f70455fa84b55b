import { multiple } from '@/core/format';
import { range } from '@/core/numbers';
import { toggled } from '@/core/parts';
import { phrases } from '@/core/notation/lexicon';
import { cite } from '@/core/rulings';
import { tidyName } from '@/core/schema';
import { equipmentRow, sensorRows, SUGGESTED } from '../catalogue';
import { addEquipment, addReactor } from '../edits';
import { ciwsText } from '../labels';
import { limits } from '../schema';
import { LAYER_NAMES } from '../terms';
import {
  DRONE_CUBES,
  figureAfter,
  FLOCK_SIZES,
  optionalFigureAfter,
  PART_COUNT,
  readDraw,
  SCREEN_SETTINGS,
  SETTINGS,
  skipOrdinal,
  type Draft,
  type ItemReader,
} from './draft';
import {
  atBoundary,
  CIWS_WORDS,
  CUBE_WORDS,
  EQUIPMENT_WORDS,
  FIGURE_WORDS,
  HULL_WORDS,
  LEADERS,
  SCREEN_WORDS,
  SENSOR_WORDS,
} from './vocabulary';

/** "Size 10", "Toughness: 30 (8)", "5 Wounds". */
export const readFigure: ItemReader = (draft) => {
  const { cursor } = draft;
  const from = cursor.at;
  const before = cursor.number();
  const name = cursor.take(FIGURE_WORDS);
  // "2 capacitors" counts them, and does not say what they hold.
  if (!name || (before !== undefined && name === 'capacitors')) return false;
  const value = before ?? figureAfter(cursor);
  if (value === undefined) return false;
  draft.set(from, SETTINGS[name], value);
  if (name !== 'toughness') return true;
  const armour = cursor.bracketed(() => cursor.number());
  if (armour !== undefined) draft.set(from, SETTINGS.armour, armour);
  return true;
};

/** A class gives the figures that the text does not. */
export const readHullClass: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const row = cursor.take(HULL_WORDS);
  if (
    !row ||
    !(cursor.accept('hull|class|missile walker') || atBoundary(cursor) || cursor.mark('('))
  ) {
    return false;
  }
  if (draft.described.has('hull')) {
    draft.reject(from, 'Two hull classes are given. The first is kept.');
    return true;
  }
  draft.described.add('hull');
  draft.buy(from, `${row.name} hull`);
  for (const figure of Object.keys(walker.hull) as (keyof typeof walker.hull)[]) {
    walker.hull[figure] = draft.given(SETTINGS[figure]) ?? row[figure];
  }
  return true;
};

/** "2", "a" or "no" before a part. */
function countBefore({ cursor }: Draft): number | undefined {
  return cursor.accept('no') ? 0 : (cursor.count() ?? (cursor.accept('a|an') ? 1 : undefined));
}

/** "reactor 6", "2 reactors (4 each)", "no reactor". */
export const readReactors: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const before = countBefore(draft);
  if (!cursor.accept('reactor')) return false;
  const plural = cursor.tokens[cursor.at - 1]?.text.endsWith('s');
  const counted = before ?? cursor.times();
  draft.described.add('reactors');
  if (counted === 0) return true;
  skipOrdinal(cursor);
  const stated = optionalFigureAfter(cursor);
  const [count, output] = [counted ?? 1, stated ?? SUGGESTED.reactor];
  if (stated === undefined)
    draft.assume(cite('missile-walker', `A reactor with no output adds the suggested ${output}.`));
  else if (plural && counted === undefined) {
    draft.assume(`“${cursor.wordsFrom(from)}” is read as one reactor that adds ${output}.`);
  }
  if (
    draft.allows(from, 'The number of reactors', count, PART_COUNT) &&
    draft.allows(from, 'A reactor’s output', output, limits.power)
  ) {
    range(1, count).forEach(() => addReactor(walker, output));
    draft.buy(from, multiple(count, `Reactor adding ${output}`));
  }
  return true;
};

/** "3 shield layers (draw 2)", "Cloak: 1 layer", "no cloak". */
export const readScreen: ItemReader = (draft) => {
  const { cursor } = draft;
  const from = cursor.at;
  cursor.accept('up to');
  const before = countBefore(draft);
  const screen = cursor.take(SCREEN_WORDS);
  if (!screen) return false;
  const none = cursor.attempt(() => cursor.mark(LEADERS) && cursor.accept('none'));
  const stated = none ? 0 : (before ?? cursor.times() ?? optionalFigureAfter(cursor));
  cursor.accept('layers');
  const draw = readDraw(draft);
  if (stated === undefined && draw === undefined && !atBoundary(cursor)) return false;

  const layer = LAYER_NAMES[screen];
  const layers = stated ?? SUGGESTED[screen].layers;
  if (stated === undefined)
    draft.assume(cite('missile-walker', `The number of ${layer}s is the suggested ${layers}.`));
  draft.set(from, SCREEN_SETTINGS[screen].layers, layers);
  if (draw !== undefined) draft.set(from, SCREEN_SETTINGS[screen].draw, draw);
  return true;
};

const CIWS_KIND_WORDS = phrases({ cannon: 'cannon', laser: 'laser' });

/** "2 CIWS lasers", "CIWS: 1 cannon", "laser CIWS x2". */
export const readCiws: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const before = countBefore(draft);
  const kindBefore = cursor.take(CIWS_KIND_WORDS);
  if (!cursor.accept(CIWS_WORDS)) return false;
  const stated = before ?? cursor.times() ?? optionalFigureAfter(cursor);
  const kind =
    kindBefore ??
    cursor.attempt(() => {
      cursor.skip(`${LEADERS}(`);
      return cursor.take(CIWS_KIND_WORDS);
    });
  const count = stated ?? cursor.times() ?? 1;
  if (draft.described.has('ciws')) {
    const message = 'CIWS are given twice, and a design has one kind. The first are kept.';
    draft.reject(from, message);
  } else if (draft.allows(from, 'The number of CIWS', count, limits.ciws)) {
    draft.described.add('ciws');
    walker.ciws = { count, kind: kind ?? 'cannon' };
    draft.buy(from, ciwsText(walker.ciws));
    if (!kind && count > 0) draft.assume('The CIWS is taken to be a cannon.');
  }
  return true;
};

/** "1 drone cube", "Drones: 2 cubes", "6 ravens". */
export const readDrones: ItemReader = (draft) => {
  const { cursor } = draft;
  const from = cursor.at;
  cursor.attempt(() => cursor.accept('drones') && cursor.mark(LEADERS));
  const before = countBefore(draft);
  const flock = FLOCK_SIZES.find(({ label }) => cursor.accept(label));
  if (flock) {
    const count = before ?? figureAfter(cursor);
    if (count !== undefined) draft.record(from, flock, count);
    return count !== undefined;
  }
  if (!cursor.accept(before === 0 ? `${CUBE_WORDS}|drones` : CUBE_WORDS)) return false;
  const cubes = before ?? cursor.times() ?? optionalFigureAfter(cursor) ?? 1;
  draft.set(from, DRONE_CUBES, cubes);
  return true;
};

export const readSensor: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const id = cursor.take(SENSOR_WORDS);
  if (!id) return false;
  if (!cursor.startsLine) cursor.accept('sensors');
  walker.sensors = toggled(walker.sensors, id, true);
  draft.buy(from, `${sensorRows([id])[0]?.name} sensors`);
  return true;
};

/** "Crane", "Heat sinks (draw 1)", `custom part "Shrine" (draw 1, "Wards off ghosts")`. */
export const readEquipment: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  cursor.accept('a|an');
  const name = cursor.accept('custom part') ? cursor.quoted() : undefined;
  const part =
    name === undefined ? cursor.take(EQUIPMENT_WORDS) : { name: tidyName(name), note: '' };
  if (!part) return false;
  const draw = readDraw(draft);
  if (typeof part !== 'string') {
    const note = cursor.attempt(() =>
      cursor.mark(draw === undefined ? '(' : ',') ? cursor.quoted() : undefined,
    );
    part.note = tidyName(note ?? '');
  }
  addEquipment(walker, part, draw);
  draft.buy(from, equipmentRow(part).name);
  return true;
};
