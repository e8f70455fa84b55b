import { useEffect, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { useGarage } from '@/garage/storage';
import { useLoaded } from '@/ui/loading';
import { Problem } from '../../page';
import { fightRoute } from '../open-fight';
import { useReceived } from './news';
import { receiveTurn, type Received } from './post';

/** React may ask twice, and the second answer would be that the turn is known. */
const underWay = new Map<string, Promise<Received>>();

function receiveOnce(code: string): Promise<Received> {
  const receiving = underWay.get(code) ?? receiveTurn(code).finally(() => underWay.delete(code));
  underWay.set(code, receiving);
  return receiving;
}

function Receiving({ code }: { code: string }) {
  const { value, refusal } = useLoaded(receiveOnce, code);
  useEffect(() => {
    if (!value) return;
    useReceived.setState({ received: value });
    navigate(fightRoute(value.id), { replace: true });
  }, [value]);
  if (refusal) return <Problem title="This link cannot be opened">{refusal}</Problem>;
  return (
    <p role="status" className="py-4 text-muted">
      Opening the fight…
    </p>
  );
}

/** What a fight's link opens. It stores the turn, and gives way to the fight's own page. */
export function TurnPage({ code = '' }: { code?: string }): ReactNode {
  // Until the database has answered, a fight that is here would look new.
  const ready = useGarage(({ recordsRead, recordTrouble }) => recordsRead || !!recordTrouble);
  return ready && <Receiving key={code} code={code} />;
}
