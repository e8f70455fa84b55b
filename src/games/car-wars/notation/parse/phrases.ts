import type { Extent } from '@/core/notation/cursor';
import type { Accessory, CrewMember, Mount, Weapon } from '@/games/car-wars/design/schema';
import type { Position } from '@/games/car-wars/design/terms';
import type { Item } from './items';
import { is, isAdjective, isFitting, isJoint, isMagazine, isThing } from './term';
import type { Joint, Term } from './term';

export interface Spot extends Extent {
  place: Position;
  /** How many go there: "one left, one right". */
  share?: number;
  inBrackets: boolean;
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

export function phrasesOf(item: Item): { phrases: Phrase[]; rest: Term[] } {
  const cutter = new Cutter();
  cutter.cut(runsOf(item));
  return cutter;
}
