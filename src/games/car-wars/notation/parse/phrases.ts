import { extentOf, type Extent } from '@/core/notation/cursor';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import type { Accessory, CrewMember, Mount, Weapon } from '@/games/car-wars/design/schema';
import { facingAt } from '@/games/car-wars/design/terms';
import type { Item } from './items';
import {
  is,
  isAdjective,
  isFitting,
  isJoint,
  isMagazine,
  isModifier,
  isPlaceable,
  isThing,
  mentions,
  ofKind,
  type Connective,
  type MeaningKind,
  type Term,
} from './term';

/** A place, and how many go there: "one left, one right". */
export type CountedPlace = Term<'place'> & { share?: number };

/** A noun's term, with the numbers and positions that are its own. Its extent starts at the first. */
export type Phrase<Of extends MeaningKind = MeaningKind> = Term<Of> & Details;

interface Details {
  /** The words of the noun alone. */
  noun: Extent;
  clause: Clause;
  /** The joints between it and the phrase before. */
  after: Connective[];
  count?: number;
  /** A number by itself in brackets after it: "MGs (2)", "VMG (20)". */
  aside?: number;
  /** In spaces. */
  size?: number;
  tag?: number;
  facing?: Mount['facing'];
  spots: CountedPlace[];
  /** For a mount, how many of the weapons it holds: "one in the turret". */
  share?: number;
  /** What is said of it holds for each place, or for each of its hosts. */
  each?: boolean;
  /** For a fitting, whether it stands before its thing: "linked MGs". */
  leads?: boolean;

  // How it stands to the other phrases of its clause.
  /** It points at a part that is bought elsewhere: "cyberlink to VMG". */
  refers?: boolean;
  holders: Phrase<'mount'>[];
  /** The things of its clause, nearest first. */
  near: Phrase[];
  /** What it is said to be for. */
  targets: Phrase[];

  // The parts that it came to stand for.
  crew: CrewMember[];
  weapons: Weapon[];
  mounts: Mount[];
  accessories: Accessory[];
}

/** An item, with its phrases tied to one another. */
export interface Clause extends Extent {
  things: Phrase[];
  /** Those of its things that do not only point at a part. */
  bought: Phrase[];
  fittings: Phrase[];
  /** Terms that belong to no phrase. */
  rest: Term[];
  /** It opens with a label and a colon. */
  labelled: boolean;
  /** The last clause that bought a thing, unless some other statement has come since. */
  previous: Clause | undefined;
}

export function phraseOf<Noun extends Term>(noun: Noun, clause: Clause): Noun & Details {
  const ties = { after: [], spots: [], holders: [], near: [], targets: [] };
  const parts = { crew: [], weapons: [], mounts: [], accessories: [] };
  return { ...noun, noun, clause, ...ties, ...parts };
}

/** Whether one of some joints comes before a phrase. */
export function follows({ after }: Pick<Phrase, 'after'>, ...joints: Connective[]): boolean {
  return after.some((joint) => joints.includes(joint));
}

/** The thing before a phrase in its clause. */
export function thingBefore(phrase: Phrase): Phrase | undefined {
  const { things } = phrase.clause;
  return things[things.indexOf(phrase) - 1];
}

/** No phrase has more words before its noun. */
const REACH = 12;

/** Terms with no joint between them, and the joints before. */
interface Run {
  after: Connective[];
  terms: Term[];
}

function runsOf(item: Item): Run[] {
  const runs: Run[] = [{ after: [], terms: [] }];
  item.forEach((term, index) => {
    const run = runs.at(-1) as Run;
    // "Left and right" is one run, unless each has its own weapon: "MG front and rear RL".
    const between = is(item[index - 1], 'place') && is(item[index + 1], 'place');
    const apart = is(item[index + 2], 'weapon') && mentions(run.terms, 'weapon');
    if (!isJoint(term)) run.terms.push(term);
    else if (term.kind === 'and' && between && !apart) return;
    else if (run.terms[0]) runs.push({ after: [term.kind], terms: [] });
    else run.after.push(term.kind);
  });
  return runs;
}

