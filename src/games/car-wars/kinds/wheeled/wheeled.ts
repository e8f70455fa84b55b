import type { Workshop } from '@/ui/workshop';
import type { WheeledFigures } from './derive';
import { carRules, cycleRules, trikeRules, type WheeledRules } from './game';
import type { Wheeled } from './schema';
import { WheeledDrawing } from './ui/drawing/wheeled-drawing';
import { formFor } from './ui/form/wheeled-form';
import { toolsFor } from '@/games/car-wars/ui/tools/vehicle-tools';

type WheeledWorkshop = Workshop<Wheeled, WheeledFigures>;

function workshopOf(rules: WheeledRules): WheeledWorkshop {
  return {
    ...rules,
    Form: formFor(rules),
    Drawing: WheeledDrawing,
    Tools: toolsFor(rules),
    loadExamples: async () => (await import('./examples')).wheeledExamples[rules.id] ?? [],
    loadStock: async () => (await import('./stock')).wheeledStock[rules.id] ?? [],
    loadOutline: () => import('@/games/car-wars/design/outline'),
    loadWriter: () => import('./writer'),
    loadReader: async () => (await import('./notation/reader')).wheeledReader(rules),
    loadSheet: async () => (await import('./ui/sheet/kit')).wheeledSheet,
  };
}

export const car: WheeledWorkshop = workshopOf(carRules);
export const cycle: WheeledWorkshop = workshopOf(cycleRules);
export const trike: WheeledWorkshop = workshopOf(trikeRules);
