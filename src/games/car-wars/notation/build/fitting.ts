import type { Phrase } from '../parse/phrases';
import type { Clause } from '../parse/relate';
import type { Draft } from './draft';

/** A phrase that is fitted to some other part, with the clause that it stands in. */
export interface Fitting extends Phrase {
  clause: Clause;
}

/** The things bought in the item before, for a fitting that stands alone. */
export function thingsBefore({ clause }: Fitting): Phrase[] {
  return clause.previous?.things.filter(({ refers }) => !refers) ?? [];
}

/** Whether it opens with "each", "both" or "all". */
export function isQuantified({ after }: Fitting): boolean {
  return after.some((joint) => joint === 'each' || joint === 'both' || joint === 'all');
}

export function addOption(
  draft: Draft,
  fitting: Fitting,
  hosts: { options: string[] }[],
  id: string,
): void {
  if (hosts.length === 0) draft.reject(fitting, 'There is nothing here for this to be fitted to.');
  if ((fitting.count ?? 1) > hosts.length)
    draft.reject(fitting, 'Only one of these can be fitted to a part.');
  for (const { options } of hosts) if (!options.includes(id)) options.push(id);
  draft.credit(fitting, '', draft.body.accessoryRow(id).name);
}
