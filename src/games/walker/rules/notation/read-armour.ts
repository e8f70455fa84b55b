import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { armourRow } from '../catalogue';
import type { ArmourRow } from '../rows';
import { LEGS, LOCATIONS, SIDES } from '../terms';
import type { ArmourEntry, Phrase } from './term';
import { ARMOUR_NAMES, VOCABULARY } from './vocabulary';

type Place = ArmourEntry['location'];

const PLACES = phrases<readonly Place[]>({
  'front|f|fr|frt': ['front'],
  'back|b|rear|bk': ['back'],
  'left|l|left side': ['left'],
  'right|r|right side|rt': ['right'],
  'top|t|roof': ['top'],
  'underbody|u|ub|under|underside|underneath|bottom|belly': ['underbody'],
  'left leg|ll|l leg|leg l|leg (l)|leg (left)|lt leg': ['leftLeg'],
  'right leg|rl|r leg|leg r|leg (r)|leg (right)|rt leg': ['rightLeg'],
  'sides|both sides|each side|per side|either side': ['left', 'right'],
  'legs|both legs|each leg|per leg|either leg|left and right legs|l/r legs|left/right legs': LEGS,
  'all round|all around|all over|everywhere|all locations|each location|every location|per location|all|all others|all other locations|others|elsewhere|everywhere else|rest|the rest':
    ['rest'],
  'all sides|torso|body': SIDES,
});

const POINTS = 'points|pts|pt';

export function armourType(cursor: Cursor): ArmourRow | undefined {
  const id = cursor.take(ARMOUR_NAMES);
  return id === undefined ? undefined : armourRow(id);
}

/** "metal/plastic", "FP". */
function types(cursor: Cursor): ArmourRow[] {
  const composite = cursor.accept('composite');
  const first = armourType(cursor);
  const second = first && cursor.attempt(() => cursor.accept('/|and|over|+') && armourType(cursor));
  if (first) cursor.accept('composite');
  if (!first) return composite ? [armourRow('metal'), armourRow('plastic')] : [];
  return second ? [first, second] : [first];
}

function bracketed<Value>(cursor: Cursor, read: () => Value | undefined): Value | undefined {
  return cursor.attempt(() => {
    const value = cursor.mark('([') ? read() : undefined;
    return cursor.mark(')]') ? value : undefined;
  });
}

function bracketedTypes(cursor: Cursor) {
  return bracketed(cursor, () => {
    cursor.accept('all');
    const found = types(cursor);
    return found[0] && found;
  });
}

function pointTotal(cursor: Cursor): number | undefined {
  return bracketed(cursor, () => {
    cursor.accept('total');
    cursor.skip(':');
    const points = cursor.number();
    cursor.accept(POINTS);
    cursor.accept('total|in all');
    return points;
  });
}

/** "L/R", "left and right", or a table's heading row, whose places are `wide` apart. */
function places(cursor: Cursor, wide: boolean = false): Place[] | undefined {
  const all = [...(cursor.take(PLACES) ?? [])];
  while (all[0] && all.length < LOCATIONS.length) {
    const next = cursor.attempt(
      () =>
        (cursor.accept('/|and|+') || (wide && (cursor.mark('|,') || true))) && cursor.take(PLACES),
    );
    if (!next) break;
    all.push(...next);
  }
  return all[0] && all;
}

/** "35", "35 points", "6/20", "6 metal and 20 plastic". */
function amounts(cursor: Cursor, wide: boolean = false) {
  const found: { points: number; type: ArmourRow | undefined }[] = [];
  while (found.length < LOCATIONS.length) {
    const points = cursor.attempt(() => {
      const typed = found.at(-1)?.type && cursor.accept('and|+|over');
      const joined = found.length === 0 || typed || cursor.mark(wide ? '/|,' : '/') || wide;
      return joined ? cursor.number() : undefined;
    });
    if (points === undefined) break;
    cursor.accept(POINTS);
    const type = cursor.startsLine
      ? undefined
      : (bracketedTypes(cursor)?.[0] ??
        cursor.attempt(() => {
          const named = armourType(cursor);
          return cursor.sees('armour|:') ? undefined : named;
        }));
    found.push({ points, type });
  }
  return found;
}

/** "Front: 2 MGs" gives a place and a number, but no armour. */
function countsSomething(cursor: Cursor): boolean {
  if (
    cursor.peek(
      () => (cursor.mark('-'), cursor.accept('space|sp') && cursor.token?.kind === 'word'),
    )
  )
    return true;
  if (cursor.startsLine) return false;
  if (cursor.peek(() => places(cursor) && (cursor.skip(':='), cursor.number() !== undefined)))
    return false;
  const [next] = cursor.peek(() => cursor.take(VOCABULARY)) ?? [];
  return cursor.sees('x') || /weapon|mount|link|option|accessory/.test(next?.kind ?? '');
}

interface List {
  /** The layers that a heading named. */
  layers: ArmourRow[];
  /** After "Legs:", L and R are legs. */
  onLegs: boolean;
  headed: boolean;
}

function entriesOf(at: Place[], found: ReturnType<typeof amounts>, { layers, onLegs }: List) {
  const location = (place: Place): Place =>
    onLegs && (place === 'left' || place === 'right') ? `${place}Leg` : place;
  const typed = found.some(({ type }) => type);
  if (found.length === at.length && (at.length > 2 || (layers.length < 2 && !typed))) {
    return found.map((amount, index) => ({
      ...amount,
      type: amount.type ?? layers.at(-1),
      location: location(at[index] as Place),
    }));
  }
  if (found.length === 0 || found.length > 2) return undefined;
  const [outer, inner] = layers[1] ? layers : [armourRow('metal'), undefined];
  const defaults = found[1]
    ? [outer, inner]
    : [layers.find(({ layer }) => layer === 'plastic') ?? layers[0]];
  return at.flatMap((place) =>
    found.map(({ points, type }, index) => ({
      location: location(place),
      points,
      type: type ?? defaults[index],
    })),
  );
}

