import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { shownName } from '@/core/schema';
import { CheckField } from '@/ui/fields/check-field';
import { Page, Problem } from '../page';
import { useOpened } from '../use-opened';
import { comparisonRows } from './comparison';

const MOST_COMPARED = 4;

export function ComparePage({ list }: { list: string }): ReactNode {
  const { value: machines, refusal } = useOpened(list);
  const [differencesOnly, setDifferencesOnly] = useState(false);
  if (refusal) return <Problem title="A design cannot be opened">{refusal}</Problem>;
  if (!machines) return null;
  const games = new Set(machines.map(({ game }) => game.id));
  if (games.size !== 1 || machines.length < 2 || machines.length > MOST_COMPARED) {
    return (
      <Problem title="These cannot be compared">
        Select two to four designs of one game in the garage.
      </Problem>
    );
  }

  return (
    <Page
      title="Compare"
      actions={
        <CheckField
          label="Differences only"
          checked={differencesOnly}
          onChange={setDifferencesOnly}
        />
      }
    >
      <div
        role="group"
        aria-label="Comparison"
        tabIndex={0}
        className="panel relative overflow-x-auto"
      >
        <table
          className="w-full table-fixed max-sm:text-xs"
          style={{ minWidth: `${6 + 6.5 * machines.length}rem` }}
        >
          <thead>
            <tr>
              <td className="w-24 p-2 align-bottom text-xs text-muted sm:w-1/5 sm:px-3">
                ≠ marks a difference.
              </td>
              {machines.map(({ route, game, design }, index) => (
                <th key={index} scope="col" className="p-2 text-left align-top sm:px-3">
                  <div aria-hidden className="h-20 max-w-64 sm:h-36">
                    <game.Drawing design={design} derived={game.derive(design)} thumbnail />
                  </div>
                  <Link href={route} className="link inline-block py-2 sm:text-base">
                    {shownName(design.name)}
                  </Link>
                </th>
              ))}
            </tr>
          </thead>
          {[...comparisonRows(machines)].map(([group, rows]) => (
            <tbody key={group}>
              <tr className="bg-paper">
                <th
                  scope="rowgroup"
                  colSpan={machines.length + 1}
                  className="caption px-2 py-1.5 text-left sm:px-3"
                >
                  {group}
                </th>
              </tr>
              {rows
                .filter((row) => row.differs || !differencesOnly)
                .map(({ label, texts, differs }) => (
                  <tr
                    key={label}
                    className={`border-t border-line *:px-2 *:py-1.5 *:align-top sm:*:px-3 ${differs ? 'bg-tint/50 font-medium' : 'text-muted'}`}
                  >
                    <th scope="row" className="text-left font-normal">
                      {label}{' '}
                      {differs && (
                        <span role="img" aria-label="differs" className="font-bold text-accent">
                          ≠
                        </span>
                      )}
                    </th>
                    {texts.map((text, index) => (
                      <td key={index}>{text}</td>
                    ))}
                  </tr>
                ))}
            </tbody>
          ))}
        </table>
      </div>
    </Page>
  );
}
