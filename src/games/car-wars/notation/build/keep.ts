import { counted, dollars, listed, pounds } from '@/core/format';
import { isChatter } from '@/core/notation/talk';
import { toggled, withoutKey } from '@/core/parts';
import { LONGEST_NAME, tidyName } from '@/core/schema';
import type { Price } from '@/games/car-wars/design/body';
import { mountRow, optionRow } from '@/games/car-wars/design/catalogue';
import { hullOf } from '@/games/car-wars/design/derive';
import type { MountRow } from '@/games/car-wars/design/rows';
import {
  keyedParts,
  limits,
  partSchemas,
  type Accessory,
  type CustomPart,
  type Vehicle,
  type Weapon,
} from '@/games/car-wars/design/schema';
import { MOUNT_TYPE_NAMES, type Category } from '@/games/car-wars/design/terms';
import { follows, type Phrase } from '../parse/phrases';
import { figuresNamed, mentions, ofKind, type Term } from '../parse/term';
import { nearestKeywords } from '../parse/vocabulary';
import { inSentence } from '../write-parts';
import { howMany, type Draft, type UnknownPart } from './draft';
import { placeWeapons, sizesOf } from './place';

// Words that name no known part are built into the vehicle as a custom one, so that links, mounts
// and options can find it. It is then taken out again, until the player chooses to keep it.

const CATEGORY_WORDS: [RegExp, Category][] = [
  [/laser/i, 'laser'],
  [/flame/i, 'flamethrower'],
  [/launcher|rocket|missile/i, 'rocket-launcher'],
  [/dropper/i, 'dropped-solid'],
  [/cannon/i, 'large-bore'],
  [/gun|rifle/i, 'small-bore'],
];

/** Whether some words could be a part's name, and are no slip, chatter or misspelt essential. */
function couldBePart({ noun, count = 1 }: Phrase, name: string): boolean {
  const slip = noun.to - noun.from === 1 && nearestKeywords(name).length > 0;
  const essential = /(plant|engine|chassis|suspension|t[iy]res)$/i.test(name);
  const fits = limits.count.safeParse(count).success && name.length <= LONGEST_NAME;
  if (slip || essential || isChatter(name.replace(/ .*/, ''))) return false;
  return fits && /\p{L}{2}/u.test(name);
}

/** A weapon if it has a position or sounds like one, and otherwise an accessory. */
export function addUnknown(draft: Draft, phrase: Phrase): void {
  const { noun, clause, count = 1 } = phrase;
  const name = tidyName(draft.words(noun).replace(/^["“](.*)["”]$/, '$1'));
  if (!couldBePart(phrase, name)) return draft.doubt(noun);
  const stated = (figure: 'cost' | 'weight') => {
    const found = figuresNamed(clause.rest, figure).find(({ from }) => from >= noun.to);
    return found && draft.inLimits(found, figure, found.value) ? found.value : 0;
  };
  const spaces = limits.spaces.safeParse(phrase.size).data;
  const part = { name, cost: stated('cost'), weight: stated('weight'), spaces: spaces ?? 0, dp: 0 };
  const category = CATEGORY_WORDS.find(([words]) => words.test(name))?.[1];
  // In "MG w/gizmo in turret" the turret holds the MG.
  const fitted =
    follows(phrase, 'with') && ofKind(clause.things, 'weapon').some(({ from }) => from < noun.from);
  const placed = phrase.spots[0] ?? phrase.holders[0] ?? mentions(clause.fittings, 'link');
  if (!fitted && (category || placed)) {
    const weapon = partSchemas.customWeapon.parse({ ...part, spaces: spaces ?? 1, category });
    placeWeapons(draft, phrase, weapon);
  } else phrase.accessories = [draft.addAccessory(phrase, { part, count })];
  const unknown = { phrase, hull: draft.hullId, priced: part.cost + part.weight > 0 };
  if (partsOf(unknown)[0]) draft.unknownParts.push(unknown);
  else draft.doubt(noun);
}

function partsOf({ phrase }: UnknownPart): (Weapon | Accessory)[] {
  return [...phrase.weapons, ...phrase.accessories];
}

/** The vehicle without some unknown parts. Their mounts and links stay, as the text buys those. */
export function withoutParts(vehicle: Vehicle, unknown: UnknownPart[]): Vehicle {
  const design = unknown[0] ? structuredClone(vehicle) : vehicle;
  for (const part of unknown) {
    const hull = hullOf(design, part.hull);
    for (const { key } of partsOf(part)) {
      hull.weapons = withoutKey(hull.weapons, key);
      hull.accessories = withoutKey(hull.accessories, key);
      for (const link of hull.links) link.weapons = toggled(link.weapons, key, false);
      for (const member of hull.crew) if (member.aims === key) delete member.aims;
    }
  }
  return design;
}

function isIn(design: Vehicle, part: UnknownPart): boolean {
  const keys = keyedParts(hullOf(design, part.hull)).map(({ key }) => key);
  return partsOf(part).some(({ key }) => keys.includes(key));
}

