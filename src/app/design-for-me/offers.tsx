import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { marginOfError } from '@/core/duel-odds';
import { counted, dollars, figure, joined, listed, percent } from '@/core/format';
import { shownName } from '@/core/schema';
import { Thumbnail } from '@/ui/thumbnail';
import { outline } from '@/games/car-wars/design/outline';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { OFFERS, stylesOf, type Brief } from '@/games/car-wars/search/brief';
import type { Answer, Offer } from '@/games/car-wars/search/search';
import { FIGHTING_STYLES } from '@/games/car-wars/search/kit';
import { linkCode } from '@/garage/link';
import { Callout } from '@/ui/callout';
import type { Run } from '@/ui/job/use-job';
import { Meter } from '@/ui/meter';
import { useLoaded } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';
import { loadGame } from '../games';
import { TestButton } from '../proving/test-button';

export function Offers({ run }: { run: Run<Brief, Answer> }): ReactNode {
  const { request, result, status } = run;
  const { kind, budget, opponents } = request;
  const { value: game, stale } = useLoaded(loadGame, kind);
  if (result?.limit) {
    return (
      <Callout tone="warning" alert>
        The search found nothing. {result.limit}
      </Callout>
    );
  }
  if (!result || !game || stale) return null;
  const rivals = listed(opponents.map(({ design }) => shownName(design.name)));
  const missing = stylesOf(request)
    .filter((style) => result.offers.every((offer) => offer.style !== style))
    .map((style) => FIGHTING_STYLES[style].name.toLowerCase());
  const shortfall = joined(' ', [
    missing.length > 0 &&
      `It found no design for ${missing.length > 1 ? 'these styles' : 'this style'}: ${listed(missing)}.`,
    result.offers.length < OFFERS &&
      `These limits and parts leave the search only ${counted(result.offers.length, 'design')}.`,
  ]);
  return (
    <section aria-label="Designs" className="grid grid-cols-1 gap-3">
      <h2 className="ruled">Designs</h2>
      <p>
        For {dollars(budget)}, against {rivals}
        {status === 'finished'
          ? `, best first. ${shortfall}`
          : ': rough drafts, until the search ends.'}
      </p>
      <ol className="grid grid-cols-1 gap-3">
        {result.offers.map((offer) => (
          <OfferCard key={offer.design.name} offer={offer} game={game} />
        ))}
      </ol>
      <p className="text-xs text-muted">
        The computer drives both sides, on the open floor. A draw is not a win. The shares won come
        from fresh dice, thrown once the order is settled, so close ones can look out of order.
      </p>
    </section>
  );
}

const OfferCard = memo(function OfferCard({ offer, game }: { offer: Offer; game: Workshop }) {
  const { game: kind, design, record, why, unspent } = offer;
  const derived = RULES[kind].derive(design);
  const { armament } = outline(design, derived);
  const builder = `/edit/${linkCode({ game, design })}`;
  return (
    <li className="panel relative grid overflow-hidden hover:border-accent sm:grid-cols-[13rem_minmax(0,1fr)]">
      <Thumbnail
        {...{ game, design, derived }}
        className="graph-paper min-h-36 border-line p-2 max-sm:border-b sm:border-r"
      />
      <div className="grid content-start gap-2 p-3">
        <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
          <div className="min-w-0 flex-1 basis-40">
            <h3 className="text-2xl leading-7">
              <Link href={builder} className="after:absolute after:inset-0">
                {design.name}
              </Link>
            </h3>
            <p className="text-xs text-muted max-sm:hidden">{joined(' · ', armament)}</p>
          </div>
          {record ? <Record {...record} /> : <p className="text-xs text-muted">Not yet proved</p>}
        </div>
        <p>{joined(' ', [why, unspent])}</p>
        <div className="flex items-end justify-between gap-3">
          <dl className="flex flex-wrap gap-x-5 gap-y-1">
            {game.totals(design, derived).map(({ label, text }) => (
              <div key={label}>
                <dt className="caption">{label}</dt>
                <dd className="font-medium">{text}</dd>
              </div>
            ))}
          </dl>
          <TestButton game={kind} builder={builder} className="relative shrink-0" />
        </div>
      </div>
    </li>
  );
});

function Record({ wins, duels }: { wins: number; duels: number }) {
  return (
    <div className="grid shrink-0 gap-0.5 text-right">
      <p className="font-heading text-2xl leading-7 font-semibold text-accent">
        Wins {percent(wins / duels, 0)}
      </p>
      <Meter value={wins} max={duels} />
      <p className="text-xs text-muted">
        ±{Math.round(100 * marginOfError(wins, duels))}, from {figure(duels)} duels
      </p>
    </div>
  );
}
