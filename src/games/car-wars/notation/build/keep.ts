import { counted } from '@/core/format';
import { CHATTER } from '@/core/notation/names';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import {
  limits,
  partSchemas,
  type Accessory,
  type Hull,
  type Vehicle,
  type Weapon,
} from '@/games/car-wars/design/schema';
import type { Category } from '@/games/car-wars/design/terms';
import type { Phrase } from '../parse/phrases';
import type { Clause } from '../parse/relate';
import { is } from '../parse/term';
import { nearestKeywords } from '../parse/vocabulary';
import type { Draft } from './draft';
import { placeWeapons } from './place';

// Words that name no known part are built into the vehicle as a custom one, so that links, mounts
// and options can find it. It is then taken out again, until the player chooses to keep it.

export interface UnknownPart {
  phrase: Phrase;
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
    CHATTER.has(name.toLowerCase().replace(/ .*/, '')) ||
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
  const unknown = { phrase, priced: part.cost + part.weight > 0 };
  if (!partsOf(unknown)[0]) draft.doubt(noun);
  return partsOf(unknown)[0] ? [unknown] : [];
}

export function partsOf({ phrase }: UnknownPart): (Weapon | Accessory)[] {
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
  return { ...without(vehicle), ...(vehicle.sidecar && { sidecar: without(vehicle.sidecar) }) };
}

/** Puts one unknown part back into a design that came from `withoutParts`. */
export function keeping<Design extends Vehicle>(
  whole: Design,
  unknown: UnknownPart[],
  kept: UnknownPart,
): (design: Design) => Design {
  return (design) => {
    const hulls = [design, design.sidecar ?? design];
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
