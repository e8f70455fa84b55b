import { firstsBy } from '@/core/best';
import { capitalised, joined, percent } from '@/core/format';
import { type Modifier, modifierTerms, modifierTotal } from '@/core/modifiers';
import type { Odds } from '@/core/odds';
import {
  ciwsModifiers,
  missileModifiers,
  throughChance,
  traitOf,
  woundChance,
} from '../engagement';
import { dieText, modifierText, packageLabel } from '../labels';
import type { Skill } from '../terms';
import { successChance, type Trait } from '../traits';
import { inKillingLine, lettersText } from '../warheads';
import type { CrewRoll, CrewHand } from './crew';
import { canAttack, isSpunUp } from './salvos';
import type { WalkerFighter, Salvo, WalkerFight } from './state';
import { engagementOf, strikeBy } from './strike';

function traitOdds(label: string, skill: Skill, trait: Trait, modifiers: Modifier[]): Odds {
  const modifier = modifierTotal(modifiers);
  const roll = joined(', ', [
    joined(' ', [trait.wildCard && 'Wild Card', capitalised(skill), dieText(trait.die)]),
    ...modifierTerms(modifiers, modifierText),
  ]);
  const detail = `${roll}. With a raise: ${percent(successChance(trait, modifier, 2), 2)}.`;
  return { label, chance: successChance(trait, modifier), detail, decimals: 2 };
}

export function crewOdds(label: string, { hand, skill, modifiers }: CrewRoll): Odds {
  return traitOdds(label, skill, traitOf(hand.member, skill), modifiers);
}

/** The salvos in the air, then those in the tubes, then any package that differs from them all. */
function salvosToCompare({ design, state }: WalkerFighter): { name: string; missiles: string }[] {
  const readiness = (salvo: Salvo) => Number(!isSpunUp(salvo)) + Number(canAttack(salvo));
  const packages = design.packages.map((salvo) => ({
    name: packageLabel(design.packages, salvo),
    missiles: inKillingLine(salvo.missiles),
  }));
  const salvos = state.salvos.toSorted((a, b) => readiness(b) - readiness(a));
  const loaded = [...salvos, ...packages].filter(({ missiles }) => missiles !== '');
  return firstsBy(loaded, ({ missiles }) => missiles);
}

/** Against a walker or, with none, the target that is typed in. No Benny is spent. */
export function attackOdds(
  fight: WalkerFight,
  hand: CrewHand,
  inSight: boolean,
  target?: WalkerFighter,
): Odds[] {
  const sending = (missiles: string) =>
    engagementOf(fight, strikeBy(hand, target, missiles), inSight);
  const salvos = salvosToCompare(hand.machine);
  const any = sending('');
  const { layers, ciws } = any.defences;
  // ECM sets one salvo apart from another, so each in the air has its own line.
  const flying = salvos.filter((salvo) => 'stage' in salvo && salvo.stage !== 'spun up');
  const met = ciws.rolls === 0 ? [] : flying.length > 0 ? flying : salvos.slice(0, 1);
  return [
    ...salvos.map(({ name, missiles }) => ({
      label: `${name} gets a damaging warhead through`,
      chance: throughChance(sending(missiles)),
      detail: `${lettersText(missiles)}. At least one Wound: ${percent(woundChance(sending(missiles)))}.`,
    })),
    traitOdds('A missile hits', 'battle', any.attacker.trait, missileModifiers(any, 0, layers)),
    ...met.map(({ name, missiles }) => {
      const label = `A roll of the target’s CIWS kills, against ${name}`;
      const trait = { die: ciws.die, wildCard: false };
      return traitOdds(label, 'shooting', trait, ciwsModifiers(sending(missiles), 0));
    }),
  ];
}
