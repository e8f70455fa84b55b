import type { Modifier } from '@/core/modifiers';
import { clamp } from '@/core/numbers';
import { SUGGESTED } from './catalogue';
import type { CrewMember, Plating } from './schema';
import { ECM, UNTRAINED, type RoleId, type Screen, type Skill, type SkillDie } from './terms';
import { multiActionPenalty, type Trait } from './traits';
import type { Warhead } from './warheads';

/** The Tilt on offer to a run of rolls: so much on each, for as long as it lasts. */
interface TiltPlan {
  each: number;
  held: number;
}

export const NO_TILT: TiltPlan = { each: 0, held: 0 };

/** What is spent on a roll, counting the rolls from 0. */
export function tiltOn({ each, held }: TiltPlan, roll: number): number {
  return clamp(held - each * roll, 0, each);
}

interface Attacker {
  trait: Trait;
  modifiers: readonly Modifier[];
  tilt: TiltPlan;
}

export interface Defences extends Plating {
  screen: Screen;
  layers: number;
  vulnerable: boolean;
  ciws: { die: SkillDie; rolls: number; actions: number; tilt: TiltPlan };
}

export const HAVOC_RULES = ['basic', 'layered'] as const;

/** What the referee sets. */
interface Conditions {
  havoc: (typeof HAVOC_RULES)[number];
  ecm: number;
  cloak: number;
  weather: number;
  sensors: number;
}

export const SUGGESTED_CONDITIONS: Conditions = { havoc: 'basic', ...SUGGESTED.modifiers };

/** A salvo about to strike. Play rolls it out, and the odds work it out, from the rules below. */
export interface Engagement {
  line: readonly Warhead[];
  attacker: Attacker;
  defences: Defences;
  conditions: Conditions;
}

const VULNERABLE_BONUS = 2;

/** ECM flies last and the CIWS kills from the front, so it jams for as long as a missile is left. */
export function ciwsModifiers(
  { line, defences, conditions }: Engagement,
  roll: number,
): Modifier[] {
  return [
    ['Multi-Action', multiActionPenalty(defences.ciws.actions)],
    ['ECM', line.some(({ letter }) => letter === ECM) ? conditions.ecm : 0],
    ['weather', conditions.weather],
    ['Tilt', tiltOn(defences.ciws.tilt, roll)],
  ];
}

export function missileModifiers(engagement: Engagement, roll: number, layers: number): Modifier[] {
  const { attacker, defences, conditions } = engagement;
  return [
    ...attacker.modifiers,
    ['cloak', defences.screen === 'cloak' && layers > 0 ? conditions.cloak : 0],
    ['Vulnerable', defences.vulnerable ? VULNERABLE_BONUS : 0],
    ['weather', conditions.weather],
    ['sensors', conditions.sensors],
    ['Tilt', tiltOn(attacker.tilt, roll)],
  ];
}

export function layersAfterHavoc(engagement: Engagement, layers: number, raise: boolean): number {
  if (engagement.defences.screen === 'cloak' && engagement.conditions.havoc === 'basic') return 0;
  return Math.max(0, layers - (raise ? 2 : 1));
}

export function isShielded({ screen }: Pick<Defences, 'screen'>, layers: number): boolean {
  return screen === 'shields' && layers > 0;
}

/** AP cancels armour, and no more than that. */
export function toughnessAgainst(hull: Plating, ap: number): number {
  return Math.max(1, hull.toughness - Math.min(ap, hull.armour));
}

export function traitOf(member: CrewMember | undefined, skill: Skill): Trait {
  return { die: member?.[skill] ?? UNTRAINED, wildCard: member?.wildCard ?? false };
}

/** The crew by their die in a skill, after those whose job it is. */
export function bestFirst(crew: readonly CrewMember[], skill: Skill, role?: RoleId): CrewMember[] {
  const rank = (member: CrewMember) =>
    (member.role === role ? 100 : 0) + member[skill] + Number(member.wildCard);
  return crew.toSorted((a, b) => rank(b) - rank(a));
}
