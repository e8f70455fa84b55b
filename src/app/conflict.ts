import { notify } from '@/ui/notices';

export function tellOfConflict(): void {
  notify('Another tab changed this at the same time. Both versions are kept.', { lasting: true });
}
