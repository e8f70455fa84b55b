import type { ReactNode } from 'react';
import type { Fight, Fighter, FightTypes } from '@/core/fight/fight';
import { aimAt, ELSEWHERE, targetId } from '@/core/fight/targets';
import { bracketed } from '@/core/format';
import { SelectField } from '../fields/select-field';

interface TargetFieldProps<T extends FightTypes, Dial extends string> {
  play: {
    fight: Fight<T>;
    machine: Fighter<T> & { dials: Partial<Record<NoInfer<Dial>, string>> };
    dial: (changes: Record<NoInfer<Dial>, string>) => void;
  };
  isOut: (machine: Fighter<T>) => boolean;
  /** The dial that holds the choice. */
  of?: Dial;
  label?: string;
  hint?: string;
  /** What can be aimed at besides the machines of the fight. */
  outsiders?: readonly { value: string; label: string }[];
}

const OUTSIDERS = [{ value: ELSEWHERE, label: 'Not in this fight' }];

/** The other machines of the fight, enemies first, or a target that is not in it. */
export function TargetField<T extends FightTypes, Dial extends string = 'target'>(
  props: TargetFieldProps<T, Dial>,
): ReactNode {
  const {
    play,
    isOut,
    of = 'target' as Dial,
    label = 'Target',
    hint,
    outsiders = OUTSIDERS,
  } = props;
  const { fight, machine, dial } = play;
  const id = targetId(fight, machine, machine.dials[of], isOut);
  const outside = outsiders.some(({ value }) => value === id);
  const { target, fault } = aimAt(fight, outside ? ELSEWHERE : id, isOut);
  const isAlly = ({ side }: Fighter<T>) => side === machine.side;
  const others = fight.machines
    .filter((other) => other.id !== machine.id && (other === target || !isOut(other)))
    .sort((a, b) => Number(isAlly(a)) - Number(isAlly(b)))
    .map((other) => ({
      value: other.id,
      label: bracketed(other.label, [isAlly(other) && 'ally', isOut(other) && 'wreck']),
    }));
  const gone = fault && !target ? [{ value: id, label: 'Choose a target' }] : [];
  return (
    <SelectField
      label={label}
      hint={fault ?? hint}
      value={id}
      options={[...gone, ...others, ...outsiders]}
      onChange={(chosen) => dial({ [of]: chosen } as Record<Dial, string>)}
    />
  );
}
