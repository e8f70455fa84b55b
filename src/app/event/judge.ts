import { errorsIn } from '@/core/findings';
import { capitalised, dollars, figure, joined, listed, signed } from '@/core/format';
import type { Machine, Named } from '@/core/game';
import { labelled, type LabelledFigure } from '@/core/compendium';
import { reasonOf, Refusal } from '@/core/refusal';
import { bannedName, bannedOn } from '@/games/car-wars/kinds/bans';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { BOOK_NAMES, BOOKS, type Book } from '@/games/car-wars/design/terms';
import { ARENAS } from '@/games/car-wars/fight/map/arenas';
import type { EventEntry, EventRules } from '@/garage/events';
import { admit } from '@/garage/format';
import type { Workshop } from '@/ui/workshop';
import { GAMES, gameTitle, loadGame, type GameListing } from '../games';
import { ruleSetId, ruleSetListing } from '../play/rule-sets';

/** By rule set: the total that an event limits, and what it calls the limit. */
export const BUDGETS: Readonly<Record<string, { total: string; label: string }>> = {
  'car-wars': { total: 'Cost', label: 'Budget' },
  warbot: { total: 'Points', label: 'Points limit' },
  gear: { total: 'Threat value', label: 'Threat Value limit' },
};

export const isCarWars = ({ ruleSet }: EventRules): boolean => ruleSet === 'car-wars';

export function kindsOf({ ruleSet, kinds }: Pick<EventRules, 'ruleSet' | 'kinds'>): GameListing[] {
  return GAMES.filter(({ id }) => ruleSetId(id) === ruleSet && (kinds?.includes(id) ?? true));
}

export function booksOf({ books }: EventRules): Book[] | undefined {
  return books && BOOKS.filter((book) => books.includes(book));
}

export function rulesInWords(rules: EventRules): LabelledFigure[] {
  const { ruleSet, kinds, budget, skillLimit, allowMilitary, banned, arena } = rules;
  const books = booksOf(rules)?.map((book) => BOOK_NAMES[book]);
  const nouns = kindsOf(rules).map(({ noun }) => noun);
  return labelled({
    Game: ruleSetListing(ruleSet)?.name ?? ruleSet,
    [BUDGETS[ruleSet]?.label ?? 'Limit']: budget && (isCarWars(rules) ? dollars : figure)(budget),
    'Kinds allowed': kinds && (capitalised(listed(nouns)) || 'None'),
    'Books allowed': books && (listed(books) || 'None'),
    'Skill limit': skillLimit !== undefined && signed(skillLimit),
    'Military equipment': isCarWars(rules) && (allowMilitary ? 'Allowed' : 'Not allowed'),
    'Banned parts': listed(banned.map(bannedName)),
    Arena: ARENAS.find(({ id }) => id === arena)?.name,
  });
}

/** A design with an event's limits in place of its own. */
export function under(rules: EventRules, { game, design }: Machine): Named {
  const { ruleSet, budget, skillLimit, allowMilitary } = rules;
  if (ruleSetId(game.id) !== ruleSet) return design;
  const limits = isCarWars(rules)
    ? { budget, books: booksOf(rules), skillLimit, allowMilitary }
    : game.id === 'warband' && { limit: budget };
  return game.schema.parse({ ...design, ...limits });
}

export interface Judged {
  /** Under the event's rules. Missing if it cannot be read, or is of another rule set. */
  machine?: Machine<Workshop>;
  name: string;
  /** "Car Wars car · $29,850". */
  summary: string;
  faults: string[];
  doubts: string[];
  verdict: 'Passed' | 'Failed' | 'In doubt';
}

function faultsOf(rules: EventRules, { game, design }: Machine) {
  const derived = game.derive(design);
  const totals = game.totals(design, derived);
  const cost = totals.find(({ label }) => label === BUDGETS[rules.ruleSet]?.total);
  const { budget = Infinity, banned } = rules;
  const has = isCarWars(rules) ? bannedOn(game, design as Vehicle, banned) : [];
  const faults = [
    !kindsOf(rules).some(({ id }) => id === game.id) && `No ${gameTitle(game.id)} may enter.`,
    // A design that can hold the limit has a finding of its own.
    cost &&
      !cost.limit &&
      cost.value > budget &&
      `At ${cost.headline} it is ${figure(cost.value - budget)} over the limit of ${figure(budget)}.`,
    has.length > 0 && `Banned: ${listed(has.map(bannedName))}.`,
    ...errorsIn(game.check(design, derived)).map(({ message }) =>
      message.replace(/\bthis design\b/, 'this event'),
    ),
  ];
  return { cost: cost?.headline, faults: [...new Set(faults)].filter(Boolean) as string[] };
}

export async function judge(rules: EventRules, entry: EventEntry): Promise<Judged> {
  const { doubts } = entry;
  const kind = gameTitle(entry.game);
  let name = 'A design';
  try {
    const entered = await admit(entry, loadGame);
    name = entered.design.name;
    if (ruleSetId(entry.game) !== rules.ruleSet) throw new Refusal(`No ${kind} may enter.`);
    const machine = { game: entered.game, design: under(rules, entered) };
    const { cost, faults } = faultsOf(rules, machine);
    const verdict = faults.length > 0 ? 'Failed' : doubts.length > 0 ? 'In doubt' : 'Passed';
    return { machine, name, summary: joined(' · ', [kind, cost]), faults, doubts, verdict };
  } catch (failure) {
    return { name, summary: kind, faults: [reasonOf(failure)], doubts, verdict: 'Failed' };
  }
}
