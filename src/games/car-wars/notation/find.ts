import { findHeads, type BlockHead } from '@/core/notation/blocks';
import { Cursor, type Extent } from '@/core/notation/cursor';
import { asWritten, isMark, startsLine, type Token } from '@/core/notation/tokens';
import type { Dialect } from './build/draft';
import { scan } from './parse/scan';
import { figuresNamed, is, mentions, ofKind } from './parse/term';

const ABBREVIATIONS = new Set(
  `hvy xhvy lt lgt med std reg sm lg lrg lge pt pts accel acc gal sp w wt max uni univ imp impr comp inc
  incend det eng exp rds rt frt fwd ch sus susp ext rev lux sub targ tur div cu spc`.split(/\s+/),
);

export function cursorOver(text: string): Cursor {
  return new Cursor(text, asWritten(text, new Cursor(text).tokens, ABBREVIATIONS));
}

const SCANNED_FIGURES = [
  // "F3O", "$I,500", "4,9I5".
  String.raw`(?<=\b[FRLBTU]|\$|\b\d{1,2},?)(?=[IlO,]*\d|(?<=[\d$,]))[\dIlO]{1,4}(?:,[\dIlO]{3})?(?<!l)(?![\p{L}\d])`,
  // "FlO,", "TI,".
  String.raw`(?<=\b[FRLBTU])(?:[Il]O|II?)(?=[,.;])`,
  // "I PR tire", "I-space", "I,200", "HC I".
  String.raw`(?<=[ (])I(?:\d+|(?=,\d|-|\s+(?:PR|HD|space|pt)\b))|(?<=\bHC )I\b`,
];
const SCANNED = new RegExp(['"[^"\\n]*"', ...SCANNED_FIGURES].join('|'), 'gu');

/** A scanned page has I or l for 1, and O for 0. Every offset stays as it was. */
export function withFiguresMended(text: string): string {
  return text.replace(SCANNED, (found) =>
    found.startsWith('"') ? found : found.replace(/[Il]/g, '1').replaceAll('O', '0'),
  );
}

/** How many tokens before a body are searched for the start of its block. */
const REACH_BACK = 200;
const BODY_LABEL = /^(frame|body|type|size)$/;

/** Whether the cursor is at the start of a line, or after a mark. */
export function opensItem({ tokens, at }: Cursor): boolean {
  const before = tokens[at - 1];
  return startsLine(tokens[at] as Token) || before?.kind === 'quoted' || before?.kind === 'mark';
}

export function seesWithin(cursor: Cursor, words: string, reach: number): boolean {
  return cursor.peek(() => {
    const end = Math.min(cursor.at + reach, cursor.tokens.length);
    while (cursor.at < end && !cursor.sees(words)) cursor.at++;
    return cursor.at < end;
  });
}

interface Anchor extends Extent {
  claimed: boolean;
}

/** The names of bodies that open a block. */
function anchorsOf(cursor: Cursor, dialect: Dialect): Anchor[] {
  const anchors: Anchor[] = [];
  for (cursor.at = 0; cursor.token;) {
    const { at: from, tokens, token } = cursor;
    const opens = token.kind !== 'mark' && cursor.attempt(() => dialect.opens(cursor));
    const to = opens ? cursor.at : from + 1;
    // "Picket (small walker)" and then "Frame: small" are one block.
    const labelled = BODY_LABEL.test(token.text) && isMark(tokens[from + 1], ':');
    const repeats = labelled && from - (anchors.at(-1)?.to ?? -Infinity) < 3;
    cursor.at = from;
    if (opens && !repeats) anchors.push({ from, to, claimed: dialect.claims?.(cursor) ?? true });
    cursor.at = to;
  }
  return anchors;
}

/** A labelled list starts at the line after "Name:", unless that name has a body of its own. */
function afterNameLine({ tokens }: Cursor, floor: number, anchor: Anchor): number | undefined {
  const labelAt = (index: number) => (isMark(tokens[index + 1], ':') ? tokens[index]?.text : '');
  if (!labelAt(anchor.from) && !labelAt(anchor.from + 1)) return undefined;
  let line = anchor.from;
  for (let index = anchor.from - 1; index >= floor; index--) {
    if (!startsLine(tokens[index] as Token)) continue;
    if (labelAt(index) === 'name') return line;
    if (BODY_LABEL.test(labelAt(index) ?? '')) return undefined;
    line = index;
  }
  return undefined;
}

/** Where a block starts if some of its items come before its body. They run back to its name. */
function firstItem(cursor: Cursor, dialect: Dialect, anchor: Anchor, previous?: Anchor): number {
  const floor = Math.max(previous?.to ?? 0, anchor.from - REACH_BACK);
  const named = afterNameLine(cursor, floor, anchor);
  if (named !== undefined) return named;
  cursor.at = anchor.from;
  while (cursor.at > floor && cursor.token?.gap !== 'paragraph') cursor.at--;
  const alone = cursor.token?.gap === 'paragraph' && cursor.at > (previous?.to ?? -1);
  const terms = scan(cursor, dialect, anchor.from);
  const name = terms.findLastIndex((term) => is(term, 'unknown'));
  const after = terms.slice(name + 1);
  const parted = is(after[0], 'colon', 'dash');
  const list = after.slice(Number(parted));
  const titled = name < 0 ? alone && !is(list[1], 'colon', 'dash') : parted || list[0]?.opens;
  const sure =
    ofKind(list, 'plant').some(({ part }) => part) ||
    mentions(list, 'points') ||
    (mentions(list, 'crew', 'weapon') && mentions(list, 'place', 'heading', 'comma'));
  // A price at the end, or a name just before the body, shows that the list is another block's.
  const priced = figuresNamed(list, 'cost').length > 0;
  const another = priced || is(list.at(-1), 'colon', 'dash');
  return titled && sure && !another ? (list[0]?.from ?? anchor.from) : anchor.from;
}

/** Every block of one kind of vehicle, from its name to its body. */
export function findVehicles(cursor: Cursor, dialect: Dialect): BlockHead[] {
  const anchors = anchorsOf(cursor, dialect);
  const startOf = (anchor: Anchor, index: number) =>
    anchor.claimed ? firstItem(cursor, dialect, anchor, anchors[index - 1]) : anchor.from;
  const starts = new Map(anchors.map((anchor, index) => [startOf(anchor, index), anchor]));
  const opening = () => {
    const anchor = starts.get(cursor.at);
    if (anchor) cursor.at = anchor.to;
    return !!anchor;
  };
  return findHeads(cursor, opening).filter(({ at }) => starts.get(at)?.claimed);
}
