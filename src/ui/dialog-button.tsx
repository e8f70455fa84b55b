import { useId, type ComponentProps, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './button';

/** The button last pressed. A dialog takes a moment to load, and two must not open together. */
const useOpener = create<{ id?: string }>(() => ({}));

interface DialogButtonProps extends ComponentProps<typeof Button> {
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, className = '', ...button }: DialogButtonProps): ReactNode {
  const id = useId();
  const open = useOpener((opener) => opener.id === id);
  const close = () => useOpener.setState({ id: undefined });
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-expanded={open}
        className={`aria-expanded:cursor-progress aria-expanded:border-accent aria-expanded:bg-tint ${className}`}
        onClick={() => useOpener.setState({ id })}
        onKeyDown={({ key }) => key === 'Escape' && close()}
        {...button}
      />
      {open && dialog(close)}
    </>
  );
}
