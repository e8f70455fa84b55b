import { boughtFor } from '@/games/car-wars/design/catalogue';
import { EQUIPMENT, TYRE_OPTIONS, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import type { Signpost } from '@/games/car-wars/ui/form/props';

/** Where a search of the picker sends those who look for a road vehicle's other parts. */
export const SIGNPOSTS: Signpost[] = [
  {
    rows: boughtFor(EQUIPMENT, 'body'),
    where: 'Found under Body, in “Frame and shape”.',
  },
  {
    rows: [...TYRES.map((row) => ({ ...row, name: `${row.name} tyres` })), ...TYRE_OPTIONS],
    where: 'Found under Wheels.',
  },
  {
    rows: EQUIPMENT.filter(({ per, fits }) => per === 'point' && !fits.includes('vehicle')),
    where: 'Found under Wheels, in “Guards, hubs and spares”.',
  },
];
