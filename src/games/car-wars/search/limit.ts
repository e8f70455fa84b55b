import { errorsIn } from '@/core/findings';
import { dollars, joined, listed, mph } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { limits, type Weapon } from '@/games/car-wars/design/schema';
import { BOOK_NAMES, BOOKS, type Book } from '@/games/car-wars/design/terms';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS, type Searched } from '@/games/car-wars/kinds/search';
import { bannedIn, foundationOf, goalsOf, keeps, stylesOf, type Brief } from './brief';
import { buildBare, LEAST_ARMOUR } from './build';
import { choicesFor, type Choices, type Sketch } from './choices';

/**
 * Every body with every plant and, if none is kept, the cheapest or the lightest of the smallest
 * weapons. The search starts from these.
 */
export function plainestSketches(choices: Choices): Sketch[] {
  if (Object.values(choices).some((list: unknown[]) => list.length === 0)) return [];
  const size = (weapon?: Weapon) =>
    weapon ? weaponRow(weapon.part) : { spaces: 0, cost: 0, weight: 0 };
  const leastIn = (figure: 'cost' | 'weight') =>
    choices.main.reduce((a, b) =>
      (size(b).spaces - size(a).spaces || size(b)[figure] - size(a)[figure]) < 0 ? b : a,
    );
  const lists = Object.entries(choices) as [string, unknown[]][];
  const firsts = Object.fromEntries(lists.map(([name, [first]]) => [name, first])) as Sketch;
  return [...new Set([leastIn('weight'), leastIn('cost')])].flatMap((main) =>
    choices.body.flatMap((body) =>
      choices.plant.map((plant) => ({ ...firsts, main, body, plant })),
    ),
  );
}

interface Trial {
  figures: VehicleFigures;
  errors: string[];
}

/** The plainest sketches at any price and speed, each in the least armour. */
function trialsOf(asked: Brief): Trial[] {
  const brief = { ...asked, budget: limits.cost.max };
  const rules = RULES[brief.kind];
  const foundation = foundationOf(brief);
  const trial = (design: Searched) => {
    const { locations } = KITS[brief.kind].bodyOf(design);
    if (!keeps(brief, 'armour')) {
      for (const { id } of locations) design.armour.plastic[id] = LEAST_ARMOUR;
    }
    const figures = rules.derive(design);
    const errors = errorsIn(rules.check(design, figures)).map(({ message }) => message);
    if (bannedIn(brief, design)) errors.push('One of them is banned.');
    return { figures, errors };
  };
  const [style = 'gunship'] = stylesOf(brief);
  return plainestSketches(choicesFor(brief, foundation, style))
    .flatMap((sketch) => buildBare(brief, foundation, sketch) ?? [])
    .map(trial);
}

const legal = (trials: Trial[]) =>
  trials.flatMap(({ figures, errors }) => (errors[0] ? [] : figures));

const BY_HAND = 'It does not try every part, so a design made by hand may do better.';

/** Which of a brief's limits leaves the search nothing to offer, and how far it must give. */
export function bindingLimit(brief: Brief): string {
  const { kind, style, books, banned, keep } = brief;
  const { topSpeed: speed, acceleration } = goalsOf(brief);
  const trials = trialsOf(brief);
  const sound = legal(trials);
  const lively = sound.filter((figures) => figures.acceleration >= acceleration);
  const quick = lively.filter(({ topSpeed }) => topSpeed >= speed);
  const what = `armed and armoured ${kind}${style ? ' of that style' : ''}${keep?.parts.length ? ' with those parts' : ''}`;
  if (quick.length > 0) {
    const least = Math.min(...quick.map(({ cost }) => cost));
    const isCheaper = ({ cost }: VehicleFigures) => cost < least;
    const paysFor = listed([
      ...(lively.some(isCheaper) ? [`reaches ${mph(speed)}`] : []),
      ...(sound.some((each) => isCheaper(each) && !lively.includes(each))
        ? [`accelerates by ${mph(acceleration)}`]
        : []),
    ]);
    return `The budget is too small: its cheapest ${what}${paysFor && ` that ${paysFor}`} costs about ${dollars(Math.ceil(least / 100) * 100)}. ${BY_HAND}`;
  }
  if (lively.length > 0) {
    const most = Math.max(...lively.map(({ topSpeed }) => topSpeed));
    return `The least speed is too high: its fastest ${what} reaches ${mph(most)}. ${BY_HAND}`;
  }
  if (sound.length > 0) {
    const most = Math.max(...sound.map((figures) => figures.acceleration));
    return `The least acceleration is too high: its quickest ${what} gains ${mph(most)} a turn. ${BY_HAND}`;
  }
  if (banned && legal(trialsOf({ ...brief, banned: undefined })).length > 0) {
    return `Too much is banned: it finds no ${what} without those parts.`;
  }
  const worksWith = (allowed?: Book[]) => legal(trialsOf({ ...brief, books: allowed })).length > 0;
  if (books && worksWith(undefined)) {
    const wanted = BOOKS.find((book) => !books.includes(book) && worksWith([...books, book]));
    return `The books are too few: it finds no ${what} in them. Allow ${wanted ? `“${BOOK_NAMES[wanted]}” too` : 'more of them'}.`;
  }
  const [nearest] = trials.sort((a, b) => a.errors.length - b.errors.length);
  return joined(' ', [
    `It can build no legal ${kind}${style ? ' of that style' : ''} round the parts to keep.`,
    nearest?.errors[0],
  ]);
}
