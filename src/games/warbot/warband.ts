import type { Workshop } from '@/ui/workshop';
import { warbandOutline } from './rules/facts';
import { warbandRules } from './rules/game';
import type { Warband } from './rules/schema';
import type { WarbandFigures } from './rules/warband';
import { WarbandDrawing } from './ui/drawing/warbot-drawing';
import { WarbandForm } from './ui/form/warband-form';

export const warband: Workshop<Warband, WarbandFigures> = {
  ...warbandRules,
  Form: WarbandForm,
  Drawing: WarbandDrawing,
  loadExamples: () => Promise.resolve(warbandRules.examples),
  loadStock: async () => (await import('./rules/stock')).stock,
  loadOutline: () => Promise.resolve({ outline: warbandOutline }),
  loadWriter: () => Promise.resolve(warbandRules),
  loadReader: async () => (await import('./rules/notation/reader')).warbandReader,
  loadSheet: async () => (await import('./ui/sheet/kit')).warbandSheet,
};
