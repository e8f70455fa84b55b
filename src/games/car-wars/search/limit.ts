import { errorsIn } from '@/core/findings';
import { dollars, joined, mph } from '@/core/format';
import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { limits, type Weapon } from '@/games/car-wars/design/schema';
import { BOOK_NAMES, BOOKS, type Book } from '@/games/car-wars/design/terms';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS, type Searched } from '@/games/car-wars/kinds/search';
import { foundationOf, keeps, type Brief } from './brief';
import { buildBare, LEAST_ARMOUR } from './build';
import { choicesFor, type Choices, type Sketch } from './choices';

/** Every body with every plant, and the smallest weapon if none is kept. If none of them fits, no sketch will. */
export function plainestSketches(choices: Choices): Sketch[] {
  if (Object.values(choices).some((list: unknown[]) => list.length === 0)) return [];
  const size = (weapon?: Weapon) => (weapon ? weaponRow(weapon.part) : { spaces: 0, cost: 0 });
  const main = choices.main.reduce((a, b) =>
    (size(b).spaces - size(a).spaces || size(b).cost - size(a).cost) < 0 ? b : a,
  );
  const lists = Object.entries(choices) as [string, unknown[]][];
  const firsts = Object.fromEntries(lists.map(([name, [first]]) => [name, first])) as Sketch;
  return choices.body.flatMap((body) =>
    choices.plant.map((plant) => ({ ...firsts, main, body, plant })),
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
    return { figures, errors };
  };
  return plainestSketches(choicesFor(brief, foundation))
    .flatMap((sketch) => buildBare(brief, foundation, sketch) ?? [])
    .map(trial);
}

const legal = (trials: Trial[]) =>
  trials.flatMap(({ figures, errors }) => (errors[0] ? [] : figures));

const BY_HAND = 'It does not try every part, so a design made by hand may do better.';

/** Which of a brief's limits leaves the search nothing to offer, and how far it must give. */
export function bindingLimit(brief: Brief): string {
  const { kind, speed = 0, books, keep } = brief;
  const trials = trialsOf(brief);
  const sound = legal(trials);
  const quick = sound.filter(({ topSpeed }) => topSpeed >= speed);
  const what = `armed and armoured ${kind}${keep?.parts.length ? ' with those parts' : ''}`;
  if (quick.length > 0) {
    const least = Math.min(...quick.map(({ cost }) => cost));
    const paysForSpeed = sound.some(({ cost }) => cost < least);
    return `The budget is too small: its cheapest ${what}${paysForSpeed ? ` that reaches ${mph(speed)}` : ''} costs about ${dollars(Math.ceil(least / 100) * 100)}. ${BY_HAND}`;
  }
  if (sound.length > 0) {
    const most = Math.max(...sound.map(({ topSpeed }) => topSpeed));
    return `The least speed is too high: its fastest ${what} reaches ${mph(most)}. ${BY_HAND}`;
  }
  const worksWith = (allowed?: Book[]) => legal(trialsOf({ ...brief, books: allowed })).length > 0;
  if (books && worksWith(undefined)) {
    const wanted = BOOKS.find((book) => !books.includes(book) && worksWith([...books, book]));
    return `The books are too few: it finds no ${what} in them. Allow ${wanted ? `“${BOOK_NAMES[wanted]}” too` : 'more of them'}.`;
  }
  const [nearest] = trials.sort((a, b) => a.errors.length - b.errors.length);
  return joined(' ', [
    `It can build no legal ${kind} round the parts to keep.`,
    nearest?.errors[0],
  ]);
}
