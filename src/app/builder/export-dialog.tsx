import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Machine } from '@/core/game';
import { designText } from '@/core/notation/design-text';
import { STYLES, type StyleName } from '@/core/notation/styles';
import { backupText } from '@/garage/backup';
import { entryOf } from '@/garage/designs';
import { newId } from '@/garage/listing';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { download, fileName } from '@/ui/download';
import { ChoiceField } from '@/ui/fields/choice-field';
import { useLoaded } from '@/ui/loading';
import { withWriter, type Workshop } from '@/ui/workshop';
import { CopyBox } from './copy-box';

const OPTIONS = Object.entries(STYLES).map(([value, { label }]) => ({
  value: value as StyleName,
  label,
}));

export function ExportDialog({
  machine,
  onClose,
}: {
  machine: Machine<Workshop>;
  onClose: () => void;
}): ReactNode {
  const { game, design } = machine;
  const [style, setStyle] = useState<StyleName>('plain');
  const { value: written } = useLoaded(useCallback(() => withWriter(game), [game]));
  if (!written) return null;
  const text = designText({ game: written, design }, style);
  const downloadJson = () =>
    download(
      fileName(design.name, 'json'),
      backupText({ designs: [{ id: newId(), entry: entryOf(machine) }] }),
    );
  return (
    <Dialog title="Export text" onClose={onClose}>
      <ChoiceField label="Style" hideLabel value={style} options={OPTIONS} onChange={setStyle} />
      <CopyBox label="Stat block" text={text} rows={11}>
        <Button
          icon={Download}
          onClick={() => download(fileName(design.name, STYLES[style].extension), `${text}\n`)}
        >
          Download
        </Button>
        <Button tone="quiet" onClick={downloadJson}>
          Backup file (JSON)
        </Button>
      </CopyBox>
    </Dialog>
  );
}
