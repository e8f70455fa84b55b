import type { HullId } from '@/games/car-wars/design/derive';
import {
  is,
  isAdjective,
  isFitting,
  isJoint,
  isModifier,
  isPlaceable,
  isThing,
  mentions,
  ofKind,
  SEPARATORS,
  type Term,
} from './term';

/** The terms between two separators: one entry of the block's list. */
export type Item = Term[];

/** A term that says all it has to by itself, and so is an item of its own. */
const standsAlone = (term: Term) =>
  is(term, 'armour', 'points', 'heading', 'setting', 'crewSize', 'fault') ||
  (is(term, 'figure') && term.labelled && term.depth === 0);

/** Whether a line break inside an item is only a wrapped line. */
function wraps(item: Item, line: Term[]): boolean {
  const [last, first] = [item.at(-1), line[0]];
  if (is(last, 'with', 'in', 'to', 'and', 'of', 'all', 'both', 'count')) return true;
  if (isJoint(first)) return !is(first, 'dash');
  const lead = item.findLast((term) => !isModifier(term));
  const noun = line.find(
    (term, index) => !isModifier(term) && !(is(term, 'and') && is(line[index + 1], 'place')),
  );
  // "2 linked / MGs", "in left / sponson", "w/3-space / rocket magazine".
  const unfinished = !lead || is(lead, 'in') || (is(lead, 'with', 'and') && is(last, 'size'));
  if (isAdjective(last) && unfinished && (!lead || !is(last, 'place') || is(noun, 'mount')))
    return true;
  if (isThing(noun)) return false;
  if (is(last, 'each')) return true;
  return !is(noun, 'colon', 'dash') && is(first, 'place', 'facing', 'tag', 'link', 'load');
}

function isLabel(terms: Term[]): boolean {
  if (terms.length >= 10 || !mentions(terms, 'place', 'mount')) return false;
  return terms.every((term) => is(term, 'mount', 'and') || isModifier(term));
}

function split(terms: Term[]): Item[] {
  const items: Item[] = [[]];
  terms.forEach((term, index) => {
    let item = items.at(-1) as Item;
    const newLine =
      term.opens === 'item' ||
      (term.opens && term.depth === 0 && !wraps(item.slice(-20), terms.slice(index, index + 10)));
    // "Front: MG Back: RL".
    const newLabel =
      is(terms[index + 1], 'colon') &&
      (is(term, 'hull') || (is(term, 'place') && is(item[1], 'colon')));
    if (newLine || standsAlone(term) || (newLabel && term.depth === 0)) items.push((item = []));
    // "Front - 2 MGs" and "| Turret | VMG |" are labels, as with a colon.
    const first = item[0]?.opens ?? is(items.at(-2)?.[0], 'filler', 'heading');
    const labels = is(term, 'dash') && first && isLabel(item);
    if (labels) item.push({ ...term, kind: 'colon' });
    else if (term.depth > 0 || !is(term, ...SEPARATORS)) item.push(term);
    else if (is(term, 'semicolon', 'stop')) items.push([{ ...term, kind: 'filler' }], []);
    else if (item[0] || !term.opens) items.push([]);
    else if (terms[index + 1]) (terms[index + 1] as Term).opens ??= term.opens;
    if (standsAlone(term)) items.push([]);
  });
  return items.filter((item) => item.length > 0);
}

const isPosition = (term: Term) => is(term, 'place', 'mount', 'facing');

/** Whether an item says more about the one before: "2 MGs, linked, one left, one right". */
function continues(last: Item, item: Item, labelled: boolean): boolean {
  const [first, second] = item;
  if (!last.some((term) => isThing(term) || isFitting(term))) return false;
  if (mentions(item, 'colon') || item.some(standsAlone)) return false;
  if (is(first, 'each', 'both', 'all')) return !is(second, 'weapon', 'crew');
  if (is(first, 'with', 'in', 'to', 'open', 'one')) return true;
  const things = item.filter(isThing);
  if (things[0]) {
    // "VMG, turret" and "2 MGs, one in each sponson".
    const housing = things.every((term) => is(term, 'mount') && !term.fake);
    if (!housing || !is(last.find(isThing), 'weapon')) return false;
    const shared = is(first, 'count') && is(second, 'in', 'each');
    return shared || (!first?.opens && !last.some(isPosition));
  }
  if (labelled && mentions(last, 'crew')) return item.some(isFitting);
  if (!last.some(isPlaceable)) return item.every((term) => is(term, 'skill'));
  const noun = mentions(item, 'option', 'plating') || !ofKind(item, 'link').every(isAdjective);
  return !noun && mentions(item, 'place', 'facing', 'size', 'link');
}

