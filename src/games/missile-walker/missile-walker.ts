import type { Workshop } from '@/ui/workshop';
import type { MissileWalkerFigures } from './rules/derive';
import { outline } from './rules/facts';
import { missileWalkerRules } from './rules/game';
import type { MissileWalker } from './rules/schema';
import { MissileWalkerDrawing } from './ui/drawing/missile-walker-drawing';
import { MissileWalkerForm } from './ui/form/missile-walker-form';

export const missileWalker: Workshop<MissileWalker, MissileWalkerFigures> = {
  ...missileWalkerRules,
  Form: MissileWalkerForm,
  Drawing: MissileWalkerDrawing,
  loadExamples: () => Promise.resolve(missileWalkerRules.examples),
  loadStock: async () => (await import('./rules/stock')).stock,
  loadOutline: () => Promise.resolve({ outline }),
  loadWriter: () => Promise.resolve(missileWalkerRules),
  loadReader: async () => (await import('./rules/notation/reader')).missileWalkerReader,
  loadSheet: async () => ({ Sheet: (await import('./ui/sheet/record-sheet')).RecordSheet }),
};
