import { joined } from '@/core/format';
import type { Fact, Machine } from '@/core/game';
import { groupBy } from '@/core/parts';

export interface ComparisonRow {
  group: string;
  label: string;
  /** One for each design; a dash where it has no such thing. */
  texts: string[];
  differs: boolean;
}

function factsOf({ game, design }: Machine): Fact[] {
  const derived = game.derive(design);
  const totals = game.totals(design, derived).map(({ label, text, remark }) => ({
    group: 'Totals',
    label,
    text: joined(' ', [text, remark]),
  }));
  return [...totals, ...game.facts(design, derived)];
}

/** The designs' facts lined up, by group. */
export function comparisonRows(machines: readonly Machine[]): Map<string, ComparisonRow[]> {
  const keyOf = ({ group, label }: Fact) => `${group}\n${label}`;
  const columns = machines.map(factsOf);
  const headings = new Map(columns.flat().map((fact) => [keyOf(fact), fact]));
  const rows = [...headings].map(([key, { group, label }]) => {
    const texts = columns.map(
      (facts) => facts.flatMap((fact) => (keyOf(fact) === key ? fact.text : [])).join('; ') || '–',
    );
    return { group, label, texts, differs: new Set(texts).size > 1 };
  });
  return groupBy(rows, (row) => row.group);
}

/** Two to four designs of one game, given each one's game. */
export function canCompare(games: readonly (string | undefined)[]): boolean {
  return games.length >= 2 && games.length <= 4 && new Set(games).size === 1;
}
