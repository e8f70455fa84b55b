import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './button';
import { FieldGroup } from './fields/field-form';
import { clearOldNotices } from './notices';
import { countAsOpen } from './open-dialogs';
import { isTouchScreen } from './pointer';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** A tap outside does not close it, because closing would lose what was entered. */
  insistent?: boolean;
  children: ReactNode;
}

/** An on-screen keyboard would cover the dialog, so it opens only for a field with `autoFocus`. */
function focusOnOpening(event: Event): void {
  if (!isTouchScreen() || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  event.target.focus();
}

/** Open for as long as it is rendered. Load whatever uses it with `onDemand`. */
export function Dialog({ title, onClose, wide, insistent, children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  const close = useEffectEvent(onClose);
  useEffect(clearOldNotices, []);
  useLayoutEffect(() => countAsOpen(() => close()), []);
  const restoreFocus = (event: Event) => {
    event.preventDefault();
    // Whatever closed the dialog may have sent the focus somewhere better.
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      {createPortal(
        <>
          {/* Not Radix’s overlay, whose scroll lock restyles the whole page. */}
          <div
            className="pointer-events-auto fixed inset-0 z-40 touch-none bg-black/50"
            onMouseDown={(event) => event.preventDefault()}
            onClick={insistent ? undefined : onClose}
          />
          <Radix.Content
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={focusOnOpening}
            onCloseAutoFocus={restoreFocus}
            className={`panel fixed inset-x-2 top-2 z-40 mx-auto flex max-h-[calc(100dvh-1rem)] flex-col lifted sm:top-[7dvh] sm:max-h-[86dvh] ${wide ? 'max-w-5xl' : 'max-w-2xl'}`}
          >
            <Radix.Title className="border-b border-line py-3 pr-14 pl-4 text-lg/6 font-semibold">
              {title}
            </Radix.Title>
            <div className="flex min-h-0 flex-col gap-3 overflow-y-auto overscroll-contain p-4">
              <FieldGroup>{children}</FieldGroup>
            </div>
            <IconButton
              label="Close"
              icon={X}
              onClick={onClose}
              className="absolute top-1 right-1 lg:top-2 lg:right-2"
            />
          </Radix.Content>
        </>,
        document.body,
      )}
    </Radix.Root>
  );
}
