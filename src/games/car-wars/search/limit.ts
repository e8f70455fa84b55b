import { errorsIn } from '@/core/findings';
import { dollars, joined, mph } from '@/core/format';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import { limits } from '@/games/car-wars/design/schema';
import { BOOK_NAMES, BOOKS } from '@/games/car-wars/design/terms';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KITS, type Searched } from '@/games/car-wars/kinds/search';
import { bannedIn, goalsOf, keeps, stylesOf, type Brief } from './brief';
import { buildBare, LEAST_ARMOUR } from './build';
import { choicesFor } from './choices';

/** The plainest sketches at any price and speed, each in the least armour. */
function tried(asked: Brief) {
  const brief = { ...asked, budget: limits.cost.max };
  const rules = RULES[brief.kind];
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
  const { plainest } = choicesFor(brief, style);
  return plainest.flatMap((sketch) => buildBare(brief, sketch) ?? []).map(trial);
}

const BY_HAND = 'It does not try every part, so a design made by hand may do better.';

/** Which of a brief's limits leaves the search nothing to offer, and how far it must give. */
export function bindingLimit(brief: Brief): string {
  const { kind, style, books, banned, keep } = brief;
  const { topSpeed: speed, acceleration } = goalsOf(brief);
  const trials = tried(brief);
  const sound = trials.flatMap(({ figures, errors }) => (errors[0] ? [] : figures));
  const lively = sound.filter((figures) => figures.acceleration >= acceleration);
  const quick = lively.filter(({ topSpeed }) => topSpeed >= speed);
  const sort = `${kind}${style ? ' of that style' : ''}`;
  const what = `armed and armoured ${sort}${keep?.parts.length ? ' with those parts' : ''}`;
  if (quick.length > 0) {
    const least = Math.min(...quick.map(({ cost }) => cost));
    const isCheaper = ({ cost }: VehicleFigures) => cost < least;
    const paysFor = joined(' and ', [
      lively.some(isCheaper) && `reaches ${mph(speed)}`,
      sound.some((each) => isCheaper(each) && !lively.includes(each)) &&
        `accelerates by ${mph(acceleration)}`,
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
  const worksWith = (eased: Partial<Brief>) =>
    tried({ ...brief, ...eased }).some(({ errors }) => !errors[0]);
  if (banned && worksWith({ banned: undefined })) {
    return `Too much is banned: it finds no ${what} without those parts.`;
  }
  if (books && worksWith({ books: undefined })) {
    const wanted = BOOKS.find(
      (book) => !books.includes(book) && worksWith({ books: [...books, book] }),
    );
    return `The books are too few: it finds no ${what} in them. Allow ${wanted ? `“${BOOK_NAMES[wanted]}” too` : 'more of them'}.`;
  }
  const [nearest] = trials.sort((a, b) => a.errors.length - b.errors.length);
  return joined(' ', [
    `It can build no legal ${sort} round the parts to keep.`,
    nearest?.errors[0],
  ]);
}
