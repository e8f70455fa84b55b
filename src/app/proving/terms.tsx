import type { ReactNode } from 'react';
import { withId } from '@/core/catalogue';
import type { Duel, Match, Pair } from '@/core/duel';
import { freeName } from '@/core/fight/roster';
import { clipped, figure, listed } from '@/core/format';
import type { Machine } from '@/core/game';
import { shownName } from '@/core/schema';
import { Callout } from '@/ui/callout';
import { ChoiceField } from '@/ui/fields/choice-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import type { DuelKit, SpeedChoice } from '@/ui/play/duel-kit';
import type { Workshop } from '@/ui/workshop';

/** A design in Compare or in Test, as one that may duel. */
export interface Contender extends Machine<Workshop> {
  /** Its place among them. */
  place: number;
  /** Its name, numbered if an earlier one has the same. */
  label: string;
  speeds: SpeedChoice[];
  idleWeapons: string[];
}

export function contendersOf(kit: DuelKit, machines: readonly Machine<Workshop>[]): Contender[] {
  const labels: string[] = [];
  return machines.map(({ game, design }, place) => {
    const label = freeName(clipped(shownName(design.name), 40), labels);
    labels.push(label);
    const idleWeapons = kit.idleWeaponsOf?.(design) ?? [];
    return { game, design, place, label, speeds: kit.speedsOf(design), idleWeapons };
  });
}

/** What the player has set. */
export interface DuelTerms extends Pick<Duel, 'range' | 'approach'> {
  /** Otherwise it is a shooting match, which has the range, the approach and the speeds. */
  driven: boolean;
  arena: string;
  /** The label of the speed chosen for each place. */
  speeds: Record<number, string>;
  /** Of each match. */
  duels: number;
}

/** The numbers of duels on offer, of which the first is the usual. */
export type CountsFor = (driven: boolean) => [number, ...number[]];

export function usualTerms({ driving, range }: DuelKit, countsFor: CountsFor): DuelTerms {
  const [duels] = countsFor(!!driving);
  const arena = driving?.arenas[0]?.id ?? '';
  return { driven: !!driving, arena, speeds: {}, range: range.usual, approach: 'circling', duels };
}

/** "driven in Open floor", "circling at 4″". */
export function termsText(kit: DuelKit, { driven, arena, approach, range }: DuelTerms): string {
  return driven
    ? `driven in “${withId(kit.driving?.arenas ?? [], arena).name}”`
    : `${approach} at ${kit.range.text(range)}`;
}

/** The usual one, if an edit has put the chosen speed out of its reach. */
export function speedOf({ place, speeds }: Contender, terms: DuelTerms): SpeedChoice | undefined {
  const chosen = terms.speeds[place];
  return speeds.find(({ label }) => label === chosen) ?? speeds.find(({ usual }) => usual);
}

export function matchOf(pair: Pair<Contender>, terms: DuelTerms): Match {
  const { driven, arena, range, approach } = terms;
  const duellist = (contender: Contender) => ({
    game: contender.game.id,
    design: { ...contender.design, name: contender.label, author: '', notes: '' },
    speed: driven ? undefined : speedOf(contender, terms)?.speed,
  });
  const duellists = [duellist(pair[0]), duellist(pair[1])] as const;
  return driven ? { duellists, arena } : { duellists, range, approach };
}

/** As text, without the words that change no duel. */
export function substanceOf(design: Machine['design']): string {
  return JSON.stringify({ ...design, name: '', author: '', notes: '' });
}

const MEETINGS = [
  { value: 'head-on', label: 'Head-on', detail: 'Front to front' },
  { value: 'circling', label: 'Circling', detail: 'Random sides' },
] as const;

interface TermsFieldsProps {
  kit: DuelKit;
  terms: DuelTerms;
  countsFor: CountsFor;
  countLabel: string;
  set: (changes: Partial<DuelTerms>) => void;
}

/** Where they meet and how often, for a grid of two columns. */
export function TermsFields(props: TermsFieldsProps): ReactNode {
  const { kit, terms, countsFor, countLabel, set } = props;
  const field = <Key extends keyof DuelTerms>(key: Key) => ({
    value: terms[key],
    onChange: (value: DuelTerms[Key]) => set({ [key]: value }),
  });
  const arenas = kit.driving?.arenas ?? [];
  const counts = countsFor(terms.driven).map((value) => ({ value, label: figure(value) }));
  return (
    <>
      {terms.driven ? (
        <SelectField label="Arena" options={rowOptions(arenas)} {...field('arena')} />
      ) : (
        <NumberField label={kit.range.label} schema={kit.range.schema} {...field('range')} />
      )}
      <SelectField label={countLabel} options={counts} {...field('duels')} />
      {terms.driven ? (
        <p className="col-span-2 text-xs text-muted">{withId(arenas, terms.arena).text}</p>
      ) : (
        <ChoiceField
          label="How they meet"
          className="col-span-2"
          options={MEETINGS}
          {...field('approach')}
        />
      )}
    </>
  );
}

export function IdleWeapons({ contenders }: { contenders: readonly Contender[] }): ReactNode {
  return contenders.map(
    ({ label, idleWeapons }) =>
      idleWeapons.length > 0 && (
        <Callout key={label} tone="warning">
          {label} duels without its {clipped(listed(idleWeapons), 120)}: a custom weapon needs a
          roll to hit and damage dice.
        </Callout>
      ),
  );
}

/** What the figures rest on. */
export function smallPrint(kit: DuelKit, { driven }: DuelTerms): string {
  const basis = driven
    ? 'The computer drives both under the full rules; people may drive better or worse.'
    : kit.leavesOut;
  return `${basis} Margins of error are in points, and hold 19 times in 20.`;
}
