import type { ComponentProps, ReactNode } from 'react';
import type { Named } from '@/core/game';
import type { Edit } from '../workshop';
import { NumberField } from './number-field';
import { TextField } from './text-field';

type CountFieldProps = Omit<ComponentProps<typeof NumberField>, 'label'> & { label?: string };

/** A count for a `PartCard`'s `aside`, where the title says what is counted. */
export function CountField(props: CountFieldProps): ReactNode {
  return <NumberField label="How many" hideLabel className="w-16" {...props} />;
}

interface CalledFieldProps {
  part: Named;
  edit: Edit<Named>;
  placeholder?: string;
  className?: string;
}

/** The name of a part or a person. The label "Name" is kept for the design's own. */
export function CalledField({ part, edit, ...field }: CalledFieldProps): ReactNode {
  return (
    <TextField
      {...field}
      label="Called"
      value={part.name}
      onChange={(name) => edit((draft) => (draft.name = name))}
    />
  );
}