function entry(cursor: Cursor, list: List): ArmourEntry[] | undefined {
  const from = cursor.at;
  const placeFirst = (wide: boolean) => {
    const bracket = wide && cursor.mark('(');
    const at = places(cursor, wide);
    if (!at || (wide && at.length < 4)) return undefined;
    if (bracket) cursor.mark(')');
    cursor.accept('armour');
    const each = cursor.accept('each|(each)');
    cursor.skip(':=-|');
    const inBrackets = cursor.mark('(');
    const found = amounts(cursor, wide);
    if (inBrackets && !cursor.mark(')')) return undefined;
    if (!each)
      cursor.attempt(() => cursor.accept('each|ea|(each)|apiece') && !cursor.sees('leg|side'));
    return countsSomething(cursor) ? undefined : entriesOf(at, found, list);
  };
  const numberFirst = () => {
    const found = amounts(cursor);
    cursor.accept('on|in|to|for|on the|at the|each on');
    const at = found[0] && places(cursor);
    cursor.accept('each');
    return at && entriesOf(at, found, list);
  };
  const everywhere = () => {
    const found = amounts(cursor);
    return list.onLegs && cursor.accept('each|per leg|apiece|,|.|;')
      ? entriesOf([...LEGS], found, list)
      : undefined;
  };
  const found =
    cursor.attempt(() => placeFirst(false)) ??
    cursor.attempt(() => placeFirst(true)) ??
    (list.headed ? (cursor.attempt(numberFirst) ?? cursor.attempt(everywhere)) : undefined);
  return found?.map((each) => ({ ...each, from, to: cursor.at }));
}

function entries(cursor: Cursor, list: List): ArmourEntry[] {
  const all: ArmourEntry[] = [];
  let bracket = false;
  const next = () => {
    cursor.skip(',;|-/');
    cursor.accept('and');
    const found = cursor.attempt(() => entry(cursor, list));
    if (found || !cursor.accept('legs')) return found;
    cursor.skip(':-');
    bracket = cursor.mark('(');
    list.onLegs = true;
    return entry(cursor, list);
  };
  for (let found = cursor.attempt(next); found; found = cursor.attempt(next)) {
    all.push(...found);
    if (bracket && cursor.mark(')')) list.onLegs = bracket = false;
  }
  return all;
}

/** "Composite metal/plastic armour:", "Armour (LRFP):", "Leg armour", "Metal:". */
function heading(cursor: Cursor, opensItem: boolean) {
  const before = cursor.attempt(() => {
    const points = opensItem ? cursor.number() : undefined;
    return cursor.accept(POINTS) && (cursor.accept('of') || true) ? points : undefined;
  });
  cursor.accept('standard|normal|regular');
  let layers = types(cursor);
  const onLegs = cursor.accept('leg');
  const onBody = !onLegs && cursor.accept('body|torso|hull');
  if (!cursor.accept('armour|armour type') && !(layers[0] && cursor.sees(':'))) return undefined;
  let total = before ?? pointTotal(cursor);
  layers = bracketedTypes(cursor) ?? layers;
  cursor.skip(opensItem ? ':=-|,' : ':=');
  if (!layers[0]) layers = bracketedTypes(cursor) ?? types(cursor);
  // "Armour: 220 points of LR (F35, ...)".
  cursor.attempt(() => {
    const points = cursor.number();
    const named = cursor.accept(POINTS) && (cursor.accept('of|total') || true) && types(cursor);
    if (!named || !cursor.peek(() => cursor.mark('(:,-') && !!places(cursor))) return false;
    [total, layers] = [points, named[0] ? named : layers];
    return true;
  });
  return { layers, onLegs, onBody, total };
}

/** A list of armour points, with or without its heading. */
export function readArmour(cursor: Cursor, opensItem: boolean): Phrase[] | undefined {
  if (cursor.accept('no armour|unarmoured|armour: none')) return [{ kind: 'armour', entries: [] }];
  const head = cursor.attempt(() => heading(cursor, opensItem));
  if (!head && !opensItem) return undefined;
  const { layers = [], onLegs = false } = head ?? {};
  const list = { layers, onLegs, headed: !!head };
  const read = () => (cursor.skip(':'), entries(cursor, list));
  const found =
    (head &&
      bracketed(cursor, () => (cursor.peek(() => entry(cursor, list)) ? read() : undefined))) ??
    cursor.attempt(() => {
      const some = head || cursor.token?.kind === 'word' ? read() : [];
      return some[0] && some;
    });
  if (!found && head && cursor.attempt(() => amounts(cursor).length > 5)) {
    const message =
      'It is not clear which figure is for which location. Label them, as in “F35, B20”.';
    return [{ kind: 'fault', message }];
  }
  if (!found) {
    // "FP armour" by itself gives the type of points that are listed elsewhere.
    const alone =
      opensItem && layers[0] && !layers[1] && !head?.onBody && head?.total === undefined;
    return alone ? [{ kind: 'armour', entries: [], type: layers[0] }] : undefined;
  }
  const total = pointTotal(cursor) ?? head?.total;
  const armour: Phrase = { kind: 'armour', entries: found, type: bracketedTypes(cursor)?.[0] };
  if (total === undefined) return [armour];
  return [armour, { kind: 'figure', figure: 'armourPoints', value: total, labelled: true }];
}
