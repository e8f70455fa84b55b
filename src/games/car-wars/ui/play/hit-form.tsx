import { useId, useState, type ReactNode } from 'react';
import { range } from '@/core/numbers';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { PartClickContext } from '@/ui/drawing';
import { FieldFrame } from '@/ui/fields/field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { dialsOf } from '@/ui/play/bindings';
import { historyCommand } from '@/ui/use-undo-keys';
import { fieldIn, type HullId } from '@/games/car-wars/design/derive';
import type { DamageDice } from '@/games/car-wars/design/firepower';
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
import { HIT_KINDS, readTypedDamage } from '@/games/car-wars/fight/damage/hits';
import { LONGEST_DAMAGE } from '@/games/car-wars/fight/dials';
import { partsSeenFrom } from '@/games/car-wars/fight/gunnery/gunsight';
import { BODY } from '@/games/car-wars/fight/state';
import { namedOptions, SIDE_OPTIONS, type UnitProps } from './props';

const WEAR = range(0, 13).map((value) => ({ value, label: String(value) }));

/** A hit from something that is not in the fight. */
export function HitForm(props: UnitProps & { onTaken?: () => void }): ReactNode {
  const { machine, unit, action, dial, onTaken } = props;
  const id = useId();
  const [problem, setProblem] = useState<string>();
  const { side, part: chosen, kind, damage: text, wear } = machine.dials.hit;
  const redial: typeof dial = (changes) => {
    dial(changes);
    setProblem(undefined);
  };
  const { field, set } = dialsOf({ machine, dial: redial }).within('hit');
  /** The props of a field that takes a third of the row. */
  const third: typeof field = (key, label) => ({ ...field(key, label), className: 'col-span-2' });
  const wearing = kind === 'burst' ? '5s and 6s in it' : 'Sixes in it';
  const parts = partsSeenFrom(unit, side);
  const part = (parts.find((each) => each.id === chosen) ?? parts[0])?.id ?? chosen;

  const take = (damage: DamageDice) => {
    const hit = action.takeHit({ machine: unit.id, side, part, damage, kind, wear });
    setProblem(hit.refusal);
    if (hit.refusal) return;
    onTaken?.();
    hit.take();
  };
  const apply = () => {
    const reading = readTypedDamage(text);
    if ('damage' in reading) take(reading.damage);
    else setProblem(reading.problem);
  };

  return (
    <div className="grid min-w-0 grid-cols-6 items-start gap-x-1 gap-y-1.5">
      <SelectField {...third('side', 'Hit from')} options={SIDE_OPTIONS} />
      <SelectField {...third('part', 'Part hit')} value={part} options={rowOptions(parts)} />
      <SelectField {...third('kind', 'Kind of fire')} options={namedOptions(HIT_KINDS)} />
      <FieldFrame id={id} label="Damage taken" className="col-span-2">
        <input
          id={id}
          autoComplete="off"
          autoCapitalize="none"
          placeholder="11 or 3d+3"
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && `${id}-problem`}
          className="control"
          value={text}
          onKeyDown={(event) => {
            if (event.key === 'Enter') apply();
            // Here the undo keys are the browser's, for the typing alone.
            if (historyCommand(event)) event.stopPropagation();
          }}
          maxLength={LONGEST_DAMAGE}
          onChange={({ target }) => set('damage', 'Damage taken', target.value)}
        />
      </FieldFrame>
      <SelectField {...third('wear', wearing)} options={WEAR} />
      <Button className="col-span-2 mt-5 px-0" onClick={apply}>
        Take the hit
      </Button>
      {range(1, 6).map((dice) => (
        <Button
          key={dice}
          aria-label={`Take ${dice}d`}
          className="px-0"
          onClick={() => take({ dice, bonus: 0 })}
        >
          {dice}d
        </Button>
      ))}
      {problem && (
        <p id={`${id}-problem`} role="alert" className="col-span-6 text-xs font-medium text-danger">
          {problem}
        </p>
      )}
    </div>
  );
}

/** A tap on the drawing. `mark` tells apart the parts that share a field, as wheels do. */
interface Tap {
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

/** A tap on a part dials a hit there, and asks for the damage. */
export function DamageDrawing(props: UnitProps & { children: ReactNode }): ReactNode {
  const { machine, unit, dial, children } = props;
  const [asking, setAsking] = useState(false);
  const onTap = (field: string, mark?: string) => {
    const { hit } = machine.dials;
    dial({ hit: { ...hit, ...tappedPlace(unit.anatomy, { field, mark }, hit.side) } });
    setAsking(true);
  };
  return (
    <>
      <PartClickContext value={onTap}>{children}</PartClickContext>
      {asking && (
        <Dialog title={`${unit.label} is hit`} onClose={() => setAsking(false)}>
          <HitForm {...props} onTaken={() => setAsking(false)} />
        </Dialog>
      )}
    </>
  );
}
