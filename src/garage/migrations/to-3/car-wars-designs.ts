import type { Migration } from '../step';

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

export const carWarsDesigns: Migration = {
  design(design: Hull, game) {
    if (game !== 'walker') dropLegs(design);
  },
};
