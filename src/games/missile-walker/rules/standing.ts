import type { Damage } from '@/core/fight/fight';
import type { MissileWalker, Package } from './schema';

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
