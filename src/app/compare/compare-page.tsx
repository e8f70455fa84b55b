import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { clipped } from '@/core/format';
import { shownName } from '@/core/schema';
import { CheckField } from '@/ui/fields/check-field';
import { Page, Problem } from '../page';
import { useOpened } from '../use-opened';
import { canCompare, comparisonRows } from './comparison';

export function ComparePage({ list }: { list: string }): ReactNode {
  const { value: machines, refusal } = useOpened(list);
  const [differencesOnly, setDifferencesOnly] = useState(false);
  if (refusal) return <Problem title="A design cannot be opened">{refusal}</Problem>;
  if (!machines) return null;
  if (!canCompare(machines.map(({ game }) => game.id))) {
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
        className="panel relative max-h-[calc(100dvh-8rem)] overflow-auto"
      >
        <table
          className="w-full table-fixed max-sm:text-xs"
          style={{ minWidth: `${6.25 + 7.25 * machines.length}rem` }}
        >
          <thead>
            <tr aria-hidden>
              <td className="w-25 sm:w-1/5" />
              {machines.map(({ game, design }, index) => (
                <td key={index} className="px-2 pt-2 sm:px-3">
                  <div className="h-20 w-20 sm:h-36 sm:w-36">
                    <game.Drawing design={design} derived={game.derive(design)} thumbnail />
                  </div>
                </td>
              ))}
            </tr>
            <tr className="*:sticky *:top-0 *:z-1 *:bg-panel *:px-1.5 sm:*:px-3">
              <td className="text-xs text-muted">≠ marks a difference.</td>
              {machines.map(({ route, design }, index) => (
                <th key={index} scope="col" className="text-left">
                  <Link href={route} className="link inline-block py-3 sm:text-base">
                    {clipped(shownName(design.name), 40)}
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
                  className="caption px-1.5 py-1.5 text-left sm:px-3"
                >
                  {group}
                </th>
              </tr>
              {rows
                .filter((row) => row.differs || !differencesOnly)
                .map(({ label, texts, differs }) => (
                  <tr
                    key={label}
                    className={`border-t border-line *:px-1.5 *:py-1.5 *:align-top sm:*:px-3 ${differs ? 'bg-tint/50 font-medium' : 'text-muted'}`}
                  >
                    <th scope="row" className="text-left font-normal">
                      {label}&nbsp;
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