function ifKept({ phrase, priced }: UnknownPart): string {
  if (!priced) return 'If kept, it costs and weighs nothing until you enter its figures.';
  const part = phrase.weapons[0]?.part;
  const spaces =
    typeof part === 'object' ? ` It is taken to need ${counted(part.spaces, 'space')}.` : '';
  return `If kept, it has the figures given here.${spaces}`;
}

/** Highlights each unknown part, with the offer to keep it. */
export function offerUnknown(draft: Draft, printed: Term<'figure'>[]): void {
  const { unknownParts: all, design: whole } = draft;
  const total = (name: string) => figuresNamed(printed, name).at(-1)?.value;
  const [cost, weight] = [total('cost'), total('weight')];
  const [unpriced, another] = all.filter(({ priced }) => !priced);
  const solvable = !another && !draft.isPair && cost !== undefined && weight !== undefined;
  for (const part of all) {
    const workedBack = part === unpriced && solvable && workBack(draft, part, { cost, weight });
    draft.doubt(part.phrase.noun, {
      message: `Not in the catalogue. ${workedBack || ifKept(part)}`,
      keep(design) {
        const absent = all.filter((other) => other !== part && !isIn(design, other));
        // The author and notes are put on a design after it is read.
        return { ...design, ...withoutParts(whole, absent) };
      },
    });
  }
}

function setFigures(unknown: UnknownPart, figures: Partial<CustomPart>): void {
  for (const { part } of partsOf(unknown)) Object.assign(part, figures);
}

/** The figures that would bring the vehicle to its printed totals, if whole pounds can do it. */
function solve(draft: Draft, unknown: UnknownPart, printed: Price) {
  const totals = (cost: number, weight: number) => {
    setFigures(unknown, { cost, weight });
    return draft.hullFigures;
  };
  const [none, dear, heavy] = [totals(0, 0), totals(1000, 0), totals(0, 1000)];
  const exactWeight = ((printed.weight - none.weight) * 1000) / (heavy.weight - none.weight);
  const weight = Math.round(exactWeight);
  const exactCost = ((printed.cost - totals(0, weight).cost) * 1000) / (dear.cost - none.cost);
  const cost = Math.round(exactCost);
  setFigures(unknown, { cost: 0, weight: 0 });
  const valid = limits.cost.safeParse(cost).success && limits.weight.safeParse(weight).success;
  const whole = Math.abs(exactWeight - weight) < 1e-6;
  return valid && cost + weight > 0 ? { cost, weight, whole } : undefined;
}

/** Gives the one unknown part the figures that the printed totals leave, and says what they are. */
function workBack(draft: Draft, unknown: UnknownPart, printed: Price): string | undefined {
  const { weapons } = unknown.phrase;
  const places = weapons.map(({ place }) => place);
  const mounts = [...draft.open.unsized.keys()].filter(({ key }) => places.includes(key));
  const smallest = mounts[0] && mountRow(mounts[0].part);
  const resize = (size?: MountRow) => size && mounts.forEach((mount) => (mount.part = size.id));
  const sizes = smallest
    ? sizesOf(smallest.type).filter(({ capacity }) => capacity >= smallest.capacity)
    : [undefined];
  const answers = sizes.flatMap((size) => {
    resize(size);
    const figures = solve(draft, unknown, printed);
    return figures ? { ...figures, size } : [];
  });
  const answer = answers.find(({ whole }) => whole) ?? answers[0];
  resize(answer?.size ?? smallest);
  if (!answer) return undefined;

  const { cost, weight, size } = answer;
  const without = draft.dialect.rules.derive(withoutParts(draft.design, [unknown]));
  const left = (total: keyof Price) =>
    printed[total] - without[total] + mounts.length * (size?.[total] ?? 0);
  const room = (size?.capacity ?? 0) - (smallest?.capacity ?? 0);
  const grown = Math.floor(room / (weapons[0]?.count ?? 1));
  setFigures(unknown, { cost, weight, ...(grown > 0 && { spaces: 1 + grown }) });
  const options = Object.keys(weapons[0]?.options ?? {}).map((id) =>
    inSentence(optionRow(id).name),
  );
  const others = [...(size ? [MOUNT_TYPE_NAMES[size.type]] : []), ...options];
  const leaves = `The printed totals leave ${dollars(left('cost'))} and ${pounds(left('weight'))} for it`;
  const own = `${dollars(cost)} and ${pounds(weight)}`;
  const several = howMany(partsOf(unknown)) > 1;
  const holder = size ? `In a ${inSentence(size.name)} that` : 'That';
  const working =
    left('cost') === cost
      ? '.'
      : `${others[0] ? ` with its ${listed(others)}` : ''}. ${holder} makes it ${own}${several ? ' each' : ''}.`;
  return `${leaves}${working} These figures are worked back, not published.`;
}
