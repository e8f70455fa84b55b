import type { ReactNode } from 'react';
import { percent } from '@/core/format';
import type { Odds } from '@/core/odds';
import { Meter } from '../meter';
import { Cited } from '../rule-link';
import { Disclosure } from '../section';

/** A few figures to be read at a glance, side by side under their captions. */
export function FigureStrip({ of }: { of: Record<string, string> }): ReactNode {
  return (
    <dl className="flex flex-wrap justify-between gap-x-3">
      {Object.entries(of).map(([label, text]) => (
        <div key={label}>
          <dt className="caption tracking-normal">{label}</dt>
          <dd className="text-lg leading-tight font-semibold">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

interface OddsPanelProps {
  odds: readonly Odds[];
  /** Fields that the odds depend on. */
  children?: ReactNode;
}

export function OddsPanel({ odds, children }: OddsPanelProps): ReactNode {
  return (
    <section aria-label="Odds" className="grid min-w-0 grid-cols-1 content-start gap-2">
      <h3 className="caption">Odds</h3>
      {children}
      <ul className="grid gap-2">
        {odds.map(({ label, chance, detail, decimals }, index) => (
          <li key={index} className="grid gap-1">
            <p className="flex justify-between gap-3">
              <span>{label}</span>{' '}
              <span className="shrink-0 font-semibold">{percent(chance, decimals)}</span>
            </p>
            <Meter value={Math.min(chance, 1)} max={1} />
            {detail && (
              <p className="text-xs text-muted">
                <Cited>{detail}</Cited>
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface RemindersProps {
  label?: string;
  children: readonly string[];
}

/** Rules that the players apply on the map, folded away beside the controls they bear on. */
export function Reminders({ label = 'Reminders', children }: RemindersProps): ReactNode {
  return (
    <Disclosure label={label}>
      <ul className="grid list-disc gap-1.5 pl-5 text-muted">
        {children.map((reminder) => (
          <li key={reminder}>
            <Cited>{reminder}</Cited>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
