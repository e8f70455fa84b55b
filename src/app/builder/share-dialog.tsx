import type { ReactNode } from 'react';
import type { Machine } from '@/core/game';
import { Dialog } from '@/ui/dialog';
import { shareLink } from '../share-link';
import { CopyBox } from './copy-box';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export function ShareDialog({
  machine,
  onClose,
}: {
  machine: Machine;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        The link holds the whole design as it is now. Whoever opens it gets a copy of their own.
        {LOOPBACK.includes(location.hostname) &&
          ' It points to this computer, so on another one paste it into the Import page.'}
      </p>
      <CopyBox label="Share link" text={shareLink(machine)} rows={7} />
    </Dialog>
  );
}
