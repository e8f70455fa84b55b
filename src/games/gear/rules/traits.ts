import type { Damage } from '@/core/fight/fight';
import { bracketed, counted, multiple } from '@/core/format';
import { squashed } from '@/core/notation/spelling';
import { traitRow, type TraitRow } from './catalogue';
import type { Gear, Trait } from './schema';
import { ABSORBERS, BOOSTERS, FACINGS, MODES, PUNCHING_ARMS, type TraitList } from './terms';

type Traits = Pick<Gear, TraitList>;

export function has({ perks, flaws }: Traits, id: string): boolean {
  return perks.some(({ part }) => part === id) || flaws.some(({ part }) => part === id);
}

/** The best rating of a trait, on one facing or in one mode if that is given. 0 without it. */
export function ratingOf({ perks, flaws }: Traits, id: string, detail?: string): number {
  const ratings = [...perks, ...flaws]
    .filter((trait) => trait.part === id && (detail === undefined || trait.detail === detail))
    .map(({ rating }) => rating);
  return Math.max(0, ...ratings);
}

export function armRating(gear: Traits): number {
  return Math.max(...PUNCHING_ARMS.map((id) => ratingOf(gear, id)));
}

/** The damage multipliers of a punch and a kick. With no arm there is no punch. */
export function blows(gear: Gear): { name: string; multiplier: number }[] {
  const bonus = Number(has(gear, 'chassis-reinforcement'));
  const arm = armRating(gear);
  return [
    ...(arm > 0 ? [{ name: 'Punch', multiplier: arm + bonus }] : []),
    { name: 'Kick', multiplier: gear.size + bonus },
  ];
}

/** What a trait may apply to, where the rules fix the list. */
export function detailChoices({ appliesTo }: TraitRow): readonly string[] | undefined {
  if (appliesTo === 'facing') return FACINGS;
  return appliesTo === 'mode' ? MODES : undefined;
}

export function priceText({ cost, rated, costOnlyFor }: TraitRow): string {
  if (cost === undefined) return rated ? 'Has a rating · no known cost' : 'No known cost';
  const basis = rated ? ' × rating' : costOnlyFor ? ` for ${costOnlyFor}` : '';
  return `${counted(cost, 'point')}${basis} (estimate)`;
}

/** Our estimate of the points for one, if there is one. */
export function estimatedCost(
  { cost, rated, costOnlyFor }: TraitRow,
  { rating, detail }: Pick<Trait, 'rating' | 'detail'>,
): number | undefined {
  if (cost === undefined) return undefined;
  if (costOnlyFor && squashed(detail) !== squashed(costOnlyFor)) return undefined;
  return rated ? cost * rating : cost;
}

export function traitCost(list: TraitList, trait: Trait): number | undefined {
  return trait.cost ?? estimatedCost(traitRow(list, trait.part), trait);
}

/** "2 × Manipulator Arm 6", "Reinforced Armour 2 (front)". */
export function traitLabel(list: TraitList, { part, count, rating, detail }: Trait): string {
  const { name, rated } = traitRow(list, part);
  return bracketed(multiple(count, rated ? `${name} ${rating}` : name), [detail]);
}

export function absorberCount(gear: Traits): number {
  return ABSORBERS.filter((id) => has(gear, id)).length;
}

export function absorbsText(absorbers: number): string {
  return `absorbs ${counted(absorbers, 'hit')} in 6`;
}

/** What haywire adds to the penalty of a hit. */
export function haywirePenalty(gear: Traits): number {
  if (has(gear, 'haywire-resistant')) return 0;
  return has(gear, 'vulnerable-to-haywire-effects') ? 2 : 1;
}

/** What a trait does at roleplaying scale, on a Gear that has it, where the house rules say. */
export function scaleEffect(gear: Traits, id: string): string | undefined {
  if (ABSORBERS.some((absorber) => absorber === id)) {
    const absorbers = absorberCount(gear) + Number(!has(gear, id));
    return `With it the Gear ${absorbsText(absorbers)}, Light or Heavy, and loses one such perk each time.`;
  }
  if (BOOSTERS.some((booster) => booster === id)) {
    const idle = absorberCount(gear) === 0 ? ' Of no use without a perk that absorbs.' : '';
    return `Once, after the roll to absorb a hit, takes 1 off the die.${idle}`;
  }
  switch (id) {
    case 'exposed-auxiliary-systems':
      return 'Of the hits that are not absorbed, 1 in 6 costs a further −1.';
    case 'haywire-resistant':
      return 'A haywire hit costs no more than any other: −1 Light, −2 Heavy (suggested).';
    case 'vulnerable-to-haywire-effects':
      return 'Haywire’s extra penalty is doubled: −3 Light, −4 Heavy (suggested).';
    default:
      return undefined;
  }
}

export function effectOf(gear: Traits, row: TraitRow): string {
  return scaleEffect(gear, row.id) ?? row.effect;
}

/** Without the armour and the perks that a fight has cost it. */
export function asItStands(gear: Gear, damage: Damage = {}): Gear {
  return {
    ...gear,
    armour: damage.armour?.left ?? gear.armour,
    perks: gear.perks.filter(
      ({ part }) => typeof part !== 'string' || damage[`perks.${part}`]?.left !== 0,
    ),
  };
}