const isSized = (term: Term) =>
  is(term, 'mount', 'unknown', 'accessory', 'own') || isMagazine(term);

/** Cuts an item into phrases, from left to right. What belongs to none is the clause's `rest`. */
function phrasesOf(item: Item, clause: Clause): Phrase[] {
  const phrases: Phrase[] = [];
  const { rest } = clause;
  let joints: Connective[] = [];
  /** Words that wait for their noun. */
  const waiting: Term[] = [];
  /** A number that waits for its place: the "one" of "one in each sponson". */
  let share: number | undefined;
  const lastNoun = () => phrases.findLast(({ leads }) => !leads);
  /** What a position after a noun is said of. */
  const lastSubject = () => phrases.findLast(isPlaceable) ?? phrases.at(-1);

  /** "MG x2", "MG (f) x2", "VMG (20)". "Gunner 2" only numbers the gunners. */
  function number(term: Term, value: number): void {
    const last = phrases.findLast((phrase) => !is(phrase, 'link') || !phrase.adjective);
    const marked = term.kind === 'times' || term.depth > 0 || joints.at(-1) === 'colon';
    if (!marked && is(last, 'crew') && !last.plural) return;
    if (marked && term.kind === 'count' && is(last, 'weapon')) last.aside = value;
    else if (last && last.count === undefined && (marked || isFitting(last))) last.count = value;
    else rest.push(term);
  }

  function modify(terms: Term[], subject = lastSubject()): void {
    terms.forEach((term, index) => {
      const sized = phrases.findLast(isSized);
      if (!subject) rest.push(term);
      else if (is(term, 'place')) subject.spots.push({ ...term, share });
      else if (is(term, 'facing')) subject.facing = term.facing;
      else if (is(term, 'tag')) subject.tag = term.value;
      else if (is(term, 'size') && sized && sized.size === undefined) sized.size = term.value;
      else if (is(term, 'count') && is(terms[index + 1], 'place')) share = term.value;
      else if (is(term, 'times', 'count')) number(term, term.value);
      else rest.push(term);
    });
    if (mentions(terms, 'place')) [joints, share] = [[], undefined];
  }

  function open(noun: Term, leads: boolean): void {
    const phrase: Phrase = { ...phraseOf(noun, clause), after: joints, leads };
    phrase.each = follows(phrase, 'each') || (isFitting(noun) && follows(phrase, 'both', 'all'));
    const last = lastNoun();
    phrases.push(phrase);
    if (leads) return;
    // In "2 turret-mounted MGs" it is the guns that are counted.
    if (is(noun, 'weapon') && !joints[0] && is(last, 'mount') && !last.plural)
      [phrase.count, last.count] = [last.count, undefined];
    if (is(noun, 'mount')) phrase.share = share;
    for (const term of waiting.splice(0)) {
      if (is(term, 'count', 'times') && phrase.count === undefined) phrase.count = term.value;
      else if (is(term, 'size')) phrase.size = term.value;
      else modify([term], phrase);
      // A label copied from an earlier line is no part of its words.
      if (noun.from - term.from < REACH) phrase.from = Math.min(phrase.from, term.from);
    }
    [joints, share] = [[], undefined];
  }

  function cutRun(terms: Term[]): void {
    let opened = false;
    terms.forEach((term, index) => {
      const later = terms.slice(index + 1, index + REACH);
      const noun = later.find((other) => !isModifier(other));
      const leads = isAdjective(term) && isThing(noun) && !is(later[0], 'count');
      // In "MG front RL back" each side is the weapon's before it; in "MG left sponson", the mount's.
      const trails = opened && !waiting[0] && !(leads && is(noun, 'mount'));
      if (isThing(term) || isFitting(term)) {
        open(term, leads);
        opened ||= !leads;
      } else if (is(term, 'count', 'size')) waiting.push(term);
      else if (!is(term, 'place', 'facing', 'tag', 'times')) rest.push(term);
      else if (trails) modify([term]);
      else waiting.push(term);
    });
  }

  runsOf(item).forEach((run, index, runs) => {
    const { after, terms } = run;
    joints = [...joints, ...after].slice(-6);
    // "With 2 HRs each" and "on each side" look back; "in each sponson" and "one each side" do not.
    const looksAhead = terms[0] && /^(each|of)$/.test(after.at(-1) ?? '');
    const said = is(terms[0], 'place') ? lastSubject() : !looksAhead && lastNoun();
    if (said && follows(run, 'each') && !follows(run, 'with') && share === undefined)
      said.each = true;
    cutRun(terms);
    const [last, next] = [waiting.at(-1), runs[index + 1]];
    const led = next?.after.every((joint) => /^(in|each|of|to)$/.test(joint));
    if (next && led && is(last, 'count') && mentions(next.terms, 'place', 'mount')) {
      share = last.value;
      waiting.pop();
    }
    // Words with no noun after them are said of what came before, if anything did.
    if (lastNoun()) modify(waiting.splice(0));
  });
  rest.push(...waiting);
  return phrases;
}

