import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { isMark } from '@/core/notation/tokens';
import { ARMOUR_TYPES, armourRow, optionRow } from '@/games/car-wars/design/catalogue';
import { otherNames } from '@/games/car-wars/design/names';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { FACINGS, type LocationId } from '@/games/car-wars/design/terms';
import { seesPart } from './read-parts';
import { labelledFigure } from './read-statements';
import { fault, is, type Amount, type Context, type Meaning, type Read } from './term';

export const POINTS = 'points|pts|pt';

/** Each word, as the words of the catalogue's ids that it stands for. */
const TYPE_WORDS = phrases({
  'plastic|ablative': 'plastic',
  'metal|steel': 'metal',
  'laser-reflective|reflective|LR|laser-proof': 'laser reflective',
  'fireproof|FP|fireproofed': 'fireproof',
  'radarproof|RP': 'radarproof',
  'LRFP|FPLR|LR/FP|FP/LR|RFP': 'laser reflective fireproof',
  'RPFP|RP/FP': 'radarproof fireproof',
});

const keyOf = (words: string[]) =>
  [...new Set(words)]
    .filter((word) => word !== 'plastic')
    .sort()
    .join();

const BY_WORDS = new Map(ARMOUR_TYPES.map((row) => [keyOf(row.id.split('-')), row]));

/** One type, with its words in any order: "LR fireproof plastic". */
export function armourType(cursor: Cursor): ArmourRow | undefined {
  return cursor.attempt(() => {
    const words: string[] = [];
    const goesOn = () => words.length < 9 && !/plastic|metal/.test(words.at(-1) ?? '');
    for (let next; goesOn() && (next = cursor.take(TYPE_WORDS));) words.push(...next.split(' '));
    return words[0] ? BY_WORDS.get(keyOf(words)) : undefined;
  });
}

/** The layers of a heading, in the order of its figures: "FP", "metal/plastic", "M/P". */
function layerTypes(cursor: Cursor): ArmourRow[] {
  const composite = [armourRow('metal'), armourRow('plastic')];
  const said = cursor.accept('composite');
  if (cursor.accept('M/P|M/P composite')) return composite;
  const first = armourType(cursor);
  if (!first) return said ? composite : [];
  const second = cursor.attempt(() => (cursor.accept('/|and|over|+|-'), armourType(cursor)));
  cursor.accept('composite');
  return second ? [first, second] : [first];
}

// A part's own armour.

const PLATING = phrases({
  'CA|C/A|component armour|comp armour|component armoured|component|plastic component armour': true,
  [['armour|armoured|EWP armour', ...otherNames(optionRow('ewp-armour'))].join('|')]: false,
});

/** "1/4-pt Composite Metal/FP CA". */
export function readComposite(cursor: Cursor): Meaning | undefined {
  const over = cursor.measure('/');
  const points = over === undefined ? undefined : cursor.measure(POINTS);
  if (over === undefined || points === undefined) return undefined;
  const [outer = armourRow('metal'), inner = armourRow('plastic')] = layerTypes(cursor);
  const component = cursor.take(PLATING);
  if (component === undefined) return undefined;
  if (outer.layer !== 'metal' || inner.layer !== 'plastic')
    return fault('Composite armour is metal over plastic, in that order.');
  if (points === 0) return { kind: 'plating', component, points: over, type: outer.id };
  const metal = over ? { type: outer.id, points: over } : undefined;
  return { kind: 'plating', component, points, type: inner.id, metal };
}

