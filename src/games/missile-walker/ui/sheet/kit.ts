import type { SheetKit } from '@/ui/sheet/kit';
import type { MissileWalkerFigures } from '../../rules/derive';
import type { MissileWalker } from '../../rules/schema';
import { RecordSheet } from './record-sheet';

export const missileWalkerSheet: SheetKit<MissileWalker, MissileWalkerFigures> = {
  Sheet: RecordSheet,
};
