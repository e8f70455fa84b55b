import type { Reader } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { CHASSIS, EQUIPMENT, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import { opensBlock, readOpening } from '@/games/car-wars/kinds/road/notation/opening';
import { nearestNames } from '@/games/car-wars/notation/parse/vocabulary';
import { vehicleReader } from '@/games/car-wars/notation/reader';
import { BODIES, PLANTS, SUSPENSIONS } from '../catalogue';
import { setSidecar } from '../edits';
import type { WheeledRules } from '../game';
import type { Wheeled } from '../schema';
import { buy, finish } from './buy';
import { readBody, wheeledWords } from './words';

const suggest = nearestNames([
  ...[...BODIES, ...CHASSIS, ...SUSPENSIONS, ...PLANTS, ...EQUIPMENT].map(({ name }) => name),
  ...TYRES.map(({ name }) => `${name} tyres`),
]);

/** Boats and aircraft are the car's reader's, so that it can refuse them by name. */
function kindOf(id: string | undefined): string | undefined {
  if (/^a (truck|bus|trailer)$/.test(id ?? '')) return undefined;
  return /cycle|trike/.exec(BODIES.find((body) => body.id === id)?.kind ?? '')?.[0] ?? 'car';
}

export function wheeledReader(rules: WheeledRules): Reader<Wheeled> {
  const forCars = rules.id === 'car';
  return vehicleReader<Wheeled>({
    ...wheeledWords(forCars),
    ...{ rules, suggest, buy, finish },
    opens: (cursor) => opensBlock(cursor, readBody),
    claims: (cursor) => kindOf(readOpening(cursor, readBody)) === rules.id,
    start(body) {
      const plant = { part: forCars ? 'small-plant' : 'small-cycle-plant' };
      const { data } = rules.schema.safeParse({ name: `Imported ${rules.id}`, body, plant });
      if (data) return data;
      throw new Refusal(
        /^an? /.test(body ?? '')
          ? `This is ${body}. Of the Car Wars vehicles, only those on legs or wheels can be imported.`
          : `This ${rules.id} has no body that the rules know. Check its spelling.`,
      );
    },
    bridge: ({ sidecar }) => !!sidecar && !sidecar.linked && (sidecar.linked = true),
    attach(design, body) {
      if (body && rules.id === 'cycle') setSidecar(design, body);
      return design.sidecar
        ? undefined
        : 'The sidecar was left out. It needs a size, and a cycle to pull it.';
    },
  });
}
