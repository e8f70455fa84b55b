import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';

interface DialogButtonProps extends ComponentProps<typeof Button> {
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
