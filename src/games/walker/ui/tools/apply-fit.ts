import { counted } from '@/core/format';
import { notify } from '@/ui/notices';
import { fitArmour, type FitOptions } from '../../rules/fit-armour';
import { armourPoints } from '../../rules/ledger/armour';
import type { WalkerProps } from '../form/props';

export function applyFit({ design, edit }: WalkerProps, options: FitOptions): void {
  const armour = fitArmour(design, options);
  if (!armour) return notify('It is too heavy even with no armour. Lighten it, or try Tune.');
  if (JSON.stringify(armour) === JSON.stringify(design.armour))
    return notify('Not one more point would fit.');
  edit((draft) => (draft.armour = armour));
  const more = armourPoints(armour) - armourPoints(design.armour);
  const points = counted(Math.abs(more), 'point');
  notify(
    more === 0
      ? 'The armour is shared out anew.'
      : `${more > 0 ? 'Added' : 'Trimmed'} ${points} of armour.`,
  );
}
