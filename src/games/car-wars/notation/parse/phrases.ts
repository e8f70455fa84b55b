import { extentOf, type Extent } from '@/core/notation/cursor';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import type { Accessory, CrewMember, Mount, Weapon } from '@/games/car-wars/design/schema';
import { facingAt, type Position } from '@/games/car-wars/design/terms';
import type { Item } from './items';
import {
  is,
  isAdjective,
  isFitting,
  isJoint,
  isMagazine,
  isThing,
  type Joint,
  type Term,
  type TermOf,
} from './term';

export interface Spot extends Extent {
  place: Position;
  /** How many go there: "one left, one right". */
  share?: number;
  inBrackets: boolean;
  article?: Term['article'];
}

/** One noun, with the numbers and positions that are its own. Its extent starts at the first. */
export interface Phrase extends Extent {
  noun: Term;
  /** The joints between it and the phrase before. */
  after: Joint[];
  count?: number;
  /** A number by itself in brackets after it: "MGs (2)", "VMG (20)". */
  aside?: number;
  /** In spaces. */
  size?: number;
  tag?: number;
  facing?: Mount['facing'];
  spots: Spot[];
  /** For a mount, how many of the weapons it holds: "one in the turret". */
  share?: number;
  /** What is said of it holds for each place, or for each of its hosts. */
  each: boolean;
  /** For a fitting, whether it stands before its thing: "linked MGs". */
  leads: boolean;

  // How it stands to the other phrases of its item, which `relate` works out.
  /** It points at a part that is bought elsewhere: "cyberlink to VMG". */
  refers: boolean;
  holders: Phrase[];
  /** The things of its item, nearest first. */
  near: Phrase[];
  /** What it is said to be for. */
  targets: Phrase[];

  // The parts that it came to stand for.
  crew: CrewMember[];
  weapons: Weapon[];
  mounts: Mount[];
  accessories: Accessory[];
}

export function phraseOf(noun: Term, after: Joint[] = []): Phrase {
  return {
    ...{ noun, after, from: noun.from, to: noun.to, each: false, leads: false, refers: false },
    ...{ spots: [], holders: [], near: [], targets: [] },
    ...{ crew: [], weapons: [], mounts: [], accessories: [] },
  };
}

/** No phrase has more words before its noun. */
const REACH = 12;

/** Terms with no joint between them, and the joints before. */
interface Run {
  joints: Joint[];
  terms: Term[];
}

function runsOf(item: Item): Run[] {
  const runs: Run[] = [{ joints: [], terms: [] }];
  item.forEach((term, index) => {
    const run = runs.at(-1) as Run;
    // "Left and right" is one run, unless each has its own weapon: "MG front and rear RL".
    const between = is(item[index - 1], 'place') && is(item[index + 1], 'place');
    const apart = is(item[index + 2], 'weapon') && run.terms.some((other) => is(other, 'weapon'));
    if (!is(term, 'joint')) run.terms.push(term);
    else if (isJoint(term, 'and') && between && !apart) return;
    else if (run.terms[0]) runs.push({ joints: [term.joint], terms: [] });
    else run.joints.push(term.joint);
  });
  return runs;
}

const isPlaceable = ({ noun }: Phrase) =>
  is(noun, 'weapon', 'mount', 'unknown', 'accessory', 'own');
const isSized = ({ noun }: Phrase) =>
  is(noun, 'mount', 'unknown', 'accessory', 'own') || isMagazine(noun);

/** Cuts an item into phrases, from left to right. */
class Cutter {
  readonly phrases: Phrase[] = [];
  /** Terms that belong to no phrase. */
  readonly rest: Term[] = [];
  private joints: Joint[] = [];
  /** Words that wait for their noun. */
  private waiting: Term[] = [];
  /** A number that waits for its place: the "one" of "one in each sponson". */
  private share: number | undefined;

  /** What a position after a noun is said of. */
  private get subject(): Phrase | undefined {
    return this.phrases.findLast(isPlaceable) ?? this.phrases.at(-1);
  }

  cut(runs: Run[]): void {
    runs.forEach(({ joints, terms }, index) => {
      this.joints = [...this.joints, ...joints].slice(-6);
      if (joints.includes('each') && !joints.includes('with')) this.eachBefore({ joints, terms });
      this.cutRun(terms);
      this.endRun(runs[index + 1]);
    });
    this.rest.push(...this.waiting);
  }

