import type { ReactNode } from 'react';
import type { Machine } from '@/core/game';
import { Dialog } from '@/ui/dialog';
import { pointsHere, QrCode } from '@/ui/sheet/qr-code';
import { shareLink } from '@/garage/link';
import { CopyBox } from './copy-box';

export function ShareDialog({
  machine,
  onClose,
}: {
  machine: Machine;
  onClose: () => void;
}): ReactNode {
  const link = shareLink(machine);
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>
        The link holds the whole design as it is now, and opens as a card.
        {pointsHere(link) &&
          ' It points to this computer, so on another one paste it into the Import page.'}
      </p>
      <CopyBox label="Share link" text={link} rows={5}>
        <a href={link} className="button" onClick={onClose}>
          See the card
        </a>
      </CopyBox>
      <QrCode
        link={link}
        className="w-64 max-w-full self-center rounded-lg bg-white pb-2 text-black"
      />
    </Dialog>
  );
}