/** Whether a magazine can hold it. Any other weapon in its brackets is what it is for. */
const isRound = ({ part, only }: Term<'weapon'>) =>
  part ? weaponRow(part).category === 'one-shot-rocket' : only === 'rocket';

/** Rockets and shots that are named with a magazine are its contents, beyond the weapon's own load. */
function markLoads(phrases: Phrase[]): void {
  phrases.forEach((phrase, index) => {
    const { after, count } = phrase;
    const [before, next] = [phrases[index - 1], phrases[index + 1]];
    const holds = /^(with|of|open)$/.test(after.at(-1) ?? '') && after.length < 3;
    const filled = holds && isMagazine(before);
    const inside = isMagazine(next) && (next?.after.join() || next?.opens || 'in') === 'in';
    if (is(phrase, 'weapon') && (filled ? isRound(phrase) : phrase.only === 'rocket' && count))
      Object.assign(phrase, { kind: 'load', options: [] });
    if (!is(phrase, 'load')) return;
    phrase.shots ??= count;
    phrase.spare ||= filled || inside;
  });
}

/** Whether the things after a phrase are what it is for, going by the joints before the `next`. */
function leadsToTargets(phrase: Phrase, next: Phrase, alone: boolean): boolean {
  if (is(phrase, 'accessory')) return follows(next, 'to', 'in', 'open');
  if (!isFitting(phrase)) return false;
  const link = is(phrase, 'link') && !phrase.adjective;
  if (alone) return link || follows(next, 'to', 'in', 'open', 'colon', 'with', 'of');
  if (is(phrase, 'link')) return follows(next, 'to', 'with') || (link && follows(next, 'open'));
  const aims =
    is(phrase, 'option') && [...SINGLE_WEAPON_COMPUTERS, 'laser-guidance-link'].includes(phrase.id);
  return follows(next, 'to') || (aims && next.after[0] === 'open');
}

/** Finds what each fitting is said to be for: "CA around driver and plant", "link (MG, RL)". */
function point(nouns: Phrase[]): void {
  let pointers: Phrase[] = [];
  let depth = 0;
  let bought = false;
  let link: Phrase | undefined;
  nouns.forEach((phrase, index) => {
    const [before, thing] = [nouns[index - 1], isThing(phrase)];
    if (link && phrase.depth <= link.depth) link = undefined;
    // Whatever a link's brackets name is bought elsewhere.
    const definite = link && !is(phrase, 'flag', 'link', 'mount');
    if (definite) phrase.article = 'the';
    if (is(phrase, 'link') && !phrase.adjective) link = phrase;
    if (phrase.depth < depth || !(thing || definite)) pointers = [];
    if (thing && before && !pointers[0] && leadsToTargets(before, phrase, !bought)) {
      const fresh = nouns.slice(0, index).filter((other) => isFitting(other) && !other.targets[0]);
      [pointers, depth] = [bought ? [before] : fresh, phrase.depth];
    }
    const known = !is(phrase, 'unknown', 'body') && (definite || !is(phrase, 'own'));
    phrase.refers = thing && known && pointers.length > 0;
    if (phrase.refers) for (const pointer of pointers) pointer.targets.push(phrase);
    bought ||= thing && !phrase.refers;
  });
}

