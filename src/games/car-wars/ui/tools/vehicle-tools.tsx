import { ChevronDown, Gauge, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { onDemand, tellOfLoadFailure } from '@/ui/loading';
import { notify } from '@/ui/notices';
import type { ToolsProps } from '@/ui/workshop';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import { isPowered } from '@/games/car-wars/design/schema';
import { budgetRefused } from '../form/limits-section';
import type { VehicleProps } from '../form/props';

const FitDialog = onDemand(async () => (await import('./fit-dialog')).FitDialog);
const TuneDialog = onDemand(async () => (await import('./tune-dialog')).TuneDialog);
const preloadTune = () => void TuneDialog.preload();

type Props = ToolsProps<Omit<VehicleProps, 'rules'>>;

/** Fit armour and Tune, as a `Workshop`'s `Tools`. */
export function toolsFor(rules: VehicleRules): (props: Props) => ReactNode {
  return function VehicleTools(props) {
    const present = () => ({ ...props.present(), rules });
    const fit = () =>
      budgetRefused.getState()
        ? notify('Nothing was fitted: the Budget could not be read. Correct it first.')
        : import('./apply-fit')
            .then(({ applyFit }) => applyFit(present()))
            .catch(tellOfLoadFailure);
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
            dialog={(close) => <FitDialog present={present} onClose={close} />}
          />
        </div>
        {isPowered(present().design) && (
          <DialogButton
            icon={Gauge}
            onPointerEnter={preloadTune}
            onFocus={preloadTune}
            dialog={(close) => <TuneDialog present={present} onClose={close} />}
          >
            Tune
          </DialogButton>
        )}
      </>
    );
  };
}
