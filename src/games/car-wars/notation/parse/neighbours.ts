import { extentOf, type Cursor } from '@/core/notation/cursor';
import { isLowerCase, type Token } from '@/core/notation/tokens';
import { HAND_GEAR } from '@/games/car-wars/design/catalogue';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { CORNERS } from '@/games/car-wars/design/terms';
import {
  is,
  isAdjective,
  isFitting,
  isJoint,
  isModifier,
  isThing,
  mentions,
  ofKind,
  type Term,
} from './term';
import { nearestKeywords } from './vocabulary';

// Passes over the terms that settle each one by its near neighbours.

/** No term needs to look further, and the bound keeps every pass linear. */
const REACH = 10;

const ahead = (terms: Term[], index: number) => terms.slice(index + 1, index + 1 + REACH);
const endsItem = (term: Term) => term.depth === 0 && is(term, 'comma', 'semicolon', 'stop');

/** "SC", "L", "OD" and "shotgun" are weapons where a position goes with them. */
function chooseMeanings(terms: Term[]): Term[] {
  return terms.map((term, index) => {
    if (!term.ifPlaced) return term;
    const [before, earlier] = [terms[index - 1], terms[index - 2]];
    const [next, ...rest] = ahead(terms, index);
    const beyond = rest.find((other) => !isAdjective(other) || is(other, 'place'));
    const led = is(next, 'open', 'in') && is(beyond, 'place', 'mount', 'in');
    const beside =
      is(next, 'place') && !next.opens && !(is(term, 'place') && next.place === 'right');
    const held = is(is(before, 'with', 'colon') ? earlier : before, 'mount') && !term.opens;
    const qualified =
      is(before, 'link', 'option') && isAdjective(before) && !is(next, 'mount', 'place');
    const isPlace =
      is(term, 'place') && !term.opens && (isThing(before) || is(before, 'open', 'in'));
    const placed = !isPlace && (led || beside || qualified || (held && !is(next, 'weapon')));
    return placed ? ({ ...term, ...term.ifPlaced } as Term) : term;
  });
}

/** Two words side by side may name one position: "back left", "top front". */
function joinPlaces(terms: Term[]): Term[] {
  const result: Term[] = [];
  terms.forEach((term, index) => {
    const [last, next] = [result.at(-1), terms[index + 1]];
    const leads = term.opens && (isThing(next) || is(next, 'count', 'colon', 'dash'));
    const pair = is(last, 'place') && is(term, 'place') && !leads && last.from !== term.from;
    const listed = is(terms[index - 2], 'place') || (is(next, 'place') && !next.opens);
    const names = pair && !listed ? [last.place, term.place] : [];
    const corner = CORNERS.find((each) => each === names.toSorted().join('-'));
    const level = names.find((name) => name === 'top' || name === 'underbody');
    const place = corner ?? (names.some((name) => /front|back/.test(name)) ? level : undefined);
    if (last && place) result[result.length - 1] = { ...last, kind: 'place', place, to: term.to };
    else result.push(term);
  });
  return result;
}

/** What is listed as personal equipment is carried by hand, and not mounted. */
function markHandWeapons(terms: Term[]): Term[] {
  let personal = false;
  /** All since a person's "with" is theirs. */
  let carried = false;
  return terms.map((term, index) => {
    const before = terms[index - 1];
    if (isThing(before) || term.opens === 'item' || endsItem(term))
      carried = is(before, 'crew') && is(term, 'with');
    if (is(term, 'heading', 'armour', 'figure', 'stop'))
      personal = is(term, 'heading') && term.of === 'gear';
    if (!is(term, 'weapon', 'accessory') || typeof term.part !== 'string') return term;
    if (is(terms[index + 1], 'place', 'in', 'open')) return term;
    const names = personal ? ['hand', 'portable'] : carried ? ['hand'] : [];
    const ids = names.map((name) => `${name}-${term.part as string}`);
    const gear = HAND_GEAR.find(({ id }) => ids.includes(id));
    if (gear) return Object.assign(term, { kind: 'gear', part: gear.id });
    return personal && is(term, 'weapon') ? { ...term, kind: 'unknown' } : term;
  });
}

/**
 * Joins unknown words into phrases. A name next to one is taken with it, since a "plasma laser" is
 * no laser, unless the word looks like a slip for "linked", "front" and the like.
 */
function joinUnknown(terms: Term[], cursor: Cursor): Term[] {
  const isSlip = ({ kind, from, to }: Term) => {
    const word = cursor.tokens[from]?.text ?? '';
    // "Light" is a word in its own right, and no slip for "right".
    return kind === 'unknown' && to - from === 1 && word !== 'light' && !!nearestKeywords(word)[0];
  };
  const isName = (term: Term) =>
    is(term, 'weapon', 'accessory', 'gear', 'plant', 'tank', 'load', 'own') ||
    (is(term, 'option') && !isAdjective(term)) ||
    (is(term, 'count') && cursor.tokens[term.from]?.text === 'twin');
  const result: Term[] = [];
  for (const term of terms) {
    const last = result.at(-1);
    const token = cursor.tokens[term.from];
    const wrapped = term.opens === 'line' && isLowerCase(cursor.text, token);
    const [other, unknown] = is(term, 'unknown') ? [last, term] : [term, last];
    const glued = is(term, 'count') && token?.gap === 'none';
    const joins =
      last &&
      other &&
      is(unknown, 'unknown') &&
      (!term.opens || wrapped) &&
      term.from - last.to < 2 &&
      ((is(other, 'unknown') && !isSlip(term)) || glued || (isName(other) && !isSlip(unknown)));
    // No weapon is in two mounts at once, as a "sponson EWP" would have it.
    const twoMounts =
      is(last, 'mount') && is(term, 'mount') && !term.opens && term.from === last.to;
    if (last && (joins || twoMounts))
      result[result.length - 1] = { ...last, kind: 'unknown', to: term.to, note: undefined };
    else result.push(term);
  }
  return result;
}

