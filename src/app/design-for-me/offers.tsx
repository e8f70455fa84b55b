import { useCallback, type ReactNode } from 'react';
import { counted, dollars, listed } from '@/core/format';
import { shownName } from '@/core/schema';
import { USUAL_RANGE, USUAL_SPEED } from '@/games/car-wars/kinds/duel';
import { OFFERS, type Brief } from '@/games/car-wars/search/brief';
import type { Answer } from '@/games/car-wars/search/search';
import { Callout } from '@/ui/callout';
import type { Run } from '@/ui/job/use-job';
import { useLoaded } from '@/ui/use-loaded';
import { loadGame } from '../games';
import { OfferCard } from './offer-card';

export function Offers({
  run: { request, result, status },
}: {
  run: Run<Brief, Answer>;
}): ReactNode {
  const { kind, budget, opponents } = request;
  const { value: game, stale } = useLoaded(useCallback(() => loadGame(kind), [kind]));
  if (result?.limit) {
    return (
      <Callout tone="warning" alert>
        The search found nothing. {result.limit}
      </Callout>
    );
  }
  if (!result || !game || stale) return null;
  const rivals = listed(opponents.map(({ design }) => shownName(design.name)));
  return (
    <section aria-label="Designs" className="grid grid-cols-1 gap-3">
      <h2 className="ruled">Designs</h2>
      <p>
        For {dollars(budget)}, against {rivals}, best first.{' '}
        {status === 'finished' &&
          result.offers.length < OFFERS &&
          `These limits and parts leave the search only ${counted(result.offers.length, 'design')}.`}
      </p>
      <ol className="grid grid-cols-1 gap-3">
        {result.offers.map((offer) => (
          <OfferCard key={offer.design.name} offer={offer} game={game} />
        ))}
      </ol>
      <p className="text-xs text-muted">
        The duels circle at {USUAL_RANGE}″ and {USUAL_SPEED} mph, and leave out driving and terrain.
        A draw is not a win.
      </p>
    </section>
  );
}
