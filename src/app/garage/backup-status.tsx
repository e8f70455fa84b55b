import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { allLabels, backedUpAt, inNoBackup } from '@/garage/backup';
import { useStored } from '@/garage/storage';
import { Button } from '@/ui/button';
import { useLoaded } from '@/ui/loading';
import { downloadBackup, shortDate } from '../stored-entry';

/** Well short of the week after which Safari may clear a site that has not been visited. */
const REMIND_AFTER_MS = 2 * 24 * 60 * 60 * 1000;
const REMIND_AT_DESIGNS = 3;

export function BackupStatus(): ReactNode {
  const [now] = useState(Date.now);
  const last = backedUpAt();
  const atRisk = inNoBackup(useStored(allLabels));
  const remind =
    atRisk.length >= REMIND_AT_DESIGNS ||
    atRisk.some(({ savedAt }) => Math.abs(now - savedAt) > REMIND_AFTER_MS);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 max-sm:w-full">
      <p className="grow basis-40 text-xs text-muted sm:basis-auto sm:text-right">
        {last ? `Last backed up ${shortDate(last)}.` : 'Never backed up.'}
        {remind && (
          <span className="block font-medium text-caution">
            Browsers can clear what they store, and you have work that is in no backup.
          </span>
        )}
        <KeepStorage />
      </p>
      <Button icon={Download} className="shrink-0" onClick={downloadBackup}>
        Back up garage
      </Button>
    </div>
  );
}

/** There is no storage manager on a plain http origin, and so nothing to ask. */
const isSettled = async () => (await navigator.storage?.persisted()) ?? true;

/** Firefox answers with a prompt, so the request waits for a press that explains it. */
function KeepStorage(): ReactNode {
  const settled = useLoaded(isSettled).value ?? true;
  const [granted, setGranted] = useState<boolean>();
  if (settled) return null;
  return (
    <span role="status" className="block">
      {granted === undefined && (
        <button
          type="button"
          className="link text-left max-lg:min-h-11"
          onClick={() => void navigator.storage.persist().then(setGranted)}
        >
          Ask the browser never to clear it
        </button>
      )}
      {granted === true && 'The browser will not clear it unasked.'}
      {granted === false && 'The browser makes no promise, so keep a backup.'}
    </span>
  );
}