  /** "With 2 HRs each" and "on each side" look back; "in each sponson" and "one each side" do not. */
  private eachBefore({ joints, terms }: Run): void {
    const looksAhead = terms[0] && /^(each|of)$/.test(joints.at(-1) ?? '');
    const last = looksAhead ? undefined : this.phrases.findLast(({ leads }) => !leads);
    const said = is(terms[0], 'place') ? this.subject : last;
    if (said && this.share === undefined) said.each = true;
  }

  private cutRun(terms: Term[]): void {
    let opened = false;
    terms.forEach((term, index) => {
      const later = terms.slice(index + 1, index + REACH);
      const noun = later.find((other) => !isAdjective(other) && !is(other, 'count'));
      const leads = isAdjective(term) && isThing(noun) && !is(later[0], 'count');
      // In "MG front RL back" each side is the weapon's before it; in "MG left sponson", the mount's.
      const trails = opened && !this.waiting[0] && !(leads && is(noun, 'mount'));
      if (isThing(term) || isFitting(term)) {
        this.open(term, leads);
        opened ||= !leads;
      } else if (is(term, 'count', 'size')) this.waiting.push(term);
      else if (!is(term, 'place', 'facing', 'tag', 'times')) this.rest.push(term);
      else if (trails) this.modify([term]);
      else this.waiting.push(term);
    });
  }

  private open(noun: Term, leads: boolean): void {
    const phrase = { ...phraseOf(noun, this.joints), leads };
    phrase.each = this.joints.some(
      (joint) => joint === 'each' || (isFitting(noun) && (joint === 'both' || joint === 'all')),
    );
    const last = this.phrases.findLast((other) => !other.leads);
    this.phrases.push(phrase);
    if (leads) return;
    // In "2 turret-mounted MGs" it is the guns that are counted.
    const mounted = is(noun, 'weapon') && !this.joints[0] && is(last?.noun, 'mount');
    if (mounted && !last.noun.plural) [phrase.count, last.count] = [last.count, undefined];
    if (is(noun, 'mount')) phrase.share = this.share;
    for (const term of this.waiting) {
      if (is(term, 'count', 'times') && phrase.count === undefined) phrase.count = term.value;
      else if (is(term, 'size')) phrase.size = term.value;
      else this.modify([term], phrase);
    }
    // A label copied from an earlier line is no part of its words.
    const adjacent = this.waiting.filter(({ from }) => noun.from - from < REACH);
    phrase.from = Math.min(noun.from, ...adjacent.map(({ from }) => from));
    [this.joints, this.waiting, this.share] = [[], [], undefined];
  }

  /** Words with no noun after them are said of what came before, if anything did. */
  private endRun(next: Run | undefined): void {
    const [last] = this.waiting.slice(-1);
    const led = next?.joints.every((joint) => /^(in|each|of|to)$/.test(joint));
    const shares =
      led && is(last, 'count') && next?.terms.some((term) => is(term, 'place', 'mount'));
    if (shares) [this.share] = [last.value, this.waiting.pop()];
    if (this.phrases.some(({ leads }) => !leads)) this.modify(this.waiting.splice(0));
  }

  private modify(terms: Term[], subject: Phrase | undefined = this.subject): void {
    const last = this.phrases.at(-1);
    terms.forEach((term, index) => {
      const sized = is(term, 'size') && this.phrases.findLast(isSized);
      if (!subject || !last) this.rest.push(term);
      else if (is(term, 'place'))
        subject.spots.push({ ...term, share: this.share, inBrackets: term.depth > 0 });
      else if (is(term, 'facing')) subject.facing = term.facing;
      else if (is(term, 'tag')) subject.tag = term.value;
      else if (sized && sized.size === undefined) sized.size = term.value;
      else if (is(term, 'count') && is(terms[index + 1], 'place')) this.share = term.value;
      else if (is(term, 'times', 'count')) this.number(term, term.value);
      else this.rest.push(term);
    });
    if (terms.some((term) => is(term, 'place'))) [this.joints, this.share] = [[], undefined];
  }

