import { fieldIn, type HullId } from '@/games/car-wars/design/derive';
import {
  facesAt,
  FACINGS,
  isEnd,
  POSITIONS,
  type Face,
  type Facing,
} from '@/games/car-wars/design/terms';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { sectionId } from '@/games/car-wars/fight/damage/damage';
import { BODY } from '@/games/car-wars/fight/state';

/** A tap on the drawing. `mark` tells apart the parts that share a field, as wheels do. */
export interface Tap {
  field: string;
  mark?: string;
}

/** The location, the position or the id of the part that a field of one hull stands for. */
function placeOf({ guns, targetParts }: Anatomy, hull: HullId, field: string): string | undefined {
  const [kind, ...keys] = field.split('.');
  const id = fieldIn(hull, keys.join('.'));
  if (kind === 'armour') return keys.at(-1);
  if (kind === 'weapon') return guns.find(({ battery }) => battery.id === id)?.place;
  if (kind === 'mount') return id;
  if (field === 'crew' && hull === 'main')
    return targetParts.find(({ soft }) => soft === 'person')?.id;
}

/** Where a tap puts a hit. It still comes `from` that side, if the part shows there. */
export function tappedPlace(
  anatomy: Anatomy,
  { field, mark }: Tap,
  from: Facing,
): { side: Facing; part: string } {
  const { hulls, targetParts } = anatomy;
  const hull = hulls.find(({ id }) => id === field.split('.')[0]) ?? hulls[0];
  const place = mark ?? placeOf(anatomy, hull.id, field.slice(fieldIn(hull.id, '').length));
  const position = POSITIONS.find((each) => each === place);
  const { facing, half }: Face = position ? facesAt(position)[0] : { facing: from };
  const named = (id?: string) => targetParts.find((each) => each.id === id);
  const part =
    named(place) ?? named(sectionId(hull, isEnd(facing) ? facing : half)) ?? named(sectionId(hull));
  const side = [facing, ...FACINGS].find((each) => part?.modifier(each) !== undefined) ?? from;
  return { side, part: part?.id ?? BODY };
}
