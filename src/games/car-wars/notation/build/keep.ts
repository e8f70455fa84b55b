import { counted, dollars, listed, pounds } from '@/core/format';
import { isChatter } from '@/core/notation/talk';
import { sumBy } from '@/core/numbers';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import { mountRow, optionRow } from '@/games/car-wars/design/catalogue';
import { hullOf, type HullId } from '@/games/car-wars/design/derive';
import {
  limits,
  partSchemas,
  type Accessory,
  type CustomPart,
  type Hull,
  type Mount,
  type Vehicle,
  type Weapon,
} from '@/games/car-wars/design/schema';
import { MOUNT_TYPE_NAMES, type Category } from '@/games/car-wars/design/terms';
import type { Clause, Phrase } from '../parse/phrases';
import { is } from '../parse/term';
import { nearestKeywords } from '../parse/vocabulary';
import { inSentence } from '../write-parts';
import type { Draft } from './draft';
import { placeWeapons, sizesOf } from './place';

// Words that name no known part are built into the vehicle as a custom one, so that links, mounts
// and options can find it. It is then taken out again, until the player chooses to keep it.

export interface UnknownPart {
  phrase: Phrase;
  hull: HullId;
  /** Whether the text gave it figures. */
  priced: boolean;
}

const CATEGORY_WORDS: [RegExp, Category][] = [
  [/laser/i, 'laser'],
  [/flame/i, 'flamethrower'],
  [/launcher|rocket|missile/i, 'rocket-launcher'],
  [/dropper/i, 'dropped-solid'],
  [/cannon/i, 'large-bore'],
  [/gun|rifle/i, 'small-bore'],
];

/** A weapon if it has a position or sounds like one, and otherwise an accessory. */
export function addUnknown(
  draft: Draft,
  phrase: Phrase,
  { rest, things, fittings }: Clause,
): UnknownPart[] {
  const { noun, count = 1 } = phrase;
  const name = tidyName(draft.words(noun).replace(/^["“](.*)["”]$/, '$1'));
  const slip = noun.to - noun.from === 1 && nearestKeywords(name).length > 0;
  if (
    slip ||
    !limits.count.safeParse(count).success ||
    isChatter(name.replace(/ .*/, '')) ||
    name.length > LONGEST_NAME ||
    !/\p{L}{2}/u.test(name) ||
    /(plant|engine|chassis|suspension|t[iy]res)$/i.test(name)
  ) {
    draft.doubt(noun);
    return [];
  }
  const stated = (figure: 'cost' | 'weight') => {
    const found = rest
      .filter((term) => is(term, 'figure'))
      .find((term) => term.figure === figure && term.from >= noun.to);
    return found && draft.allows(found, `The ${figure}`, found.value, limits[figure])
      ? found.value
      : 0;
  };
  const spaces = limits.spaces.safeParse(phrase.size).data;
  const part = { name, cost: stated('cost'), weight: stated('weight'), spaces: spaces ?? 0, dp: 0 };
  const category = CATEGORY_WORDS.find(([words]) => words.test(name))?.[1];
  // In "MG w/gizmo in turret" the turret holds the MG.
  const fitted =
    phrase.after.includes('with') &&
    things.some((other) => is(other.noun, 'weapon') && other.from < noun.from);
  const linked = fittings.some((fitting) => is(fitting.noun, 'link'));
  if (!fitted && (category || phrase.spots[0] || phrase.holders[0] || linked))
    placeWeapons(
      draft,
      phrase,
      partSchemas.customWeapon.parse({ ...part, spaces: spaces ?? 1, category }),
    );
  else phrase.accessories = [draft.addAccessory(phrase, { part, count })];
  const unknown = { phrase, hull: draft.hullId, priced: part.cost + part.weight > 0 };
  if (!partsOf(unknown)[0]) draft.doubt(noun);
  return partsOf(unknown)[0] ? [unknown] : [];
}

function partsOf({ phrase }: UnknownPart): (Weapon | Accessory)[] {
  return [...phrase.weapons, ...phrase.accessories];
}

/** The vehicle without some unknown parts. Their mounts and links stay, as the text buys those. */
export function withoutParts<Design extends Vehicle>(
  vehicle: Design,
  unknown: UnknownPart[],
): Design {
  const gone = new Set(unknown.flatMap(partsOf).map(({ key }) => key));
  const stays = ({ key }: { key: number }) => !gone.has(key);
  const without = <Some extends Hull>(hull: Some): Some => ({
    ...hull,
    weapons: hull.weapons.filter(stays),
    accessories: hull.accessories.filter(stays),
    links: hull.links.map((link) => ({
      ...link,
      weapons: link.weapons.filter((key) => !gone.has(key)),
    })),
    crew: hull.crew.map(({ aims, ...member }) =>
      aims && !gone.has(aims) ? { ...member, aims } : member,
    ),
  });
  const others = unknown.flatMap(({ hull }) =>
    hull === 'main' ? [] : [[hull, without(hullOf(vehicle, hull))] as const],
  );
  return { ...without(vehicle), ...Object.fromEntries(others) };
}

