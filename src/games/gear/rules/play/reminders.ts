import { joined } from '@/core/format';
import { cite } from '@/core/rulings';
import { traitRow } from '../catalogue';
import { ABSORBERS, BACKUPS, BOOSTERS, PUNCHING_ARMS, TRAIT_LISTS } from '../terms';
import { asItStands, effectOf, has, traitLabel } from '../traits';
import { damage } from './rules';
import { intact, type GearInPlay } from './state';

/** The perks and flaws that the moves take into account. */
const APPLIED: readonly string[] = [
  ...BACKUPS,
  ...PUNCHING_ARMS,
  'advanced-controls',
  'chassis-reinforcement',
  'haywire-resistant',
  'heat-resistant-armour',
  'improved-rear-defence',
  'reinforced-armour',
  'sniper-systems',
  'decreased-manoeuvre',
  'exposed-auxiliary-systems',
  'unstable',
  'vulnerable-to-haywire-effects',
  'weak-facing',
];

export const STANDINGS = {
  applied: 'Perks and flaws that play applies',
  referee: 'Perks and flaws for the referee',
  lost: 'Lost perks',
};

interface Reminder {
  standing: keyof typeof STANDINGS;
  text: string;
}

/** Each perk and flaw, with what it does now that others may be lost. */
export function traitReminders(machine: GearInPlay): Reminder[] {
  const { design } = machine;
  const left = asItStands(design, damage(machine));
  return TRAIT_LISTS.flatMap((list) =>
    design[list].map((trait): Reminder => {
      const [row, label] = [traitRow(list, trait.part), traitLabel(list, trait)];
      if (!left[list].includes(trait)) return { standing: 'lost', text: label };
      const effect = cite('haywire', effectOf(left, row));
      const standing = APPLIED.includes(row.id) ? 'applied' : 'referee';
      return { standing, text: joined(': ', [label, effect]) };
    }),
  );
}

/** How a hit on this Gear is resolved, leaving out the rolls that it no longer makes. */
export function damageReminders(machine: GearInPlay): string[] {
  const absorbers = intact(machine, ABSORBERS).length;
  return [
    'Light damage costs 1 armour and −1 on every roll; Heavy costs 2 and −2. The penalties add up, and haywire makes a hit worse.',
    absorbers > 0 &&
      `A backup roll of ${absorbers} or less cancels the hit’s whole penalty, and destroys one absorbing perk.`,
    absorbers > 0 &&
      intact(machine, BOOSTERS).length > 0 &&
      'After that roll, one backup system may be spent to take 1 off the die.',
    has(machine.design, 'exposed-auxiliary-systems') &&
      'If the hit stands, Exposed AUX Systems adds a further −1 on a roll of 1.',
    'For the referee, an optional rule of the miniatures game: a hit of twice the Size calls for a Piloting test against its MoS + 1, to stay standing.',
  ].filter((reminder) => reminder !== false);
}
