import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { isMark, startsLine } from '@/core/notation/tokens';
import { opensItem, seesWithin } from '@/games/car-wars/notation/find';
import type { Read } from '@/games/car-wars/notation/parse/term';
import { VOCABULARY } from '@/games/car-wars/notation/parse/vocabulary';

/** Moves past the name of a body, and gives its id or else what kind of vehicle it is. */
type ReadBody = (cursor: Cursor) => string | undefined;

/** Reads a body as a block's first term. */
export function firstBody(readBody: ReadBody): Read {
  return (cursor, { last }) => {
    const id = last ? undefined : readBody(cursor);
    return id === undefined ? undefined : { kind: 'body', id };
  };
}

const BODY_LABELS = 'body|body type|body style|body size|vehicle type|type|size|class|frame';
const BEFORE_BODY =
  'streamlined|sloped|CA frame|CA-framed|CA|carbon-aluminium|carbon-aluminium frame|six-wheeled|6-wheeled|six-wheel|6-wheel';

/** Moves past a body, with its label and the words that may stand before it. */
export function readOpening(cursor: Cursor, readBody: ReadBody): string | undefined {
  cursor.attempt(() => cursor.accept(BODY_LABELS) && (cursor.mark(':=|-') || cursor.afterTab));
  for (let words = 0; words < 3 && cursor.accept(BEFORE_BODY); words++) cursor.accept(',|and');
  return readBody(cursor);
}

/** How many tokens after a body are searched for the rest of its block. */
const REACH = 80;
const PLANT = /^(plant|powerplant|pp|engine|cid)$/;
const PARTS = [
  /^(chassis|ch)$/,
  /^susp?(ension)?$/,
  /^(tyres?|solids|radials)$/,
  PLANT,
  /^(driver|cyclist|pilot)$/,
  /^(armour|kingpin)$/,
];

/** How many kinds of part are named before the paragraph ends, or another block begins. */
function partsAhead(cursor: Cursor, readBody: ReadBody): number {
  const found = new Set<RegExp>();
  const opensAnother = () => readOwnBody(cursor, readBody) && isMark(cursor.token, ',)');
  for (const end = cursor.at + REACH; cursor.token && cursor.at < end; cursor.at++) {
    const { token, tokens, at } = cursor;
    const labelled = tokens.slice(at + 1, at + 4).some((next) => isMark(next, ':'));
    if (token.gap === 'paragraph' && !labelled && found.size > 0) break;
    if (opensItem(cursor) && cursor.peek(opensAnother)) break;
    for (const part of PARTS) if (part.test(token.text)) found.add(part);
  }
  return found.size;
}

/** After "Raw Power:", "medium cycle" is a body if its line goes on to name a plant. */
function endsPlant({ tokens, at }: Cursor): boolean {
  const ahead = tokens.slice(at, at + REACH);
  const next = ahead.find((token) => startsLine(token) || PLANT.test(token.text));
  return /cycle|bike|trike/.test(tokens[at - 1]?.text ?? '') && (!next || startsLine(next));
}

/** As `readOpening`, but not where the words are a plant's: "Plant: medium cycle", "light cycle PP". */
function readOwnBody(cursor: Cursor, readBody: ReadBody): boolean {
  const label = cursor.tokens[cursor.at - 2]?.text ?? '';
  const labelled = cursor.follows(':|') && /^(plant|powerplant|pp|engine|power)$/.test(label);
  if (!readOpening(cursor, readBody) || (labelled && endsPlant(cursor))) return false;
  return !cursor.sees('plant|power|PP|engine|electric|gas|tyres|television|hitch');
}

/** "Name: Sedn, heavy chassis" is found so that it can be refused, and not taken for more of the last. */
function readMisspeltBody(cursor: Cursor, readBody: ReadBody): boolean {
  if (!cursor.follows(':-') || cursor.token?.gap === 'none') return false;
  if (cursor.sees(BEFORE_BODY) || cursor.take(VOCABULARY)) return false;
  cursor.at++;
  return cursor.peek(
    () => cursor.mark(',') && seesWithin(cursor, 'chassis', 4) && partsAhead(cursor, readBody) > 3,
  );
}

export function opensBlock(cursor: Cursor, readBody: ReadBody, leastParts: number = 2): boolean {
  const { tokens, at, text } = cursor;
  const before = tokens[at - 1];
  // The "van" of "mini-van" opens nothing.
  const joined = /\p{L}-$/u.test(text.slice((before?.start ?? 0) - 1, tokens[at]?.start));
  const first = opensItem(cursor) && !joined;
  if (!first && !/^(an?|my|the|this)$/.test(before?.text ?? '')) return false;
  if (!cursor.attempt(() => readOwnBody(cursor, readBody)))
    return readMisspeltBody(cursor, readBody);
  const listed = isMark(cursor.token, ',') || cursor.sees('with|w');
  const ends = listed || cursor.token?.kind === 'mark' || cursor.startsLine;
  const least = first && ends ? leastParts : 3;
  return (first || listed) && cursor.peek(() => partsAhead(cursor, readBody)) >= least;
}

/** What a vehicle is, where its body is none that a reader knows. */
const OTHERS = phrases({
  'cabover|longnose|tractor|semi-tractor|semi|big rig|ten-wheeler|10-wheeler': 'a truck',
  'bus|minibus|busnought|RV': 'a bus',
  'trailer|semi-trailer|mini-van|van trailer|car trailer|flatbed|flatbed trailer|tanker|reefer|dumper':
    'a trailer',
  'boat|rowboat|dinghy|speedboat|cruiser|yacht|submarine': 'a boat',
  hovercraft: 'a hovercraft',
  'helicopter|copter|grasshopper|autogyro|microplane|airplane|aeroplane|plane|jet fighter|airship|blimp|glider':
    'an aircraft',
});
const OTHER_SIZES =
  'small|standard|std|medium|large|sleeper|cargo|transport|one-man|two-man|micro|short|long|heavy|light';

/** For "30' van" and "small helicopter", what kind of vehicle it is. */
export function readOtherBody(cursor: Cursor): string | undefined {
  return cursor.attempt(() => {
    const long = cursor.token?.kind === 'number' && cursor.number() !== undefined;
    if (long) cursor.attempt(() => (cursor.mark('-'), cursor.accept('foot|ft')));
    cursor.accept(OTHER_SIZES);
    return cursor.take(OTHERS) ?? (long && cursor.accept('van') ? 'a trailer' : undefined);
  });
}
