import { cure, error, type Cure, type Finding, type Recipe } from '@/core/findings';
import { capitalised } from '@/core/format';
import { groupBy, toggled, withKey } from '@/core/parts';
import { weaponRow } from '../catalogue';
import { fieldIn, hullOf, type HullId } from '../derive';
import type { AccessoryRow, Row } from '../rows';
import type { Hull, Vehicle, Weapon } from '../schema';
import { positionName, type Position } from '../terms';

export type HullFinding = Finding<Hull>;

export function moveCure(
  { key, part }: Weapon,
  place: Position,
  subject: string = `the ${weaponRow(part).name}`,
): Cure<Hull> {
  return cure(
    `Move ${subject} to the ${positionName(place)}`,
    (draft) => (withKey(draft.weapons, key).place = place),
  );
}

export function takeOff(owner: { options: string[] } | undefined, id: string): void {
  if (owner) owner.options = toggled(owner.options, id, false);
}

/** An error that goes when one option is taken off. */
export function optionError<Design>(
  rule: string,
  field: string,
  message: string,
  option: Row,
  remove: Recipe<Design>,
): Finding<Design> {
  const label = `Remove the ${option.name.toLowerCase()}`;
  return error(`${rule}:${option.id}`, field, message, cure(label, remove));
}

interface OptionHost<Design> {
  name: string;
  field: string;
  options: readonly AccessoryRow[];
  allowed: readonly AccessoryRow[];
  remove: (draft: Design, option: string) => void;
}

/** Options that their host cannot take, and those that rule one another out. */
export function* checkOptions<Design>(host: OptionHost<Design>): Generator<Finding<Design>> {
  const { name, field, options, allowed, remove } = host;
  for (const [index, option] of options.entries()) {
    const refuse = (rule: string, message: string) =>
      optionError<Design>(rule, field, message, option, (draft) => remove(draft, option.id));
    const rival = options.slice(0, index).find((other) => exclude(option, other));
    if (!option.origin && !allowed.includes(option)) {
      yield refuse('misfit', `${option.name} does not go with ${name}.`);
    } else if (rival) {
      yield refuse(
        'exclusive',
        `${rival.name} and ${option.name.toLowerCase()} cannot both be on ${name}.`,
      );
    }
  }
}

export function exclude(one: AccessoryRow, other: AccessoryRow): boolean {
  return Boolean(one.excludes?.includes(other.id) || other.excludes?.includes(one.id));
}

/** Findings that say the same of fields that are alike become one, whose cures mend them all. */
export function merged<Design>(findings: Finding<Design>[], alike: RegExp): Finding<Design>[] {
  const curesOf = ({ cure, otherCures = [] }: Finding<Design>) =>
    cure ? [cure, ...otherCures] : [];
  const groups = groupBy(findings, (each) => (alike.test(each.field) ? each.message : each));
  return [...groups.values()].map((same) => {
    const first = same[0] as Finding<Design>;
    if (same.length === 1) return first;
    const [cure, ...otherCures] = curesOf(first).map(({ label }): Cure<Design> => {
      const steps = same.flatMap(curesOf).filter((step) => step.label === label);
      return { label, apply: (design) => steps.reduce((done, step) => step.apply(done), design) };
    });
    return { ...first, cure, otherCures };
  });
}

/** One hull's findings as findings of the whole vehicle. */
export function ofHull<Own extends Hull>(
  id: HullId,
  findings: Iterable<Finding<Own>>,
): Finding<Vehicle>[] {
  const lifted = (inner: Cure<Own>): Cure<Vehicle> => ({
    label: inner.label,
    apply(design) {
      const cured = inner.apply(hullOf(design, id) as Own);
      return { ...design, ...(id === 'main' ? cured : { [id]: cured }) };
    },
  });
  return [...findings].map((finding) => ({
    ...finding,
    field: fieldIn(id, finding.field),
    message: id === 'main' ? finding.message : `${capitalised(id)}: ${finding.message}`,
    cure: finding.cure && lifted(finding.cure),
    otherCures: finding.otherCures?.map(lifted),
  }));
}