/** "10-pt FP CA", "ten points of armour", "component armour (10 points)". */
export function readPlating(cursor: Cursor, { opensItem }: Context): Meaning | undefined {
  // "2 point-defense grenades" is a count.
  if (cursor.peek(() => cursor.measure('point defence'))) return undefined;
  let points = cursor.measure(POINTS);
  const bare = points === undefined ? cursor.number() : undefined;
  if (points !== undefined) cursor.accept('of|extra|of extra|standard|normal');
  const type = armourType(cursor)?.id;
  const component = cursor.take(PLATING);
  if (component === undefined)
    return points === undefined ? undefined : { kind: 'plating', points, type, component: false };
  const wordFollows = (others: string) => cursor.token?.kind === 'word' && !cursor.sees(others);
  // In "2 armoured EWPs" and "3 armour-piercing rockets" the number is a count.
  if (cursor.peek(() => (cursor.mark('-'), cursor.sees('piercing')))) return undefined;
  if (bare !== undefined && !component && wordFollows('each|and')) return undefined;
  points ??= bare;
  // "Armour: 30 points" is the vehicle's.
  if (opensItem && !component && isMark(cursor.token, ':')) return undefined;
  const details = (inBrackets: boolean) => {
    const unsaid = points === undefined && !cursor.startsLine;
    const measured = unsaid ? cursor.measure(POINTS) : undefined;
    const stated = measured ?? (unsaid ? cursor.number() : undefined);
    const sure = inBrackets || measured !== undefined;
    const material = sure && !type ? armourType(cursor)?.id : undefined;
    const found = stated !== undefined || material;
    return found && (sure || cursor.startsLine || !wordFollows('on|around|each|for'))
      ? { points: points ?? stated, type: type ?? material }
      : undefined;
  };
  const after =
    cursor.bracketed(() => details(true)) ??
    cursor.attempt(() => (cursor.mark(':'), details(false)));
  return { kind: 'plating', component, points, type, ...after };
}

// An armour list is a heading and then entries, each a term of its own. So nothing that stands
// between them, such as "(ramplate)" or a slip, loses the rest.

/** As many as any body has. */
const MOST_LOCATIONS = 10;

const PLACES = phrases<readonly LocationId[]>({
  'front|f|fr|frt': ['front'],
  'back|b|rear|bk': ['back'],
  'left|l|left side|lt': ['left'],
  'right|r|right side|rt': ['right'],
  'top|t|roof': ['top'],
  'underbody|u|ub|under|underside|underneath|bottom|belly': ['underbody'],
  'sides|s|both sides|each side|per side|either side|a side': ['left', 'right'],
  'all round|all around|all over|everywhere|all locations|each location|every location|per location|all|all others|all other locations|others|elsewhere|everywhere else|rest|the rest':
    ['rest'],
  'all sides|torso|body': FACINGS,
});

/** "L/R", "left and right", or a table's heading row, whose places are `wide` apart. */
function places(cursor: Cursor, { wording }: Context, wide: boolean = false): LocationId[] {
  const one = () => (wording.locations && cursor.take(wording.locations)) ?? cursor.take(PLACES);
  const all = [...(one() ?? [])];
  while (all[0] && all.length < MOST_LOCATIONS) {
    const next = cursor.attempt(() => {
      const joined = cursor.accept('/|and|+');
      if (wide) cursor.mark('|,');
      return (joined || wide) && one();
    });
    if (!next) break;
    all.push(...next);
  }
  return all;
}

/** "35", "35 points", "6/20", "6 metal and 20 plastic". */
function amounts(cursor: Cursor, wide: boolean = false): Amount[] {
  const found: Amount[] = [];
  while (found.length < MOST_LOCATIONS) {
    const points = cursor.attempt(() => {
      const typed = found.at(-1)?.type && cursor.accept('and|+|over');
      const joined = found.length === 0 || typed || cursor.mark(wide ? '/|,' : '/') || wide;
      return joined ? cursor.number() : undefined;
    });
    if (points === undefined) break;
    cursor.accept(POINTS);
    const type = cursor.attempt(() => {
      const named = cursor.startsLine ? undefined : armourType(cursor);
      return cursor.sees('armour|:') ? undefined : named;
    });
    found.push({ points, type });
  }
  return found;
}

/** Two locations that a heading tells from the walls, in either order: the "L35, R35" of a pair. */
export function readPair(cursor: Cursor, names: Record<string, LocationId>): Meaning[] | undefined {
  const pair = [1, 2].flatMap((): Meaning[] => {
    cursor.skip(':,/;');
    const [, location] = Object.entries(names).find(([words]) => cursor.accept(words)) ?? [];
    const found = location ? cursor.after(':=-', () => amounts(cursor)) : [];
    return location && found[0] ? [{ kind: 'points', locations: [location], amounts: found }] : [];
  });
  return pair[1] && pair;
}

