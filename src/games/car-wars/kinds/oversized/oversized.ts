import type { Workshop } from '@/ui/workshop';
import type { OversizedFigures } from './derive';
import { busRules, trailerRules, truckRules, type OversizedRules } from './game';
import type { Oversized } from './schema';
import { OversizedDrawing } from './ui/drawing/oversized-drawing';
import { formFor } from './ui/form/oversized-form';
import { toolsFor } from '@/games/car-wars/ui/tools/vehicle-tools';

type OversizedWorkshop = Workshop<Oversized, OversizedFigures>;

function workshopOf(rules: OversizedRules): OversizedWorkshop {
  return {
    ...rules,
    Form: formFor(rules),
    Drawing: OversizedDrawing,
    Tools: toolsFor(rules),
    loadExamples: async () => (await import('./examples')).oversizedExamples[rules.id] ?? [],
    loadOutline: () => import('./outline'),
    loadWriter: () => import('./writer'),
    loadReader: async () => (await import('./notation/reader')).oversizedReader(rules),
    loadSheet: async () => (await import('./ui/sheet/kit')).oversizedSheet,
  };
}

export const truck: OversizedWorkshop = workshopOf(truckRules);
export const bus: OversizedWorkshop = workshopOf(busRules);
export const trailer: OversizedWorkshop = workshopOf(trailerRules);