  /** "MG x2", "MG (f) x2", "VMG (20)". "Gunner 2" only numbers the gunners. */
  private number(term: Term, value: number): void {
    const last = this.phrases.findLast(({ noun }) => !is(noun, 'link') || !noun.adjective);
    const marked = is(term, 'times') || term.depth > 0 || this.joints.at(-1) === 'colon';
    if (last && !marked && is(last.noun, 'crew') && !last.noun.plural) return;
    if (last && marked && is(term, 'count') && is(last.noun, 'weapon')) last.aside = value;
    else if (last && last.count === undefined && (marked || isFitting(last.noun)))
      last.count = value;
    else this.rest.push(term);
  }
}

function phrasesOf(item: Item): { phrases: Phrase[]; rest: Term[] } {
  const cutter = new Cutter();
  cutter.cut(runsOf(item));
  return cutter;
}

/** An item, with its phrases tied to one another. */
export interface Clause extends Extent {
  things: Phrase[];
  fittings: Phrase[];
  /** Terms that belong to no phrase. */
  rest: Term[];
  /** It opens with a label and a colon. */
  labelled: boolean;
  /** The last clause with a thing in it, unless some other statement has come since. */
  previous: Clause | undefined;
}

const isWeaponLike = ({ noun }: Phrase): boolean => is(noun, 'weapon', 'unknown');
const isMount = ({ noun }: Phrase) => is(noun, 'mount');

/** Whether a magazine can hold it. Any other weapon in its brackets is what it is for. */
const isRound = ({ part, only }: TermOf<'weapon'>) =>
  part ? weaponRow(part).category === 'one-shot-rocket' : only === 'rocket';

/** Rockets and shots that are named with a magazine are its contents, beyond the weapon's own load. */
function markLoads(phrases: Phrase[]): void {
  phrases.forEach((phrase, index) => {
    const { noun, after, count } = phrase;
    const [before, next] = [phrases[index - 1], phrases[index + 1]];
    const holds = /^(with|of|open)$/.test(after.at(-1) ?? '') && after.length < 3;
    const filled = holds && isMagazine(before?.noun);
    const inside =
      isMagazine(next?.noun) && (next?.after.join() || next?.noun.opens || 'in') === 'in';
    const spare = filled || inside;
    if (is(noun, 'weapon') && (filled ? isRound(noun) : noun.only === 'rocket' && count))
      phrase.noun = { ...noun, kind: 'load', shots: count, options: [], spare, ammo: undefined };
    else if (is(noun, 'load'))
      phrase.noun = { ...noun, shots: noun.shots ?? count, spare: noun.spare || spare };
  });
}

/** Whether the things after a phrase are what it is for, going by the joints between. */
function pointsAt({ noun }: Phrase, { after }: Phrase, alone: boolean): boolean {
  const joined = (joints: RegExp) => after.some((joint) => joints.test(joint));
  if (is(noun, 'accessory')) return joined(/^(to|in|open)$/);
  if (!isFitting(noun)) return false;
  if (alone) return joined(/^(to|in|open|colon|with|of)$/) || (is(noun, 'link') && !noun.adjective);
  const aims =
    is(noun, 'option') && [...SINGLE_WEAPON_COMPUTERS, 'laser-guidance-link'].includes(noun.id);
  if (is(noun, 'link')) return joined(noun.adjective ? /^(to|with)$/ : /^(to|with|open)$/);
  return joined(/^to$/) || (aims && after[0] === 'open');
}

/** Finds what each fitting is said to be for: "CA around driver and plant", "link (MG, RL)". */
function point(phrases: Phrase[]): void {
  let pointers: Phrase[] = [];
  let depth = 0;
  let bought = false;
  let link: Term | undefined;
  const nouns = phrases.filter(({ leads }) => !leads);
  nouns.forEach((phrase, index) => {
    const { noun } = phrase;
    const before = nouns[index - 1];
    if (link && noun.depth <= link.depth) link = undefined;
    // Whatever a link's brackets name is bought elsewhere.
    const definite = link && !is(noun, 'flag', 'link', 'mount');
    if (definite) phrase.noun = { ...noun, article: 'the' };
    if (is(noun, 'link') && !noun.adjective) link = noun;
    if (noun.depth < depth || !(isThing(noun) || definite)) pointers = [];
    if (isThing(noun) && before && !pointers[0] && pointsAt(before, phrase, !bought)) {
      const fresh = nouns
        .slice(0, index)
        .filter(({ targets, noun }) => isFitting(noun) && !targets[0]);
      [pointers, depth] = [bought ? [before] : fresh, noun.depth];
    }
    phrase.refers =
      pointers.length > 0 &&
      isThing(noun) &&
      !is(noun, 'unknown', 'body') &&
      !(is(noun, 'own') && !definite);
    for (const pointer of phrase.refers ? pointers : []) pointer.targets.push(phrase);
    bought ||= isThing(noun) && !phrase.refers;
  });
}

