import { useMemo, type ReactNode } from 'react';
import { playDuel, type Duel } from '@/core/duel';
import type { Report } from '@/core/fight/table';
import { counted, figure } from '@/core/format';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { DuelKit } from '@/ui/play/duel-kit';
import { Dice } from '../play/dice';
import { Working } from '../play/steps';

function Entry({ verdict, lines: [heading, ...working], rolls }: Report) {
  if (working.length === 0 && !verdict) return <p className="py-1 text-xs text-muted">{heading}</p>;
  return (
    <details className="border-l-2 border-accent pl-3">
      <summary className="flex min-h-target list-none flex-wrap items-center justify-between gap-x-4 gap-y-1 py-1 leading-tight hover:bg-tint">
        <span className="min-w-0 grow basis-64">
          {heading} <strong className="block font-semibold">{verdict}</strong>
        </span>
        <Dice rolls={rolls} brief />
      </summary>
      <Working lines={working} />
    </details>
  );
}

interface DuelLogProps {
  kit: DuelKit;
  duel: Duel;
  seed: number;
  onSeed: (seed: number) => void;
  onClose: () => void;
}

/** One duel, played again from its seed. */
export function DuelLogDialog({ kit, duel, seed, onSeed, onClose }: DuelLogProps): ReactNode {
  const { log, winner, turns, cause } = useMemo(() => {
    const log: Report[] = [];
    return { log, ...playDuel(kit.rules.bind(kit), duel, seed, log) };
  }, [kit, duel, seed]);
  const [victor, loser] = (winner ? duel.duellists.toReversed() : duel.duellists).map(
    ({ design }) => design.name,
  );
  return (
    <Dialog wide title={`Duel ${figure(seed + 1)}`} onClose={onClose}>
      <div className="flex items-start justify-between gap-3">
        <div role="status">
          <p className="font-heading text-2xl/tight font-semibold">
            {winner === undefined ? 'A draw' : `${victor} wins`} in {counted(turns, 'turn')}
          </p>
          <p className="text-muted">
            {winner === undefined ? 'Why' : `How ${loser} dies`}: {cause}. Open a step for its
            working.
          </p>
        </div>
        <Button className="shrink-0" onClick={() => onSeed(seed + 1)}>
          Next duel
        </Button>
      </div>
      <ol key={seed} aria-label="Log" className="space-y-1 border-t border-line pt-2">
        {log.map((report, index) => (
          <li key={index}>
            <Entry {...report} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