/** Gives each weapon the mounts that it is in: "MG in turret", "turret with MG and RL". */
function house(things: Phrase[]): void {
  let waiting: Phrase[] = [];
  let holders: Phrase<'mount'>[] = [];
  let container = false;
  things.forEach((phrase, index) => {
    const [previous, next] = [things[index - 1], things[index + 1]];
    if (is(phrase, 'mount')) {
      const another = is(previous, 'mount') && (container || !follows(phrase, 'with'));
      const opensNext = phrase.after.at(-1) === 'and' && !another && !follows(phrase, 'in');
      if (!another) [holders, container] = [[], opensNext || waiting.length === 0];
      holders.push(phrase);
      if (!another && !opensNext) for (const weapon of waiting) weapon.holders = holders;
      waiting = [];
    } else if (is(phrase, 'weapon', 'unknown')) {
      const ownMount = is(next, 'mount') && follows(next, 'in');
      // A turret is on top, so a weapon that is said to be elsewhere is not in it.
      const elsewhere =
        phrase.spots.some(({ place }) => facingAt(place) !== 'top') &&
        holders.every(({ type }) => /turret|cupola/.test(type));
      if (holders[0] && (container || follows(phrase, 'with')) && !ownMount && !elsewhere)
        phrase.holders = holders;
      else if (phrase.refers && follows(phrase, 'comma')) waiting = [phrase];
      else waiting = [...waiting.filter((other) => other.spots.length === 0), phrase];
    }
  });
}

/** "MG and RL front" and "Front: MG and RL" put both there. */
function shareSpots(alike: Phrase[]): void {
  const [first, last] = [alike[0], alike.at(-1)];
  if (!first || !last || !alike.slice(1).every((phrase) => follows(phrase, 'and'))) return;
  const leading = first.spots.filter(({ from }) => from < first.noun.from);
  const shared = leading[0] ? leading : last.spots.filter(({ from }) => from > last.noun.from);
  for (const phrase of alike) if (!phrase.spots[0] && !phrase.holders[0]) phrase.spots = shared;
}

/** Sorts an item's terms into the things it names and what they are fitted with. */
function clauseOf(item: Item, previous: Clause | undefined): Clause {
  const empty = { things: [], bought: [], fittings: [], rest: [] };
  const clause: Clause = { ...extentOf(item), previous, labelled: is(item[1], 'colon'), ...empty };
  const phrases = phrasesOf(item, clause);
  markLoads(phrases);
  point(phrases.filter(({ leads }) => !leads));
  const things = (clause.things = phrases.filter(isThing));
  const bought = (clause.bought = things.filter(({ refers }) => !refers));
  house(bought);
  house(things.filter(({ refers }) => refers));
  shareSpots(ofKind(bought, 'weapon', 'unknown', 'own'));
  phrases.forEach((phrase, index) => {
    if (isThing(phrase)) return;
    clause.fittings.push(phrase);
    const owner = phrase.leads ? phrases.slice(index).find(({ leads }) => !leads) : undefined;
    const earlier = bought.filter(({ noun }) => noun.from <= phrase.noun.from).reverse();
    phrase.near = [...new Set([...(owner ? [owner] : []), ...earlier, ...bought])];
    // "Each with HD ammo and an extra magazine".
    const opener = phrases
      .slice(0, index)
      .findLast((other) => isThing(other) || follows(other, 'with'));
    if (isFitting(opener) && !follows(phrase, 'with')) phrase.each ||= opener?.each;
  });
  return clause;
}

export function clausesOf(items: Item[]): Clause[] {
  let previous: Clause | undefined;
  return items.map((item) => {
    const clause = clauseOf(item, previous);
    if (clause.bought[0]) previous = clause;
    else if (!clause.fittings[0]) previous = undefined;
    return clause;
  });
}
