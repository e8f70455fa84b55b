import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from './dialog-button';
import { onDemand } from './on-demand';
import type { PartPickerProps } from './part-picker';

const PartPicker = onDemand(async () => (await import('./part-picker')).PartPicker);

/** A button, named by `title`, that opens the part picker. */
export function AddPart(props: Omit<PartPickerProps, 'onClose'>): ReactNode {
  return (
    <DialogButton
      icon={Plus}
      className="justify-self-start"
      dialog={(close) => <PartPicker {...props} onClose={close} />}
    >
      {props.title}
    </DialogButton>
  );
}
