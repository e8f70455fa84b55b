import { download } from '@/ui/download';
import { backUpGarage } from '@/garage/backup';

export function downloadBackup(): void {
  download(`walker-workshop-${new Date().toISOString().slice(0, 10)}.json`, backUpGarage());
}
