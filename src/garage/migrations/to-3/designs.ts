import { trusting } from '../step';

interface Hull {
  armour?: Partial<Record<'plastic' | 'metal', { leftLeg?: number; rightLeg?: number }>>;
  sidecar?: Hull;
}

/** Format 2 stored leg armour for every hull. Only a walker could be given any. */
function dropLegs({ armour, sidecar }: Hull): void {
  for (const layer of [armour?.plastic, armour?.metal]) {
    delete layer?.leftLeg;
    delete layer?.rightLeg;
  }
  if (sidecar) dropLegs(sidecar);
}

/** A design of format 1 or 2, which have one shape. In a link, fields that had their defaults are missing. */
export function designTo3(game: string, stored: unknown): unknown {
  const design = structuredClone(stored) as Hull;
  if (['car', 'cycle', 'trike'].includes(game)) trusting(() => dropLegs(design));
  return design;
}
