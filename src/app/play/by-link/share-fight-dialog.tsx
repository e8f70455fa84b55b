import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted, figure } from '@/core/format';
import { linkTo } from '@/garage/link';
import { LONGEST_CODE } from '@/garage/turn-link';
import { Button } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { Dialog } from '@/ui/dialog';
import { download, fileName } from '@/ui/download';
import { CheckField } from '@/ui/fields/check-field';
import { pointsHere } from '@/ui/sheet/qr-code';
import { useLoaded } from '@/ui/loading';
import { CopyBox } from '../../builder/copy-box';
import type { OpenFight } from '../open-fight';
import { sendTurn } from './post';

/** In characters: all that one message holds in the strictest common chat programs. */
const SHORT_MESSAGE = 2000;

function Turn({ code, steps, file }: { code: string; steps: number; file: string }) {
  const link = linkTo(`/fight/${code}`);
  const asFile = code.length > LONGEST_CODE;
  const save = (
    <Button
      icon={Download}
      tone={asFile ? 'primary' : 'plain'}
      className="self-start"
      onClick={() => download(file, `${link}\n`)}
    >
      Download file
    </Button>
  );
  const holds = `the fight as it stands${steps > 0 ? `, with ${counted(steps, 'step')} of its log` : ''}`;
  if (asFile) {
    return (
      <>
        <p>This is too long for a link. The file holds {holds}. It opens on the Import page.</p>
        {save}
      </>
    );
  }
  return (
    <>
      <p>
        The link holds {holds}. Whoever opens it plays on, and shares it back.
        {pointsHere(link) &&
          ' It points to this computer, so on another one paste it into the Import page.'}
      </p>
      <CopyBox label="Share link" text={link} rows={4}>
        {save}
      </CopyBox>
      {link.length > SHORT_MESSAGE && (
        <p className="text-muted">
          It has {figure(link.length)} characters. If your chat program takes fewer, send the file,
          which opens on the Import page.
        </p>
      )}
    </>
  );
}

export function ShareFightDialog(
  props: Pick<OpenFight, 'id' | 'record'> & { onClose: () => void },
): ReactNode {
  const { id, record, onClose } = props;
  const [whole, setWhole] = useState(false);
  // A step in another tab calls for a new link.
  const { value, refusal } = useLoaded(sendTurn, id, whole, record.fight);
  if (!value && !refusal) return null;
  return (
    <Dialog title="Share fight" onClose={onClose}>
      {value && <Turn {...value} file={fileName(`${record.name} step ${record.done}`, 'txt')} />}
      <AlertCallout>{refusal}</AlertCallout>
      {(whole || (value && value.steps < record.done)) && (
        <CheckField label="Send the whole log" checked={whole} onChange={setWhole} />
      )}
    </Dialog>
  );
}
