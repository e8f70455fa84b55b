import type { Cursor } from '@/core/notation/cursor';
import { MAGAZINES } from '../options';
import { is, isAdjective, isFitting, isHead, isJoint, type Term } from './term';
import { nearestKeywords } from './vocabulary';

// Passes over the terms that settle each one by its near neighbours.

/** No phrase needs to look further, and the bound keeps every pass linear. */
const REACH = 10;

const ahead = (terms: Term[], index: number) => terms.slice(index + 1, index + 1 + REACH);
const isMagazine = (term: Term | undefined) => is(term, 'option') && MAGAZINES.includes(term.id);

/** "SC", "L", "OD" and "shotgun" are weapons where a position goes with them. */
function settleAmbiguous(terms: Term[]): Term[] {
  return terms.map((term, index) => {
    if (!term.ifPlaced) return term;
    const [before, earlier] = [terms[index - 1], terms[index - 2]];
    const [next, ...rest] = ahead(terms, index);
    const beyond = rest.find((other) => !isAdjective(other) || is(other, 'side'));
    const led =
      isJoint(next, 'open', 'in') && (is(beyond, 'side', 'mount') || isJoint(beyond, 'in'));
    const beside = is(next, 'side') && !next.opens && !(is(term, 'side') && next.side === 'right');
    const held = isJoint(before, 'with', 'colon') && is(earlier, 'mount');
    const qualified =
      is(before, 'link', 'option') && isAdjective(before) && !is(next, 'mount', 'side');
    const isSide =
      is(term, 'side') && !term.opens && (isHead(before) || isJoint(before, 'open', 'in'));
    const placed = !isSide && (led || beside || qualified || (held && !is(next, 'weapon')));
    return placed ? ({ ...term, ...term.ifPlaced } as Term) : term;
  });
}

/**
 * Joins unknown words into phrases. A name next to one is taken with it, since a "plasma laser" is
 * no laser, unless the word looks like a slip for "linked", "front" and the like.
 */
function joinUnknown(terms: Term[], cursor: Cursor): Term[] {
  const isSlip = ({ kind, from, to }: Term) => {
    const word = cursor.tokens[from]?.text ?? '';
    return kind === 'unknown' && to - from === 1 && nearestKeywords(word).length > 0;
  };
  const isName = (term: Term) =>
    is(term, 'weapon', 'accessory', 'gear', 'plant', 'tank', 'load') ||
    (is(term, 'option') && !isAdjective(term)) ||
    (is(term, 'count') && cursor.tokens[term.from]?.text === 'twin');
  const result: Term[] = [];
  for (const term of terms) {
    const last = result.at(-1);
    const token = cursor.tokens[term.from];
    const wrapped = term.opens === 'line' && /\p{Ll}/u.test(cursor.text.charAt(token?.start ?? 0));
    const [other, unknown] = is(term, 'unknown') ? [last, term] : [term, last];
    const glued = is(term, 'count') && token?.gap === 'none';
    const joins =
      last &&
      other &&
      is(unknown, 'unknown') &&
      (!term.opens || wrapped) &&
      term.from - last.to < 2 &&
      (is(other, 'unknown') || glued || (isName(other) && !isSlip(unknown)));
    if (joins)
      result[result.length - 1] = { ...last, kind: 'unknown', to: term.to, note: undefined };
    else result.push(term);
  }
  return result;
}

/** "No turret" and "Turret: none" buy nothing. */
function dropNegated(terms: Term[]): Term[] {
  const dropped = new Set<Term>();
  terms.forEach((term, index) => {
    if (!isJoint(term, 'no')) return;
    const next = ahead(terms, index);
    const noun = next.findIndex((other) => !isAdjective(other) || is(other, 'plating'));
    const labelled =
      isJoint(terms[index - 1], 'colon', 'dash') && is(terms[index - 2], 'mount', 'side', 'crew');
    const negates =
      !next[0]?.opens &&
      !is(next[noun], 'unknown') &&
      (isHead(next[noun]) || isFitting(next[noun]));
    const [before, after] = negates ? [0, noun + 1] : [labelled ? 2 : 0, 0];
    if (!negates && !next[0]?.opens && next[0] && !is(next[0], 'joint')) return;
    for (const gone of terms.slice(index - before, index + after + 1)) dropped.add(gone);
  });
  return terms.map((term) =>
    dropped.has(term) ? { ...term, kind: 'filler', note: undefined } : term,
  );
}

