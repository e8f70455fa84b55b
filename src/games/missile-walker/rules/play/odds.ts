import { capitalised, joined, percent } from '@/core/format';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import type { Odds } from '@/core/odds';
import { ciwsModifiers, missileModifiers, traitOf } from '../engagement';
import { dieText, modifierText, packageLabel } from '../labels';
import { throughChance, woundChance } from '../salvo-odds';
import type { CrewMember } from '../schema';
import type { Skill } from '../terms';
import { successChance, type Trait } from '../traits';
import { inKillingLine, lettersText } from '../warheads';
import { engagementOf, type Aim } from './attack';
import { rollModifiers, type Extras } from './crew';
import { handlingModifiers } from './damage';
import { loadingSkill } from './salvos';
import type { Machine } from './state';

/** Who would make a roll, and what they would add. */
export interface Roller {
  member: CrewMember | undefined;
  extras: Extras;
}

function traitOdds(label: string, skill: Skill, trait: Trait, modifiers: Modifier[]): Odds {
  const modifier = modifierTotal(modifiers);
  const roll = joined(', ', [
    joined(' ', [trait.wildCard && 'Wild Card', capitalised(skill), dieText(trait.die)]),
    ...modifierTerms(modifiers, modifierText),
  ]);
  const raise = percent(successChance(trait, modifier, 2), 2);
  return {
    label,
    chance: successChance(trait, modifier),
    detail: `${roll}. With a raise: ${raise}.`,
    decimals: 2,
  };
}

/** The design's packages, then any salvo in hand that differs from them all. */
function salvosToCompare({ design, state }: Machine): { name: string; missiles: string }[] {
  const packages = design.packages.map((salvo) => ({
    name: packageLabel(design.packages, salvo),
    missiles: inKillingLine(salvo.missiles),
  }));
  const others = state.salvos.filter((salvo) =>
    packages.every(({ missiles }) => missiles !== salvo.missiles),
  );
  return [...packages, ...others].filter(({ missiles }) => missiles !== '');
}

export function attackOdds(machine: Machine, target: Machine | undefined, aim: Aim): Odds[] {
  const salvos = salvosToCompare(machine);
  const first = engagementOf(machine, target, salvos[0]?.missiles ?? '', aim);
  const { layers, ciws } = first.defences;
  const ciwsTrait = { die: ciws.die, wildCard: false };
  return [
    ...salvos.map(({ name, missiles }) => {
      const engagement = engagementOf(machine, target, missiles, aim);
      return {
        label: `${name} gets a damaging warhead through`,
        chance: throughChance(engagement),
        detail: `${lettersText(missiles)}. At least one Wound: ${percent(woundChance(engagement))}.`,
      };
    }),
    traitOdds('A missile hits', 'battle', first.attacker.trait, missileModifiers(first, 0, layers)),
    ...(ciws.rolls > 0
      ? [
          traitOdds(
            'A roll of the target’s CIWS kills',
            'shooting',
            ciwsTrait,
            ciwsModifiers(first, 0),
          ),
        ]
      : []),
  ];
}

export function loadingOdds({ state }: Machine, { member, extras }: Roller): Odds {
  const skill = loadingSkill(member);
  return traitOdds(
    'A whole salvo loads',
    skill,
    traitOf(member, skill),
    rollModifiers(state, extras),
  );
}

export function manoeuvreOdds({ state }: Machine, { member, extras }: Roller): Odds {
  return traitOdds('A manoeuvring roll keeps control', 'boating', traitOf(member, 'boating'), [
    ...handlingModifiers(state),
    ...rollModifiers(state, extras),
  ]);
}
