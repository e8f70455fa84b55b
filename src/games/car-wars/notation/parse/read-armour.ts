import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import type { ArmourRow } from '@/games/car-wars/design/rows';
import { FACINGS, type LocationId } from '@/games/car-wars/design/terms';
import { armourType, layerTypes, POINTS } from './read-fittings';
import { is, isJoint, type Amount, type Context, type Meaning } from './term';

// An armour list is a heading and then entries, each a term of its own. So nothing that stands
// between them, such as "(ramplate)" or a slip, loses the rest.

type Place = LocationId;

/** As many as any body has. */
const MOST_LOCATIONS = 10;

const PLACES = phrases<readonly Place[]>({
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
function places(cursor: Cursor, { wording }: Context, wide: boolean = false): Place[] {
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
export function amounts(cursor: Cursor, wide: boolean = false): Amount[] {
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
  return !cursor.startsLine && cursor.peek(entry) !== 'number' && (unit || context.seesPart());
}

function entry(cursor: Cursor, context: Context, listed: boolean): Meaning | undefined {
  return (
    cursor.attempt(() => placeFirst(cursor, context, false)) ??
    cursor.attempt(() => placeFirst(cursor, context, true)) ??
    cursor.attempt(() => numberFirst(cursor, context, listed))
  );
}

function seesEntry(cursor: Cursor, context: Context, listed: boolean): boolean {
  return cursor.peek(() => {
    cursor.skip(',;:|-/');
    return (
      !!entry(cursor, context, listed) || (cursor.mark('([') && !!entry(cursor, context, listed))
    );
  });
}

/** One entry. Outside a list it must be as plain as "F30", or have another after it. */
export function readPoints(cursor: Cursor, context: Context): Meaning | undefined {
  const { inArmour, opensItem, last, inBrackets } = context;
  const lettered = /^[A-Z]\d/.test(cursor.text.substring(cursor.token?.start ?? 0).slice(0, 2));
  if (!inArmour && (inBrackets || !(opensItem || lettered))) return undefined;
  const counted = cursor.peek(() => cursor.number()) !== undefined;
  const found = entry(cursor, context, inArmour && !is(last, 'unknown'));
  const plain = found?.kind === 'points' && (found.amounts.length > 2 || (counted && opensItem));
  return inArmour || lettered || plain || seesEntry(cursor, context, false) ? found : undefined;
}

const total = (value: number): Meaning => ({
  kind: 'figure',
  figure: 'armourPoints',
  value,
  labelled: true,
});

/** After a list: "(280 points)", "total 280", "(fireproof)", "all fireproof". */
export function readArmourTail(cursor: Cursor, context: Context): Meaning | undefined {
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
      marked || (unit && !isJoint(context.last, 'with')) || (labelled && (points ?? 0) < 500);
    return points !== undefined && cursor.endsWords && plain ? total(points) : undefined;
  };
  return cursor.bracketed(() => read(true)) ?? read(false);
}

/** Less than this, "10 points of armour" is some part's and not the whole vehicle's. */
const LEAST_TOTAL = 21;

/** "Composite metal/plastic armour:", "Armour (LRFP):", "Armour is 120 points of plastic", "Metal:". */
export function readArmourHeading(cursor: Cursor, context: Context): Meaning[] | undefined {
  if (cursor.accept('no armour|unarmoured|armour: none')) return [{ kind: 'armour', layers: [] }];
  const { armourWords } = context.wording;
  const others: Meaning[] = [];
  let layers: ArmourRow[] = [];
  let points: number | undefined;
  /** Takes one more piece of the description. They come in any order. */
  const describe = (): boolean => {
    if (seesEntry(cursor, context, true)) return false;
    const other = armourWords && cursor.take(armourWords);
    if (other) return others.push(other) > 0;
    const named = layerTypes(cursor);
    if (named[0]) return (layers = named).length > 0;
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
  if (!listed && cursor.attempt(() => amounts(cursor).length > 5)) {
    const message = 'It is not clear which figure is for which location. Label them: “F35, B20”.';
    return [{ kind: 'fault', message }];
  }
  const bare = !listed && !cursor.startsLine ? cursor.peek(() => cursor.number()) : undefined;
  if (bare !== undefined && (labelled || bare >= LEAST_TOTAL)) points ??= cursor.number();
  const whole = (before ?? LEAST_TOTAL) >= LEAST_TOTAL && (context.opensItem || others[0]);
  if (!listed && !(whole && (labelled || cursor.endsWords))) return undefined;
  return [...others, { kind: 'armour', layers }, ...(points === undefined ? [] : [total(points)])];
}