/** The thing that a count or size before it is for. */
function nounAfter(next: Term[], forMount: boolean): Term | undefined {
  const at = next.findIndex(
    (term, index) =>
      !isAdjective(term) &&
      // In "2 turret-mounted MGs" it is the guns that are counted.
      !(
        !forMount &&
        is(term, 'mount') &&
        !term.plural &&
        is(next[index + 1], 'weapon') &&
        !next[index + 1]?.opens
      ),
  );
  const noun = next[at];
  if (isHead(noun) && !(at > 0 && noun?.opens === 'item')) return noun;
  return next
    .slice(0, at < 0 ? undefined : at + 1)
    .find((term) => isFitting(term) || is(term, 'side'));
}

/** The last name before a number that follows it: "MG x2", "MG (f) x2", "turret (2 spaces)". */
function nounBefore(terms: Term[], index: number): Term | undefined {
  return terms
    .slice(Math.max(0, index - REACH), index)
    .findLast(
      (term) =>
        !is(term, 'side') &&
        !isJoint(term, 'open', 'close', 'colon', 'dash') &&
        !(is(term, 'link') && term.adjective),
    );
}

/** Folds each count and size into what it counts. One that counts nothing stays, to be reported. */
function foldNumbers(terms: Term[]): Term[] {
  return terms.filter((term, index) => {
    if (!is(term, 'count', 'times', 'size')) return true;
    const next = ahead(terms, index);
    const previous = nounBefore(terms, index);
    const give = (noun: Term | undefined, field: 'count' | 'size' | 'share') => {
      if (!noun || noun[field] !== undefined || noun.kind === 'joint') return false;
      noun[field] = term.value;
      noun.lead = Math.min(noun.lead ?? noun.from, term.from);
      // What follows the number now opens its line.
      if (next[0] && term.opens) next[0].opens = term.opens;
      return true;
    };
    const noun = nounAfter(next, term.kind === 'size');
    if (term.kind === 'size') {
      const sized = (other: Term | undefined) => is(other, 'mount', 'unknown') || isMagazine(other);
      return !((sized(noun) && give(noun, 'size')) || (sized(previous) && give(previous, 'size')));
    }
    const countable = isHead(previous) || isFitting(previous);
    if (term.kind === 'times' && countable && !term.opens && give(previous, 'count')) return false;
    if (is(noun, 'side')) return !give(noun, 'share');
    if (noun) return !give(noun, 'count');
    // "One in each sponson", "two per side".
    const led = next.findIndex(
      (other, at) => !isJoint(other, 'in', 'each', 'of') && !(at > 0 && is(other, 'count')),
    );
    const rest = next.slice(led);
    const place =
      led > 0 ? (is(nounAfter(rest, true), 'mount') ? nounAfter(rest, true) : rest[0]) : undefined;
    if (is(place, 'side', 'mount')) return !give(place, 'share');
    // "Gunner 2" numbers the gunners; "MGs (2)" counts the guns.
    if (is(terms[index - 1], 'crew') && !previous?.plural) return false;
    return !(countable && !isHead(terms[index - 1]) && give(previous, 'count'));
  });
}

/** Marks the shots that are in a magazine, beyond the weapon's own load. */
function markSpareLoads(terms: Term[]): Term[] {
  return terms.map((term, index) => {
    const filled = isJoint(terms[index - 1], 'with', 'of', 'open') && isMagazine(terms[index - 2]);
    const rockets = is(term, 'weapon') && (filled || (term.only && term.count));
    if (rockets)
      return {
        ...term,
        kind: 'load',
        shots: term.count,
        count: undefined,
        options: [],
        spare: filled,
        ammo: undefined,
      };
    if (!is(term, 'load')) return term;
    const [next, after] = ahead(terms, index);
    const inside = (isMagazine(next) && !next?.opens) || (isJoint(next, 'in') && isMagazine(after));
    // "10 HD and 10 standard" counts shots.
    return {
      ...term,
      shots: term.shots ?? term.count,
      count: undefined,
      spare: term.spare || filled || inside,
    };
  });
}

/** "Armoured EWPs (10 points each)" is one plating, said twice. */
function joinPlatings(terms: Term[]): Term[] {
  return terms.filter((term, index) => {
    if (!is(term, 'plating') || term.points !== undefined) return true;
    const next = ahead(terms, index);
    const end = next.findIndex((other) => other.depth === 0 && isJoint(other, 'comma', 'stop'));
    const later = next.slice(0, end < 0 ? undefined : end).find((other) => is(other, 'plating'));
    if (later?.points === undefined) return true;
    Object.assign(later, {
      component: term.component || later.component,
      type: later.type ?? term.type,
    });
    if (next[0] && term.opens) next[0].opens = term.opens;
    return false;
  });
}

export function settle(terms: Term[], cursor: Cursor): Term[] {
  const named = dropNegated(joinUnknown(settleAmbiguous(terms), cursor));
  return markSpareLoads(foldNumbers(joinPlatings(named)));
}