/** Gives each weapon the mounts that it is in: "MG in turret", "turret with MG and RL". */
function house(things: Phrase[]): void {
  let waiting: Phrase[] = [];
  let holders: Phrase[] = [];
  let container = false;
  things.forEach((phrase, index) => {
    const [previous, next] = [things[index - 1], things[index + 1]];
    const { after, spots } = phrase;
    if (isMount(phrase)) {
      const another = previous && isMount(previous) && (container || !after.includes('with'));
      const opensNext = after.at(-1) === 'and' && !another && !after.includes('in');
      if (!another) [holders, container] = [[], opensNext || waiting.length === 0];
      holders.push(phrase);
      if (!another && !opensNext) for (const weapon of waiting) weapon.holders = holders;
      waiting = [];
    } else if (isWeaponLike(phrase)) {
      const ownMount = next?.after.includes('in') && isMount(next);
      // A turret is on top, so a weapon that is said to be elsewhere is not in it.
      const elsewhere =
        spots.some(({ place }) => facingAt(place) !== 'top') &&
        holders.every(({ noun }) => is(noun, 'mount') && /turret|cupola/.test(noun.type));
      if (holders[0] && (container || after.includes('with')) && !ownMount && !elsewhere)
        phrase.holders = holders;
      else if (phrase.refers && after.includes('comma')) waiting = [phrase];
      else waiting = [...waiting.filter((other) => other.spots.length === 0), phrase];
    }
  });
}

/** "MG and RL front" and "Front: MG and RL" put both there. */
function shareSpots(things: Phrase[]): void {
  const alike = things.filter((phrase) => isWeaponLike(phrase) || is(phrase.noun, 'own'));
  const [first, last] = [alike[0], alike.at(-1)];
  if (!first || !last || !alike.slice(1).every(({ after }) => after.includes('and'))) return;
  const leading = first.spots.filter(({ from }) => from < first.noun.from);
  const shared = leading[0] ? leading : last.spots.filter(({ from }) => from > last.noun.from);
  for (const phrase of alike) if (!phrase.spots[0] && !phrase.holders[0]) phrase.spots = shared;
}

/** Sorts an item's terms into the things it names and what they are fitted with. */
function clauseOf(item: Item, previous: Clause | undefined): Clause {
  const { phrases, rest } = phrasesOf(item);
  markLoads(phrases);
  point(phrases);
  const things = phrases.filter(({ noun }) => isThing(noun));
  const bought = things.filter(({ refers }) => !refers);
  house(bought);
  house(things.filter(({ refers }) => refers));
  shareSpots(bought);
  phrases.forEach((phrase, index) => {
    if (isThing(phrase.noun)) return;
    const earlier = bought.filter(({ noun }) => noun.from <= phrase.noun.from).reverse();
    const later = bought.filter((other) => !earlier.includes(other));
    const owner = phrase.leads
      ? phrases
          .slice(index)
          .filter(({ leads }) => !leads)
          .slice(0, 1)
      : [];
    phrase.near = [...new Set([...owner, ...earlier, ...later])];
    // "Each with HD ammo and an extra magazine".
    const opener = phrases
      .slice(0, index)
      .findLast(({ noun, after }) => isThing(noun) || after.includes('with'));
    if (opener && isFitting(opener.noun) && !phrase.after.includes('with'))
      phrase.each ||= opener.each;
  });
  const fittings = phrases.filter(({ noun }) => !isThing(noun));
  return {
    ...extentOf(item),
    things,
    fittings,
    rest,
    labelled: isJoint(item[1], 'colon'),
    previous,
  };
}

export function clausesOf(items: Item[]): Clause[] {
  let previous: Clause | undefined;
  return items.map((item) => {
    const clause = clauseOf(item, previous);
    if (clause.things.some(({ refers }) => !refers)) previous = clause;
    else if (!clause.fittings[0]) previous = undefined;
    return clause;
  });
}