/** Whether an item carries on a list of targets: "CA on plant, driver and gunner". */
function listsMore(last: Item, item: Item, listed: Set<string | undefined>): boolean {
  const pointing =
    is(last[0], 'plating', 'option', 'gear') && mentions(last, 'in', 'to') && isThing(last.at(-1));
  const known = (term: Term) =>
    (is(term, 'crew') && listed.has(term.role)) ||
    (is(term, 'plant', 'tank') && !term.part) ||
    (is(term, 'weapon') && listed.has(term.part as string));
  return pointing && !item[0]?.opens && item.every((term) => known(term) || is(term, 'and'));
}

/** Cuts terms into items, and joins up those that commas or lines only seem to part. */
export function itemsOf(terms: Term[]): Item[] {
  const items: Item[] = [];
  /** "Turret: VMG, TL" puts both in the turret. */
  let label: { terms: Term[]; overLines: boolean } | undefined;
  let labelled = false;
  const listed = new Set<string | undefined>();
  for (const item of split(terms)) {
    const last = items.at(-1);
    const colon = item.findIndex((term) => is(term, 'colon'));
    const ends =
      item.some(standsAlone) || is(item[0], 'filler') || (item[0]?.opens && !label?.overLines);
    if (colon >= 0 || ends) [label, labelled] = [undefined, colon >= 0];
    if (colon > 0 && isLabel(item.slice(0, colon)))
      label = { terms: item.slice(0, colon + 1), overLines: colon === item.length - 1 };
    const joins = last && (continues(last, item, labelled) || listsMore(last, item, listed));
    const unplaced = colon < 0 && mentions(item, 'weapon') && !item.some(isPosition);
    if (joins && last.length < 1000) last.push({ ...(item[0] as Term), kind: 'comma' }, ...item);
    else items.push(label && unplaced ? [...label.terms, ...item] : item);
    for (const term of joins ? [] : item) {
      if (is(term, 'crew')) listed.add(term.role);
      if (is(term, 'weapon')) listed.add(term.part as string);
    }
  }
  // A label on a line of its own has gone to the weapons under it.
  const isSpent = (item: Item) =>
    is(item.at(-1), 'colon') && item.slice(0, -1).every((term) => is(term, 'place'));
  return items.filter((item) => !isSpent(item));
}

/**
 * Each hull's items, the main one's first. An item that opens with a hull's name turns to it, once
 * the main list is under way; one that only mentions it ("MG on …") is that hull's by itself.
 */
export function byHull(items: Item[]): Map<HullId, Item[]> {
  const hulls = new Map<HullId, Item[]>([['main', []]]);
  const give = (id: HullId, item: Item) => {
    const own = hulls.get(id) ?? [];
    own.push(item);
    hulls.set(id, own);
  };
  let current: HullId = 'main';
  let powered = false;
  for (const item of items) {
    const at = item.findIndex((term) => is(term, 'hull'));
    const mention = item[at];
    powered ||= mentions(item, 'plant');
    if (!is(mention, 'hull')) {
      give(current, item);
      continue;
    }
    const before = item.slice(0, at);
    const heads = item[0]?.opens && before.every((term) => is(term, 'own'));
    const opens = heads || before.every((term) => isJoint(term) || is(term, 'count'));
    if (opens && (powered || heads || mention.opens)) current = mention.hull;
    // Where one body is said to be "with" another, what comes first is the first one's.
    const own = !opens && !is(before.at(-1), 'in', 'to', 'open');
    if (own) give(current, before);
    give(mention.hull, own ? item.slice(at) : item);
  }
  return hulls;
}
