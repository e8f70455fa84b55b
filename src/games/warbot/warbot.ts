import type { Workshop } from '@/ui/workshop';
import type { WarbotFigures } from './rules/derive';
import { outline } from './rules/facts';
import { warbotRules } from './rules/game';
import type { Warbot } from './rules/schema';
import { WarbotDrawing } from './ui/drawing/warbot-drawing';
import { WarbotForm } from './ui/form/warbot-form';

export const warbot: Workshop<Warbot, WarbotFigures> = {
  ...warbotRules,
  Form: WarbotForm,
  Drawing: WarbotDrawing,
  loadExamples: () => Promise.resolve(warbotRules.examples),
  loadOutline: () => Promise.resolve({ outline }),
  loadWriter: () => Promise.resolve(warbotRules),
  loadReader: async () => (await import('./rules/notation/reader')).warbotReader,
  loadSheet: async () => (await import('./ui/sheet/kit')).warbotSheet,
};
