import type { Machine } from '@/core/game';
import { linkCode } from '@/garage/link';

export function shareLink(machine: Machine): string {
  return new URL(`#/shared/${linkCode(machine)}`, location.href).href;
}
