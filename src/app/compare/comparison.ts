import { errorsIn } from '@/core/findings';
import { bracketed, counted, joined } from '@/core/format';
import type { Fact, Game, Machine, Writer } from '@/core/game';
import { groupBy } from '@/core/parts';
import { uncited } from '@/core/rulings';
import { rulesOf } from '../games';

export interface ComparisonRow {
  group: string;
  label: string;
  /** One for each design; a dash where it has no such thing. */
  texts: string[];
  differs: boolean;
}

/** What makes a design illegal, a sentence each. */
export function errorsOf({ game, design }: Machine): string[] {
  return errorsIn(game.check(design, game.derive(design))).map(({ message }) => message);
}

function factsOf(machine: Machine<Game & Writer>): Fact[] {
  const { game, design } = machine;
  const [first, ...more] = errorsOf(machine);
  const legal = first
    ? joined(' ', ['No.', first, more.length > 0 && `And ${counted(more.length, 'more error')}.`])
    : 'Yes';
  const derived = game.derive(design);
  const totals = game.totals(design, derived).map(({ label, text, remark }) => ({
    group: 'Totals',
    label,
    text: bracketed(text, [remark && uncited(remark)]),
  }));
  return [
    ...totals,
    { group: 'Totals', label: 'Legal', text: legal },
    ...game.facts(design, derived),
  ];
}

/** The designs' facts lined up, by group. */
export function comparisonRows(
  machines: readonly Machine<Game & Writer>[],
): Map<string, ComparisonRow[]> {
  const keyOf = ({ group, label }: Fact) => `${group}\n${label}`;
  const facts = machines.map(factsOf);
  const columns = facts.map((each) => groupBy(each, keyOf));
  const headings = new Map(facts.flat().map((fact) => [keyOf(fact), fact]));
  const rows = [...headings].map(([key, { group, label }]) => {
    const texts = columns.map(
      (column) =>
        column
          .get(key)
          ?.map(({ text }) => text)
          .join('; ') || '–',
    );
    return { group, label, texts, differs: new Set(texts).size > 1 };
  });
  return groupBy(rows, (row) => row.group);
}

/** Two to four designs of one kind, given each one's game. Car Wars vehicles are all one kind. */
export function canCompare(games: readonly (string | undefined)[]): boolean {
  const kinds = games.map((game) => (rulesOf(game) === 'Car Wars' ? 'Car Wars' : game));
  return games.length >= 2 && games.length <= 4 && new Set(kinds).size === 1;
}
