import type { Workshop } from '@/ui/workshop';
import type { WalkerFigures } from './rules/derive';
import { walkerRules } from './rules/game';
import type { Walker } from './rules/schema';
import { WalkerDrawing } from './ui/drawing/walker-drawing';
import { WalkerForm } from './ui/form/walker-form';
import { WalkerTools } from './ui/tools/walker-tools';

export const walker: Workshop<Walker, WalkerFigures> = {
  ...walkerRules,
  Form: WalkerForm,
  Drawing: WalkerDrawing,
  Tools: WalkerTools,
  loadReader: async () => (await import('./rules/notation/reader')).walkerReader,
  loadSheet: async () => (await import('./ui/sheet/kit')).walkerSheet,
  loadPlay: async () => (await import('./ui/play/kit')).walkerPlay,
};
