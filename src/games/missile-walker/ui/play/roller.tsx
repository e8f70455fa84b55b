import { useState, type ReactNode } from 'react';
import { joined, signed } from '@/core/format';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField } from '@/ui/fields/select-field';
import { crewLabel } from '../../rules/labels';
import { NO_EXTRAS, type Extras } from '../../rules/play/crew';
import type { Roller } from '../../rules/play/odds';
import { playLimits } from '../../rules/play/state';
import type { CrewMember } from '../../rules/schema';

export interface RollerChoice extends Roller {
  crew: readonly CrewMember[];
  able: readonly CrewMember[];
  choose: (key: number | undefined) => void;
  setExtras: (extras: Extras) => void;
}

/** Who is to do a job, out of those able to. It starts as the first of them. */
export function useRoller(crew: readonly CrewMember[], able: readonly CrewMember[]): RollerChoice {
  const [key, choose] = useState<number>();
  const [extras, setExtras] = useState(NO_EXTRAS);
  const member = able.find((each) => each.key === key) ?? able[0];
  return { crew, able, member, extras, choose, setExtras };
}

export function CrewSelect({ label, roller }: { label: string; roller: RollerChoice }): ReactNode {
  const { crew, able, member, choose } = roller;
  const options = able.map((each) => ({ value: each.key, label: crewLabel(crew, each) }));
  return (
    <SelectField<number | undefined>
      label={label}
      value={member?.key}
      options={member ? options : [{ value: undefined, label: 'No one' }]}
      onChange={choose}
    />
  );
}

/** `roll` tells one pair of these fields from another: "Loading", "Attack". */
export function ExtrasFields({ roll, roller }: { roll: string; roller: RollerChoice }): ReactNode {
  const { extras, setExtras } = roller;
  return (
    <>
      <NumberField
        label={`${roll} modifier`}
        value={extras.modifier}
        schema={playLimits.modifier}
        onChange={(modifier) => setExtras({ ...extras, modifier })}
      />
      <NumberField
        label={`${roll} Tilt`}
        hint="Spent on each roll"
        value={extras.tilt}
        schema={playLimits.tiltSpent}
        onChange={(tilt) => setExtras({ ...extras, tilt })}
      />
    </>
  );
}

/** For a closed fold, so that nothing that bears on a roll is out of sight. */
export function rollerText({ crew, member, extras }: RollerChoice): string {
  return joined(', ', [
    member && crewLabel(crew, member),
    extras.modifier !== 0 && signed(extras.modifier),
    extras.tilt > 0 && `Tilt ${extras.tilt}`,
  ]);
}
