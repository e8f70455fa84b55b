import { expireDeleted } from '@/garage/deleted';
import { plays } from '@/garage/shelf';
import { replayJournal } from '@/garage/storage';

/** What must happen to storage before any page reads it. */
export async function openGarage(): Promise<void> {
  await replayJournal();
  expireDeleted();
  if (plays.list().length === 0) return;
  const [{ carryPlaysOver }, { loaders }] = await Promise.all([
    import('@/garage/migrations/plays'),
    import('./play/rule-sets'),
  ]);
  await carryPlaysOver(loaders);
}
