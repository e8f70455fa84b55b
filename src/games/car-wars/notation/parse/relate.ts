import type { Extent } from '@/core/notation/cursor';
import { SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import type { Item } from './items';
import { phrasesOf, type Phrase } from './phrases';
import { extentOf, is, isFitting, isJoint, isMagazine, isThing, type Term } from './term';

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
    if (is(noun, 'weapon') && (filled || (noun.only === 'rocket' && count)))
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
  const nouns = phrases.filter(({ leads }) => !leads);
  nouns.forEach((phrase, index) => {
    const { noun } = phrase;
    const before = nouns[index - 1];
    if (noun.depth < depth || !isThing(noun)) pointers = [];
    if (isThing(noun) && before && !pointers[0] && pointsAt(before, phrase, !bought)) {
      const fresh = nouns
        .slice(0, index)
        .filter(({ targets, noun }) => isFitting(noun) && !targets[0]);
      [pointers, depth] = [bought ? [before] : fresh, noun.depth];
    }
    phrase.refers = pointers.length > 0 && !is(noun, 'unknown', 'own', 'body');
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
        spots.some(({ place }) => place !== 'top') &&
        holders.every(({ noun }) => is(noun, 'mount') && /turret|cupola/.test(noun.type));
      if (holders[0] && (container || after.includes('with')) && !ownMount && !elsewhere)
        phrase.holders = holders;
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
