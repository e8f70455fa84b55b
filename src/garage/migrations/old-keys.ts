import { keysUnder } from '../storage';

/** Formats 1 and 2 kept all these in localStorage. */
export const OLD_KEYS = {
  plays: 'workshop:play:',
  fights: 'workshop:fight:',
  deleted: 'workshop:deleted:',
  /** The time up to which localStorage had every change in format 2's journal. */
  completeTo: 'workshop:complete-to',
} as const;

export function hasOldKeys(): boolean {
  return Object.values(OLD_KEYS).some((prefix) => keysUnder(prefix).length > 0);
}
