import { onDemand } from '@/ui/on-demand';
import type { VehicleFigures } from '@/games/car-wars/design/derive';
import type { Vehicle } from '@/games/car-wars/design/schema';

// A blank design has none of these.
export const WeaponCard = onDemand(async () => (await import('./weapon-card')).WeaponCard);
export const MountCard = onDemand(async () => (await import('./mount-card')).MountCard);
export const LinkCard = onDemand(async () => (await import('./mount-card')).LinkCard);
export const TankCard = onDemand(async () => (await import('./tank-card')).TankCard);
export const GearCard = onDemand(async () => (await import('./gear-card')).GearCard);

export function loadCards(): Promise<unknown> {
  return Promise.all(
    [WeaponCard, MountCard, LinkCard, TankCard, GearCard].map((card) => card.preload()),
  );
}

/** As a `Workshop`'s `prepareForm`. */
export function prepareForm(
  { tank }: Vehicle,
  { hulls }: VehicleFigures,
): Promise<unknown> | undefined {
  const parts = hulls.flatMap(({ hull: { weapons, mounts, links, crew } }) =>
    [weapons, mounts, links, ...crew.map(({ gear }) => gear)].flat(),
  );
  return (tank ?? parts[0]) && loadCards();
}
