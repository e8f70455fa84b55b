import type { Workshop } from '@/ui/workshop';
import type { WalkerFigures } from './derive';
import type { Walker } from './schema';
import { walkerRules } from './game';
import { WalkerDrawing } from './ui/drawing/walker-drawing';
import { WalkerForm } from './ui/form/walker-form';
import { toolsFor } from '@/games/car-wars/ui/tools/vehicle-tools';

export const walker: Workshop<Walker, WalkerFigures> = {
  ...walkerRules,
  Form: WalkerForm,
  Drawing: WalkerDrawing,
  Tools: toolsFor(walkerRules),
  loadExamples: async () => (await import('./examples')).walkerExamples,
  loadStock: async () => (await import('./stock')).walkerStock,
  loadOutline: () => import('@/games/car-wars/design/outline'),
  loadWriter: () => import('./writer'),
  loadReader: async () => (await import('./notation/reader')).walkerReader,
  loadSheet: async () => (await import('./ui/sheet/kit')).walkerSheet,
};
