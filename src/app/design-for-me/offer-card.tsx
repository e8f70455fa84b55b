import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { figure, joined, percent } from '@/core/format';
import { RULES } from '@/games/car-wars/kinds/kinds';
import type { Offer } from '@/games/car-wars/search/search';
import { outline } from '@/games/car-wars/design/outline';
import { linkCode } from '@/garage/link';
import { Meter } from '@/ui/meter';
import type { Workshop } from '@/ui/workshop';

export const OfferCard: (props: { offer: Offer; game: Workshop }) => ReactNode = memo(
  function OfferCard({ offer: { game: kind, design, wins, duels, why }, game }) {
    const derived = RULES[kind].derive(design);
    const { armament } = outline(design, derived);
    return (
      <li className="panel relative grid overflow-hidden hover:border-accent sm:grid-cols-[13rem_minmax(0,1fr)]">
        <div
          aria-hidden
          className="graph-paper min-h-36 border-line p-2 contain-strict max-sm:border-b sm:border-r"
        >
          <game.Drawing design={design} derived={derived} thumbnail />
        </div>
        <div className="grid content-start gap-2 p-3">
          <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
            <div className="min-w-0 flex-1 basis-40">
              <h3 className="text-2xl leading-7">
                <Link
                  href={`/edit/${linkCode({ game, design })}`}
                  className="after:absolute after:inset-0"
                >
                  {design.name}
                </Link>
              </h3>
              <p className="text-xs text-muted max-sm:hidden">{joined(' · ', armament)}</p>
            </div>
            <div className="grid shrink-0 gap-0.5 text-right">
              <p className="font-heading text-2xl leading-7 font-semibold text-accent">
                Wins {percent(wins / duels, 0)}
              </p>
              <Meter value={wins} max={duels} />
              <p className="text-xs text-muted">
                {figure(wins)} of {figure(duels)} duels
              </p>
            </div>
          </div>
          <p>{why}</p>
          <dl className="flex flex-wrap gap-x-5 gap-y-1">
            {game.totals(design, derived).map(({ label, text }) => (
              <div key={label}>
                <dt className="caption">{label}</dt>
                <dd className="font-medium">{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      </li>
    );
  },
);
