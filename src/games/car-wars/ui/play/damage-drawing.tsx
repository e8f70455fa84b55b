import { useState, type ReactNode } from 'react';
import { Dialog } from '@/ui/dialog';
import { PartClickContext } from '@/ui/drawing';
import type { Hit } from '@/games/car-wars/fight/damage/hits';
import { HitForm } from './hit-form';
import type { UnitProps } from './props';
import { tappedPlace } from './tapped-place';

/** A tap on a part dials a hit there, and asks for the damage. */
export function DamageDrawing({
  children,
  ...props
}: UnitProps & { children: ReactNode }): ReactNode {
  const { unit, moves, dial } = props;
  const [asking, setAsking] = useState(false);
  const onTap = (field: string, mark?: string) => {
    const { hit } = unit.dials;
    dial({ hit: { ...hit, ...tappedPlace(unit.anatomy, { field, mark }, hit.side) } });
    setAsking(true);
  };
  const takeHit = (hit: Hit) => {
    setAsking(false);
    moves.takeHit(hit);
  };
  return (
    <>
      <PartClickContext value={onTap}>{children}</PartClickContext>
      {asking && (
        <Dialog title={`${unit.label} is hit`} onClose={() => setAsking(false)}>
          <HitForm {...props} moves={{ ...moves, takeHit }} />
        </Dialog>
      )}
    </>
  );
}
