import type { BlockDraft } from '@/core/notation/draft';
import type { AuditLine } from '@/core/notation/reader';
import type { PilotRow } from '../catalogue';
import type { Gear } from '../schema';
import type { PartList, Stat } from './vocabulary';

/** A stat block part-way read. */
export interface Draft extends BlockDraft<Gear> {
  stats: Partial<Record<Stat, number>>;
  parts: Pick<Gear, PartList>;
  /** The last heading's list. */
  list?: PartList;
  grade?: PilotRow;
  /** Whether the Threat Value in the text is one of ours, and so not the book's. */
  tvIsEstimate?: boolean;
  /** Printed figures that should follow from others, such as a Combat speed, and do not. */
  implied: Omit<AuditLine, 'format'>[];
}