/** "F30", "Front: 30", "sides 25 each", "F(30)", or a table's two rows. */
function placeFirst(cursor: Cursor, context: Context, wide: boolean): Meaning | undefined {
  const own = context.wording.locations;
  const bracket = wide && cursor.mark('(');
  const locations = places(cursor, context, wide);
  if (locations.length < (wide ? 4 : 1)) return undefined;
  if (bracket) cursor.mark(')');
  const glued = cursor.token?.gap === 'none' && cursor.token.kind === 'number';
  cursor.accept('armour');
  const each = cursor.accept('each|(each)');
  cursor.skip(':=-|');
  cursor.attempt(() => locations.length === 2 && cursor.number() === 2 && cursor.accept('x'));
  const found = cursor.bracketed(() => amounts(cursor, wide)) ?? amounts(cursor, wide);
  // In "F30 each side 20" it opens the next entry.
  const seesPlace = () => cursor.sees('side') || !!own?.match(cursor.tokens, cursor.at - 1);
  if (!each) cursor.attempt(() => cursor.accept('each|ea|(each)|apiece') && !seesPlace());
  // Combat Garage marks a coat of StealthKote here, as well as listing it.
  cursor.accept('+1SK');
  // "Front: 2 MGs" gives a place and a number, but no armour.
  if (!found[0] || (!glued && countsParts(cursor, context))) return undefined;
  return { kind: 'points', locations, amounts: found };
}

/** "30 front" and "25 on each side" in a list, and "6 points of armour front" anywhere. */
function numberFirst(cursor: Cursor, context: Context, listed: boolean): Meaning | undefined {
  const found = amounts(cursor);
  // After a number, "lb" is a weight and not the left back.
  if (cursor.sees('lb') || (!cursor.accept('of armour|armour') && !listed)) return undefined;
  cursor.accept('on|in|to|for|up|at|on the|in the|at the|each on');
  const locations = found[0] ? places(cursor, context) : [];
  // In "120 points F30" the place has a figure of its own.
  const own =
    cursor.token?.gap === 'none' &&
    cursor.peek(() => (cursor.mark('(:'), cursor.token?.kind === 'number'));
  cursor.accept('each');
  if (!locations[0] || own || countsParts(cursor, context)) return undefined;
  return { kind: 'points', locations, amounts: found };
}

function countsParts(cursor: Cursor, context: Context): boolean {
  const unit = cursor.peek(() => (cursor.mark('-'), cursor.accept(`space|sp|x|mph|${POINTS}`)));
  const entry = () => places(cursor, context)[0] && (cursor.skip(':='), cursor.token?.kind);
  if (cursor.startsLine || cursor.peek(entry) === 'number') return false;
  return unit || seesPart(cursor, context);
}

function entry(cursor: Cursor, context: Context, listed: boolean): Meaning | undefined {
  return cursor.first(
    () => placeFirst(cursor, context, false),
    () => placeFirst(cursor, context, true),
    () => numberFirst(cursor, context, listed),
  );
}

function seesEntry(cursor: Cursor, context: Context, listed: boolean): boolean {
  const found = () => !!entry(cursor, context, listed);
  return cursor.peek(() => (cursor.skip(',;:|-/'), found() || (cursor.mark('([') && found())));
}

/** One entry. Outside a list it must be as plain as "F30", or have another after it. */
function readPoints(cursor: Cursor, context: Context): Meaning | undefined {
  const { inArmour, opensItem, last, inBrackets } = context;
  const lettered = /^[A-Z]\d/.test(cursor.text.substring(cursor.token?.start ?? 0).slice(0, 2));
  if (!inArmour && (inBrackets || !(opensItem || lettered))) return undefined;
  const counted = cursor.peek(() => cursor.number()) !== undefined;
  const found = entry(cursor, context, inArmour && !is(last, 'unknown'));
  const plain = found?.kind === 'points' && (found.amounts.length > 2 || (counted && opensItem));
  return inArmour || lettered || plain || seesEntry(cursor, context, false) ? found : undefined;
}