/** "Vulcan machine gun (VMG)" and "two (2)" say one thing twice. */
function dropEchoes(terms: Term[]): Term[] {
  const meaning = (term: Term | undefined) =>
    JSON.stringify(term, ['kind', 'part', 'id', 'type', 'value', 'ammo']);
  const echoes = (index: number) =>
    is(terms[index - 1], 'open') &&
    is(terms[index], 'weapon', 'mount', 'accessory', 'option', 'gear', 'load', 'count') &&
    is(terms[index + 1], 'close', 'comma') &&
    meaning(terms[index]) === meaning(terms[index - 2]);
  const alone = (index: number) => is(terms[index + 1], 'close') && echoes(index);
  return terms.filter((_, index) => !echoes(index) && !alone(index + 1) && !alone(index - 1));
}

/** A computer that is "linked to" a gun serves it, and buys no link. */
function dropComputerLinks(terms: Term[]): Term[] {
  return terms.filter((term, index) => {
    const before = terms[index - 1];
    const computer = is(before, 'option') && SINGLE_WEAPON_COMPUTERS.includes(before.id);
    return !(computer && is(term, 'link') && is(terms[index + 1], 'to'));
  });
}

/** "The gunner's cyberlink" is as "Gunner: cyberlink". */
function expandPossessives(terms: Term[], { text, tokens }: Cursor): Term[] {
  return terms.flatMap((term, index): Term[] => {
    const { start, end } = tokens[term.from] as Token;
    const owns =
      is(term, 'crew') && isFitting(terms[index + 1]) && /['’]s$/i.test(text.slice(start, end));
    const colon: Term = { ...term, kind: 'colon', opens: undefined };
    return owns ? [{ ...term, plural: false }, colon] : [term];
  });
}

/** "No turret" and "Turret: none" buy nothing. */
function dropNegated(terms: Term[]): Term[] {
  const dropped = new Set<Term>();
  terms.forEach((term, index) => {
    if (!is(term, 'no')) return;
    const next = ahead(terms, index);
    const head = next.findIndex((other) => !isModifier(other));
    const noun = isThing(next[head])
      ? head
      : next.findIndex((other, at) => at <= head && isFitting(other));
    const labelled =
      is(terms[index - 1], 'colon', 'dash') && is(terms[index - 2], 'mount', 'place', 'crew');
    const negates = !next[0]?.opens && noun >= 0 && !is(next[noun], 'unknown');
    const [before, after] = negates ? [0, noun + 1] : [labelled ? 2 : 0, 0];
    if (!negates && !next[0]?.opens && next[0] && !isJoint(next[0])) return;
    for (const gone of terms.slice(index - before, index + after + 1)) dropped.add(gone);
  });
  return terms.map((term) =>
    dropped.has(term) ? { ...term, kind: 'filler', note: undefined } : term,
  );
}

/** "Armoured EWPs (10 points each)" is one plating, said twice. */
function joinPlatings(terms: Term[]): Term[] {
  return terms.filter((term, index) => {
    if (!is(term, 'plating') || term.points !== undefined) return true;
    const next = ahead(terms, index);
    const end = next.findIndex(endsItem);
    const later = ofKind(next.slice(0, end < 0 ? undefined : end), 'plating')[0];
    if (later?.points === undefined) return true;
    later.component ||= term.component;
    later.type ??= term.type;
    if (next[0] && term.opens) next[0].opens = term.opens;
    return false;
  });
}

/** The id of what a name in a link's brackets switches on or opens. */
function switchedBy(term: Term): unknown {
  if (is(term, 'option')) return term.id;
  if (is(term, 'own')) return 'id' in term.part && term.part.id;
  if (is(term, 'mount')) return term.type.startsWith('pop-up') && term.type;
  return is(term, 'accessory') && term.part;
}

/** A link's brackets only name things. Its equipment goes to the link, and a hull's name to its weapon. */
function gatherLinked(terms: Term[]): Term[] {
  const gone = new Set<Term>();
  const gather = (link: Term<'link'>, entry: Term[]) => {
    const [hull] = ofKind(entry, 'hull');
    for (const term of ofKind(entry, 'weapon', 'mount')) term.linked = { hull: hull?.hull };
    if (hull) gone.add(hull);
    const [id] = entry.map(switchedBy).filter((each) => typeof each === 'string');
    if (!id || mentions(entry, 'weapon', 'unknown')) return;
    link.equipment = [...(link.equipment ?? []), { ...extentOf(entry), id }];
    for (const term of entry) gone.add(term);
  };
  let [link, entry]: [Term | undefined, Term[]] = [undefined, []];
  terms.forEach((term, index) => {
    if (!is(link, 'link') || term.depth <= link.depth) {
      [link, entry] = [is(term, 'open') ? terms[index - 1] : undefined, []];
    } else if (is(term, 'comma', 'close') || (is(term, 'and') && !is(terms[index + 1], 'place'))) {
      gather(link, entry.splice(0));
    } else entry.push(term);
  });
  return terms.filter((term) => !gone.has(term));
}

const PASSES: ((terms: Term[], cursor: Cursor) => Term[])[] = [
  chooseMeanings,
  joinPlaces,
  dropEchoes,
  expandPossessives,
  markHandWeapons,
  dropComputerLinks,
  joinUnknown,
  gatherLinked,
  dropNegated,
  joinPlatings,
];

export function inContext(terms: Term[], cursor: Cursor): Term[] {
  return PASSES.reduce((read, pass) => pass(read, cursor), terms);
}
