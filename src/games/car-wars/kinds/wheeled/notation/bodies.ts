import type { Cursor } from '@/core/notation/cursor';
import { Lexicon, phrases } from '@/core/notation/lexicon';
import { isMark } from '@/core/notation/tokens';
import { opensItem, seesWithin } from '@/games/car-wars/notation/find';
import { spelt } from '@/games/car-wars/notation/parse/spellings';
import { VOCABULARY } from '@/games/car-wars/notation/parse/vocabulary';
import { BODIES } from '../catalogue';
import type { BodyRow } from '../rows';

const ALSO: Record<string, string> = {
  'mid-sized': 'mid|mid-sized car|mid-size car|mid-size sedan',
  luxury: 'luxury car|luxury sedan',
  compact: 'compact car',
  pickup: 'pickup truck',
  camper:
    'pickup with camper shell|pickup w/camper shell|pickup with camper|pickup w/camper|camper pickup',
  sprint: 'sprint car|sprint racer',
  'formula-one': 'Formula 1|Indy car|Formula One car|Formula One racer',
  'turret-sidecar-1': 'one-space turret sidecar|one-space CTS|1-space cycle turret sidecar',
  'turret-sidecar-2': 'two-space turret sidecar|two-space CTS|2-space cycle turret sidecar',
};

export function bodyNames({ id, name, aliases = [] }: BodyRow): string[] {
  const reversed = [
    'reverse $1 trike',
    'rev $1 trike',
    '$1 reversed trike',
    '$1 reverse trike',
    '$1 rev trike',
    '$1 trike (reversed)',
    '$1 trike, reversed',
  ];
  return spelt([
    ...[name, ...aliases, ...(ALSO[id]?.split('|') ?? [])],
    ...reversed.map((form) => name.replace(/^Reversed (.*) trike$/, form)),
    ...['motorcycle', 'bike', 'motorbike'].map((word) => name.replace(/\bcycle$/, word)),
    name.replace(/trike$/, 'tricycle'),
  ]).flatMap((each) => [each, `${each} body`]);
}

const IDS = new Lexicon(
  BODIES.filter(({ kind }) => kind !== 'sidecar').flatMap((row) =>
    bodyNames(row).map((name) => [name, row.id] as const),
  ),
);

/** Vehicles that the Car Wars rules have and these do not. */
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

/** The id of a body, or for "30' van" and "small helicopter", what kind of vehicle it is. */
export function readBody(cursor: Cursor): string | undefined {
  const other = cursor.attempt(() => {
    const long = cursor.token?.kind === 'number' && cursor.number() !== undefined;
    if (long) cursor.attempt(() => (cursor.mark('-'), cursor.accept('foot|ft')));
    cursor.accept(OTHER_SIZES);
    return cursor.take(OTHERS) ?? (long && cursor.accept('van') ? 'a trailer' : undefined);
  });
  return other ?? cursor.take(IDS);
}

const BEFORE_BODY =
  'streamlined|sloped|CA frame|CA-framed|CA|carbon-aluminium|carbon-aluminium frame|six-wheeled|6-wheeled|six-wheel|6-wheel';

/** Moves past a body, with its label and the words that may stand before it. */
export function readOpening(cursor: Cursor): string | undefined {
  cursor.attempt(
    () =>
      cursor.accept('body|body type|body style|body size|vehicle type|type|size|class|frame') &&
      (cursor.mark(':=|-') || cursor.afterTab),
  );
  for (let words = 0; words < 3; words++) {
    if (cursor.accept(BEFORE_BODY)) cursor.accept(',|and');
  }
  return readBody(cursor);
}

/** How many tokens after a body are searched for the rest of its block. */
const REACH = 80;
const PARTS = [
  /^(chassis|ch)$/,
  /^susp?(ension)?$/,
  /^(tyres?|solids|radials)$/,
  /^(plant|powerplant|pp|engine|cid)$/,
  /^(driver|cyclist|pilot)$/,
  /^armour$/,
];

/** How many kinds of part are named before the paragraph ends, or another block begins. */
function partsAhead(cursor: Cursor): number {
  const found = new Set<RegExp>();
  for (const end = cursor.at + REACH; cursor.token && cursor.at < end; cursor.at++) {
    const { token, tokens, at } = cursor;
    const labelled = tokens.slice(at + 1, at + 4).some((next) => isMark(next, ':'));
    if (token.gap === 'paragraph' && !labelled && found.size > 0) break;
    if (opensItem(cursor) && cursor.peek(() => readOwnBody(cursor) && isMark(cursor.token, ',)')))
      break;
    for (const part of PARTS) if (part.test(token.text)) found.add(part);
  }
  return found.size;
}

/** As `readOpening`, but not where the words are a plant's: "Plant: medium cycle", "light cycle PP". */
function readOwnBody(cursor: Cursor): boolean {
  const label = cursor.tokens[cursor.at - 2]?.text ?? '';
  const ofPlant =
    isMark(cursor.tokens[cursor.at - 1], ':|') &&
    /^(plant|powerplant|pp|engine|power)$/.test(label);
  return (
    !ofPlant &&
    !!readOpening(cursor) &&
    !cursor.sees('plant|power|PP|engine|electric|gas|tyres|television|hitch')
  );
}

/** "Name: Sedn, heavy chassis" is found so that it can be refused, and not taken for more of the last. */
function readMisspeltBody(cursor: Cursor): boolean {
  if (!isMark(cursor.tokens[cursor.at - 1], ':-') || cursor.token?.gap === 'none') return false;
  if (cursor.sees(BEFORE_BODY) || cursor.take(VOCABULARY)) return false;
  cursor.at++;
  return cursor.peek(
    () => cursor.mark(',') && seesWithin(cursor, 'chassis', 4) && partsAhead(cursor) > 3,
  );
}

export function opens(cursor: Cursor): boolean {
  const { tokens, at, text } = cursor;
  const before = tokens[at - 1];
  // The "van" of "mini-van" opens nothing.
  const joined = /\p{L}-$/u.test(text.slice((before?.start ?? 0) - 1, tokens[at]?.start));
  const first = opensItem(cursor) && !joined;
  if (!first && !/^(an?|my|the|this)$/.test(before?.text ?? '')) return false;
  if (!cursor.attempt(() => readOwnBody(cursor))) return readMisspeltBody(cursor);
  const listed = isMark(cursor.token, ',') || cursor.sees('with|w');
  const ends = listed || cursor.token?.kind === 'mark' || cursor.startsLine;
  return (first || listed) && cursor.peek(() => partsAhead(cursor)) >= (first && ends ? 2 : 3);
}
