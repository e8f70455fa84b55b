import { SIDES, type Side } from '@/games/car-wars/design/terms';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { BODY } from '@/games/car-wars/fight/state';

/** The side, or the id of the part, that a drawn part's field stands for. */
function placeOf({ guns, targetParts }: Anatomy, field: string): string | undefined {
  const [, hull = '', kind, key = ''] = /^(sidecar\.)?(\w+)\.?(.*)$/.exec(field) ?? [];
  if (kind === 'armour') return key.split('.').at(-1);
  if (kind === 'weapon') return guns.find(({ battery }) => battery.id === hull + key)?.place;
  if (kind === 'mount') return hull + key;
  if (field === 'crew') return targetParts.find(({ soft }) => soft === 'person')?.id;
  return undefined;
}

/** A tap on the drawing. `mark` tells apart the parts that share a field, as wheels do. */
export interface Tap {
  field: string;
  mark?: string;
}

/** Where a tap puts a hit. It still comes `from` that side, if the part shows there. */
export function tappedPlace(
  anatomy: Anatomy,
  { field, mark }: Tap,
  from: Side,
): { side: Side; part: string } {
  const place = mark ?? placeOf(anatomy, field);
  const named = (id?: string) => anatomy.targetParts.find((each) => each.id === id);
  const hit = named(place) ?? named(field.startsWith('sidecar') ? 'sidecar' : BODY);
  const sides = [SIDES.find((side) => side === place) ?? from, ...SIDES];
  return {
    side: sides.find((side) => hit?.modifier(side) !== undefined) ?? from,
    part: hit?.id ?? BODY,
  };
}
