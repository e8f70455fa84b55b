import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useGarage, type StorageTrouble } from '@/garage/storage';
import { useCorrections } from '@/garage/totals';
import { Button } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { tellOfLoadFailure } from '@/ui/loading';

const WITH_DESIGNS: Partial<Record<StorageTrouble, string>> = {
  full: 'This browser’s storage is full, so your latest changes are not saved. To make room, delete some designs in the garage.',
  blocked: 'This browser’s storage is blocked, so nothing you make here is saved.',
};

const WITH_RECORDS: Record<StorageTrouble, string> = {
  full: 'This browser’s storage is full, so your latest changes to fights are not saved. To make room, delete a finished fight, then empty “Recently deleted” in the garage.',
  blocked: 'This browser’s database is blocked, so fights and “Recently deleted” are not saved.',
  stalled:
    'This browser’s database is not answering, so stored fights may be missing and changes to fights are not saved yet.',
};

const loadBackup = () => import('./stored-entry');

/** Its code is no part of the first load, so it is fetched as soon as trouble shows, not at the press. */
function BackupButton(): ReactNode {
  useEffect(() => void loadBackup().catch(() => undefined), []);
  const press = () => loadBackup().then((loaded) => loaded.downloadBackup(), tellOfLoadFailure);
  return (
    <Button icon={Download} onClick={() => void press()}>
      Download backup
    </Button>
  );
}

function Corrections(): ReactNode {
  const lines = useCorrections();
  if (lines.length === 0) return null;
  return (
    <div className="py-2 print:hidden">
      <AlertCallout tone="warning">
        <p>Figures in the catalogue have been corrected since these were saved.</p>
        <ul tabIndex={0} className="max-h-40 w-full overflow-y-auto">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
        <Button onClick={() => useCorrections.setState([], true)}>Dismiss</Button>
      </AlertCallout>
    </div>
  );
}

/** What every page must say of storage. */
export function StorageBanner(): ReactNode {
  const cause = useGarage(({ trouble, recordTrouble }) =>
    trouble ? WITH_DESIGNS[trouble] : recordTrouble && WITH_RECORDS[recordTrouble],
  );
  return (
    <>
      {cause && (
        <div className="sticky top-0 z-30 py-2 print:hidden">
          <AlertCallout>
            <p>{cause} You can keep working, but download a backup before you close this tab.</p>
            <BackupButton />
          </AlertCallout>
        </div>
      )}
      <Corrections />
    </>
  );
}
