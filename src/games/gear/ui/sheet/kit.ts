import type { SheetKit } from '@/ui/sheet/kit';
import type { GearFigures } from '../../rules/derive';
import type { Gear } from '../../rules/schema';
import { RecordSheet } from './record-sheet';

export const gearSheet: SheetKit<Gear, GearFigures> = { Sheet: RecordSheet };
