import { ChevronDown, Gauge, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { onDemand, tellOfLoadFailure } from '@/ui/loading';
import { notify } from '@/ui/notices';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { isPowered, type Powered } from '@/games/car-wars/design/schema';
import { useBudgetRefused } from '../form/limits-section';
import type { VehicleProps } from '../form/props';

const FitDialog = onDemand(async () => (await import('./fit-dialog')).FitDialog);
const TuneDialog = onDemand(async () => (await import('./tune-dialog')).TuneDialog);
const preloadTune = () => void TuneDialog.preload();

/** Fit armour and Tune, as a `Workshop`'s `Tools`. */
export function toolsFor(rules: VehicleRules): (props: Omit<VehicleProps, 'rules'>) => ReactNode {
  return function VehicleTools(form) {
    const props = { ...form, rules };
    const { design } = props;
    const budgetRefused = useBudgetRefused();
    const fit = () =>
      budgetRefused
        ? notify('Nothing was fitted: the Budget could not be read. Correct it first.')
        : import('./apply-fit').then(({ applyFit }) => applyFit(props)).catch(tellOfLoadFailure);
    return (
      <>
        <div className="flex">
          <Button icon={Shield} className="grow rounded-r-none" onClick={() => void fit()}>
            Fit armour
          </Button>
          <DialogButton
            icon={ChevronDown}
            aria-label="Fitting options"
            title="Fitting options"
            className="-ml-px rounded-l-none px-0"
            dialog={(close) => <FitDialog {...props} onClose={close} />}
          />
        </div>
        {isPowered(design) && (
          <DialogButton
            icon={Gauge}
            onPointerEnter={preloadTune}
            onFocus={preloadTune}
            dialog={(close) => <TuneDialog {...(props as VehicleProps<Powered>)} onClose={close} />}
          >
            Tune
          </DialogButton>
        )}
      </>
    );
  };
}
