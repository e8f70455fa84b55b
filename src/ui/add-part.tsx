import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';
import { DialogButton } from './dialog-button';
import { onDemand } from './loading';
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

/** A button below a list, for an item that needs no choosing. */
export function AddButton(props: ComponentProps<'button'>): ReactNode {
  return <Button icon={Plus} className="justify-self-start" {...props} />;
}