const total = (points: number) => labelledFigure('armourPoints', points);

/** After a list: "(280 points)", "total 280", "(fireproof)", "all fireproof". */
function readArmourTail(cursor: Cursor, context: Context): Meaning | undefined {
  if (!context.inArmour) return undefined;
  const read = (marked: boolean): Meaning | undefined => {
    const layers = cursor.attempt(() => {
      const named = cursor.accept('all') || marked ? layerTypes(cursor) : [];
      return named[0] && named;
    });
    if (layers) return { kind: 'armour', layers };
    const labelled = cursor.accept('total|total of');
    cursor.skip(labelled ? ':=' : '');
    const points = cursor.number();
    const unit = cursor.accept(POINTS);
    cursor.accept('total|in all');
    const plain =
      marked || (unit && !is(context.last, 'with')) || (labelled && (points ?? 0) < 500);
    return points !== undefined && cursor.endsWords && plain ? total(points) : undefined;
  };
  return cursor.bracketed(() => read(true)) ?? read(false);
}

/** Less than this, "10 points of armour" is some part's and not the whole vehicle's. */
const LEAST_TOTAL = 21;

/** "Composite metal/plastic armour:", "Armour (LRFP):", "Armour is 120 points of plastic", "Metal:". */
function readArmourHeading(cursor: Cursor, context: Context): Meaning[] | undefined {
  if (cursor.accept('no armour|unarmoured|armour: none')) return [{ kind: 'armour', layers: [] }];
  const { armourWords } = context.wording;
  const others: Meaning[] = [];
  let layers: ArmourRow[] = [];
  let points: number | undefined;
  /** Takes one more piece of the description. They come in any order. */
  const describe = (): boolean => {
    if (seesEntry(cursor, context, true)) return false;
    const other = armourWords && cursor.take(armourWords);
    const named = other ? [] : layerTypes(cursor);
    if (other) others.push(other);
    if (named[0]) layers = named;
    if (other || named[0]) return true;
    const stated = points === undefined ? cursor.measure(`${POINTS}|points total`) : undefined;
    points ??= stated;
    return stated !== undefined || cursor.accept('standard|normal|regular|std|all|of|total');
  };
  const describeAll = (separators: string) => {
    let pieces = 0;
    while (pieces < 9 && cursor.attempt(() => (pieces && cursor.mark(separators), describe())))
      pieces++;
    return pieces > 0 || undefined;
  };
  describeAll('');
  const noun =
    cursor.accept('armour|armour type|armour points|hull armour|vehicle armour') ||
    cursor.attempt(() => cursor.accept('body armour') && seesEntry(cursor, context, false));
  if (!noun && !(layers[0] && cursor.sees(':'))) return undefined;
  const before = points;
  cursor.bracketed(() => describeAll(',;') ?? (points ??= cursor.number()));
  const labelled =
    cursor.accept(':|=|is|was|consists of') || (context.opensItem && cursor.mark('-|'));
  if ((labelled || context.opensItem) && !cursor.bracketed(() => describeAll(',;')))
    describeAll(',');
  const listed = seesEntry(cursor, context, labelled || context.opensItem);
  if (!listed && cursor.attempt(() => amounts(cursor).length > 5))
    return [fault('It is not clear which figure is for which location. Label them: “F35, B20”.')];
  const bare = !listed && !cursor.startsLine ? cursor.peek(() => cursor.number()) : undefined;
  if (bare !== undefined && (labelled || bare >= LEAST_TOTAL)) points ??= cursor.number();
  const whole = (before ?? LEAST_TOTAL) >= LEAST_TOTAL && (context.opensItem || others[0]);
  if (!listed && !(whole && (labelled || cursor.endsWords))) return undefined;
  return [...others, { kind: 'armour', layers }, ...(points === undefined ? [] : [total(points)])];
}

export const ARMOUR_LIST_READERS: Read[] = [readArmourTail, readArmourHeading, readPoints];
