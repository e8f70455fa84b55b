import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Machine } from '@/core/game';
import { toMarkdown } from '@/core/notation/markdown';
import { backupText } from '@/garage/backup';
import { entryText } from '@/garage/designs';
import { newId } from '@/garage/shelf';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { download, fileName } from '@/ui/download';
import { ChoiceField } from '@/ui/fields/choice-field';
import { CopyBox } from './copy-box';

const STYLES = [
  { value: 'txt', label: 'Plain text' },
  { value: 'md', label: 'Markdown' },
];

export function ExportDialog({
  machine,
  onClose,
}: {
  machine: Machine;
  onClose: () => void;
}): ReactNode {
  const { game, design } = machine;
  const [style, setStyle] = useState('txt');
  const plain = game.statBlock(design, game.derive(design));
  const text = style === 'md' ? toMarkdown(design.name, plain) : plain;
  const downloadJson = () =>
    download(
      fileName(design.name, 'json'),
      backupText([{ id: newId(), text: entryText(machine) }]),
    );
  return (
    <Dialog title="Export text" onClose={onClose}>
      <ChoiceField label="Style" hideLabel value={style} options={STYLES} onChange={setStyle} />
      <CopyBox label="Stat block" text={text} rows={11}>
        <Button icon={Download} onClick={() => download(fileName(design.name, style), `${text}\n`)}>
          Download
        </Button>
        <Button tone="quiet" onClick={downloadJson}>
          Backup file (JSON)
        </Button>
      </CopyBox>
    </Dialog>
  );
}
