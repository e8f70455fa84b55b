import type { Damage } from '@/core/fight/fight';
import { clamp, sumBy } from '@/core/numbers';
import type { MissileWalker, Package } from './schema';

/** The id, among a fight's variants, of the rule that Havoc treats a cloak as it does shields. */
export const LAYERED_HAVOC = 'layered-havoc';

type Place = 'tubes' | 'air';

/** A salvo's id in a fight's damage. It holds the letters, which the sheet prints. */
export function salvoId(place: Place, { key, missiles }: Package): string {
  return `${place}.${key}.${missiles}`;
}

export function salvosIn(place: Place, damage: Damage = {}): Package[] {
  return Object.keys(damage)
    .filter((id) => damage[id]?.left)
    .map((id) => id.split('.'))
    .filter(([where, , missiles]) => where === place && missiles)
    .map(([, key, missiles = '']) => ({ key: Number(key), name: '', missiles }));
}

/** How many of a battery's tubes a fight has left empty. The salvos lie in the first batteries. */
export function emptyIn(
  batteries: MissileWalker['batteries'],
  index: number,
  damage?: Damage,
): number {
  if (!damage) return 0;
  const loaded = sumBy(salvosIn('tubes', damage), ({ missiles }) => missiles.length);
  const upToIt = sumBy(batteries.slice(0, index + 1), ({ tubes }) => tubes);
  return clamp(upToIt - loaded, 0, batteries[index]?.tubes ?? 0);
}

/** With only the reactors and CIWS that work, and for its packages what is in the tubes. */
export function asItStands(walker: MissileWalker, damage?: Damage): MissileWalker {
  if (!damage) return walker;
  return {
    ...walker,
    reactors: walker.reactors.filter(({ key }) => damage[`reactor.${key}`]?.left !== 0),
    ciws: { ...walker.ciws, count: damage.ciws?.left ?? walker.ciws.count },
    packages: salvosIn('tubes', damage),
  };
}
