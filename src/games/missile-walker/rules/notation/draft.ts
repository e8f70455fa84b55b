import { BlockDraft, type Source } from '@/core/notation/block-draft';
import type { Cursor } from '@/core/notation/cursor';
import type { ItemReader as KitItemReader } from '@/core/notation/statements';
import { limits, missileWalkerSchema, type MissileWalker } from '../schema';
import type { Setting } from './figures';
import { LEADERS, UNITS, type Heading } from './vocabulary';

/** A stat block part-way read. */
export class Draft extends BlockDraft<MissileWalker, Heading> {
  readonly walker: MissileWalker = missileWalkerSchema.parse({
    name: 'Missile walker',
    cloak: { layers: 0 },
    shields: { layers: 0 },
  });
  /** The parts that the text has spoken of, if only to say that there are none. */
  readonly described = new Set<'hull' | 'reactors' | 'ciws' | 'frag' | 'piercer'>();

  constructor(
    source: Source<Heading>,
    /** The letters of the eight warheads and of the block's own. */
    readonly letters: string,
  ) {
    super(source);
  }

  set(from: number, setting: Setting, value: number): void {
    if (this.record(from, setting, value)) setting.set(this.walker, value);
  }
}

export type ItemReader = KitItemReader<Draft>;

function skipUnits(cursor: Cursor): void {
  while (cursor.accept(UNITS));
}

/** The figure after a label: ": 30", " of 30", " (30)", " draws 3 a turn". */
export function figureAfter(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    cursor.skip(`${LEADERS}(`);
    cursor.accept('of|up to|draws|drawing|adds|adding|output|holds|holding');
    const value = cursor.number();
    skipUnits(cursor);
    return value;
  });
}

/**
 * The same for a part that can stand without a figure, where a number that opens the next line
 * ("cloak", then "3 shield layers") is the next part's.
 */
export function optionalFigureAfter(cursor: Cursor): number | undefined {
  const opensItem = cursor.peek(
    () =>
      cursor.startsLine &&
      cursor.number() !== undefined &&
      cursor.token?.kind === 'word' &&
      !cursor.startsLine &&
      !cursor.sees(`${UNITS}|layers`),
  );
  return opensItem ? undefined : figureAfter(cursor);
}

/** "(draw 2)", ", drawing 2 a turn", "at 2 each", "(2 power a layer)". */
export function readDraw(draft: Draft): number | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const draw = cursor.attempt(() => {
    cursor.skip('(,');
    cursor.accept('each');
    const named = cursor.accept('draw|drawing|at');
    cursor.skip(LEADERS);
    const value = cursor.number();
    if (!named && (cursor.startsLine || !cursor.sees(UNITS))) return undefined;
    skipUnits(cursor);
    return value;
  });
  return draw !== undefined && draft.allows(from, 'A draw', draw, limits.power) ? draw : undefined;
}

/** Passes the "2:" of "Battery 2: 6 tubes". */
export function skipOrdinal(cursor: Cursor): boolean {
  return cursor.attempt(() => {
    cursor.mark('#');
    return cursor.number() !== undefined && cursor.mark(':');
  });
}
