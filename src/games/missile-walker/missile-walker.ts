import type { Workshop } from '@/ui/workshop';
import type { Figures } from './rules/derive';
import { missileWalkerRules } from './rules/game';
import type { MissileWalker } from './rules/schema';
import { MissileWalkerDrawing } from './ui/drawing/missile-walker-drawing';
import { MissileWalkerForm } from './ui/form/missile-walker-form';

export const missileWalker: Workshop<MissileWalker, Figures> = {
  ...missileWalkerRules,
  Form: MissileWalkerForm,
  Drawing: MissileWalkerDrawing,
  loadReader: async () => (await import('./rules/notation/reader')).missileWalkerReader,
  loadSheet: async () => (await import('./ui/sheet/record-sheet')).missileWalkerSheet,
  loadPlay: async () => (await import('./ui/play/kit')).missileWalkerPlay,
};