/** Puts one unknown part back into a design that came from `withoutParts`. */
export function keeping<Design extends Vehicle>(
  whole: Design,
  unknown: UnknownPart[],
  kept: UnknownPart,
): (design: Design) => Design {
  return (design) => {
    const hulls = unknown.map(({ hull }) => hullOf(design, hull));
    const present = new Set(
      hulls.flatMap((hull) => [...hull.weapons, ...hull.accessories]).map(({ key }) => key),
    );
    const absent = unknown.filter(
      (other) => other !== kept && !partsOf(other).some(({ key }) => present.has(key)),
    );
    // The author and notes are put on a design after it is read.
    return { ...design, ...withoutParts(whole, absent) };
  };
}

export function unknownMessage({ phrase, priced }: UnknownPart): string {
  const part = phrase.weapons[0]?.part;
  const spaces =
    typeof part === 'object' ? ` It is taken to need ${counted(part.spaces, 'space')}.` : '';
  return priced
    ? `If kept, it has the figures given here.${spaces}`
    : 'If kept, it costs and weighs nothing until you enter its figures.';
}

interface Printed {
  cost?: number;
  weight?: number;
}

/** The figures that would bring the vehicle to its printed totals, if whole pounds can do it. */
function solve(
  draft: Draft,
  set: (figures: Partial<CustomPart>) => void,
  printed: Required<Printed>,
) {
  const totals = (cost: number, weight: number) => (
    set({ cost, weight }),
    draft.dialect.rules.derive(draft.design)
  );
  const [none, dear, heavy] = [totals(0, 0), totals(1000, 0), totals(0, 1000)];
  const pounds = ((printed.weight - none.weight) * 1000) / (heavy.weight - none.weight);
  const weight = Math.round(pounds);
  const cost = Math.round(
    ((printed.cost - totals(0, weight).cost) * 1000) / (dear.cost - none.cost),
  );
  set({ cost: 0, weight: 0 });
  const valid = limits.cost.safeParse(cost).success && limits.weight.safeParse(weight).success;
  return valid && cost + weight > 0
    ? { cost, weight, whole: Math.abs(pounds - weight) < 1e-6 }
    : undefined;
}

/** Gives the one unknown part the figures that the printed totals leave, and says what they are. */
export function workBack(
  draft: Draft,
  unknown: UnknownPart,
  { cost, weight }: Printed,
): string | undefined {
  if (cost === undefined || weight === undefined) return undefined;
  const { design, dialect } = draft;
  const { weapons } = unknown.phrase;
  const set = (figures: Partial<CustomPart>) =>
    partsOf(unknown).forEach(({ part }) => Object.assign(part, figures));
  const mounts = [...draft.open.unsized.keys()].filter(({ key }) =>
    weapons.some(({ place }) => place === key),
  );
  const smallest = mounts[0] && mountRow(mounts[0].part);
  const resize = (part?: string) =>
    mounts.forEach((mount: Mount) => (mount.part = part ?? mount.part));
  const sizes = smallest
    ? sizesOf(smallest.type).filter(({ capacity }) => capacity >= smallest.capacity)
    : [];
  const answers = (sizes[0] ? sizes : [undefined]).flatMap((size) => {
    resize(size?.id);
    const figures = solve(draft, set, { cost, weight });
    return figures ? { ...figures, size } : [];
  });
  const answer = answers.find(({ whole }) => whole) ?? answers[0];
  resize((answer?.size ?? smallest)?.id);
  if (!answer) return undefined;

  const { size } = answer;
  const without = dialect.rules.derive(withoutParts(design, [unknown]));
  const left = {
    cost: cost - without.cost + mounts.length * (size?.cost ?? 0),
    weight: weight - without.weight + mounts.length * (size?.weight ?? 0),
  };
  const grown =
    size && smallest
      ? Math.floor((size.capacity - smallest.capacity) / (weapons[0]?.count ?? 1))
      : 0;
  set({ cost: answer.cost, weight: answer.weight, ...(grown > 0 && { spaces: 1 + grown }) });
  const options = Object.keys(weapons[0]?.options ?? {}).map((id) =>
    inSentence(optionRow(id).name),
  );
  const others = [...(size ? [MOUNT_TYPE_NAMES[size.type]] : []), ...options];
  const leaves = `The printed totals leave ${dollars(left.cost)} and ${pounds(left.weight)} for it`;
  const own = `${dollars(answer.cost)} and ${pounds(answer.weight)}`;
  const several = sumBy(partsOf(unknown), ({ count }) => count) > 1;
  const holder = size ? `In a ${inSentence(size.name)} that` : 'That';
  const working =
    left.cost === answer.cost
      ? '.'
      : `${others[0] ? ` with its ${listed(others)}` : ''}. ${holder} makes it ${own}${several ? ' each' : ''}.`;
  return `${leaves}${working} These figures are worked back, not published.`;
}
