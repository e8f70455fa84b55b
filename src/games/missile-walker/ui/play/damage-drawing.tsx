import type { ReactNode } from 'react';
import { Drawing, PartClickContext } from '@/ui/drawing';
import { damage } from '../../rules/play/rules';
import { Scene } from '../drawing/scene';
import type { WalkerProps } from './props';

/** A tap on a part damages it, unless it is already lost. */
export function DamageDrawing({ machine, moves }: WalkerProps): ReactNode {
  const gauges = damage(machine);
  const onTap = (part: string) => {
    if (gauges[part]?.left !== 0) moves.knockOut({ machine: machine.id, part });
  };
  return (
    <PartClickContext value={onTap}>
      <Drawing label={`${machine.label} as it stands`} viewBox="-192 -304 384 308">
        <Scene walker={machine.design} damage={gauges} />
      </Drawing>
    </PartClickContext>
  );
}
