import type { Workshop } from '@/ui/workshop';
import type { GearFigures } from './rules/derive';
import { outline } from './rules/facts';
import { gearRules } from './rules/game';
import type { Gear } from './rules/schema';
import { GearDrawing } from './ui/drawing/gear-drawing';
import { GearForm } from './ui/form/gear-form';

export const gear: Workshop<Gear, GearFigures> = {
  ...gearRules,
  Form: GearForm,
  Drawing: GearDrawing,
  loadExamples: () => Promise.resolve(gearRules.examples),
  loadStock: async () => (await import('./rules/stock')).stock,
  loadOutline: () => Promise.resolve({ outline }),
  loadWriter: () => Promise.resolve(gearRules),
  loadReader: async () => (await import('./rules/notation/reader')).gearReader,
  loadSheet: async () => ({ Sheet: (await import('./ui/sheet/record-sheet')).RecordSheet }),
};
