import type { ReactNode } from 'react';
import { counted, joined, signed } from '@/core/format';
import { range } from '@/core/numbers';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField, type SelectFieldProps } from '@/ui/fields/select-field';
import { dialsOf } from '@/ui/play/bindings';
import type { FightProps, MachineProps } from '@/ui/play/fight-kit';
import { Disclosure } from '@/ui/section';
import { crewLabel } from '../../rules/labels';
import { handFor, NO_ORDERS, type CrewHand } from '../../rules/play/crew';
import type { MissileWalkerMoves } from '../../rules/play/rules';
import {
  MOST_ACTIONS,
  playLimits,
  type CrewJob,
  type MissileWalkers,
} from '../../rules/play/state';
import { multiActionPenalty } from '../../rules/traits';

export type TableProps = FightProps<MissileWalkers, MissileWalkerMoves>;
export type WalkerProps = MachineProps<MissileWalkers, MissileWalkerMoves>;

const ACTION_OPTIONS = range(1, MOST_ACTIONS).map((value) => ({
  value,
  label: value > 1 ? `${value}, at ${signed(multiActionPenalty(value))}` : '1',
}));

export function MultiActionField(props: Omit<SelectFieldProps<number>, 'options'>): ReactNode {
  return <SelectField options={ACTION_OPTIONS} {...props} />;
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2 *:grow">{children}</div>;
}

/** What each job's fields are called, and whether it is a crew action, open to Multi-Action. */
const JOB_FIELDS: Record<CrewJob, { name: string; who: string; action?: boolean }> = {
  load: { name: 'Loading', who: 'Loaded by' },
  launch: { name: 'Launch', who: 'Launched by' },
  attack: { name: 'Attack', who: 'Rolled by', action: true },
  intercept: { name: 'Interception', who: 'Aimed by', action: true },
  helm: { name: 'Helm', who: 'Steered by' },
  search: { name: 'Search', who: 'Searched by', action: true },
  drones: { name: 'Drones', who: 'Flown by', action: true },
  other: { name: 'Skill', who: 'Who acts' },
};

interface JobProps {
  play: WalkerProps;
  job: CrewJob;
}

export function dialledHand({ machine }: WalkerProps, job: CrewJob): CrewHand {
  return handFor(machine, job, machine.dials.jobs[job]);
}

function ordersOf({ play, job }: JobProps) {
  const { jobs } = play.machine.dials;
  const dials = jobs[job] ?? NO_ORDERS;
  return dialsOf({
    machine: { dials },
    dial: (changes) => play.dial({ jobs: { ...jobs, [job]: { ...dials, ...changes } } }),
  });
}

export function CrewSelect(props: JobProps): ReactNode {
  const { machine, able, member } = dialledHand(props.play, props.job);
  const { crew } = machine.design;
  const options = able.map((each) => ({ value: each.key, label: crewLabel(crew, each) }));
  return (
    <SelectField<number | undefined>
      {...ordersOf(props).field('crew', JOB_FIELDS[props.job].who)}
      value={member?.key}
      options={member ? options : [{ value: undefined, label: 'No one' }]}
    />
  );
}

export function ExtrasFields(props: JobProps): ReactNode {
  const orders = ordersOf(props);
  const { name } = JOB_FIELDS[props.job];
  return (
    <>
      <NumberField {...orders.field('modifier', `${name} modifier`)} schema={playLimits.modifier} />
      <NumberField
        {...orders.field('tilt', `${name} Tilt`)}
        hint="Spent on each roll"
        schema={playLimits.tiltSpent}
      />
    </>
  );
}

/** Who rolls for a job and what they add. Closed, it still shows all that bears on the roll. */
export function OrdersFold(props: JobProps & { label: string; children?: ReactNode }): ReactNode {
  const { play, job, label, children } = props;
  const { member, actions, modifier, tilt } = dialledHand(play, job);
  const { name, action } = JOB_FIELDS[job];
  const summary = joined(', ', [
    member && crewLabel(play.machine.design.crew, member),
    action && actions > 1 && counted(actions, 'action'),
    modifier !== 0 && signed(modifier),
    tilt > 0 && `Tilt ${tilt}`,
  ]);
  return (
    <Disclosure label={label} summary={summary}>
      <Pairs>
        <ExtrasFields {...props} />
        <CrewSelect {...props} />
        {action && (
          <MultiActionField
            {...ordersOf(props).field('actions', `${name} Multi-Action`)}
            hint="All their actions this turn"
            value={actions}
          />
        )}
      </Pairs>
      {children}
    </Disclosure>
  );
}
