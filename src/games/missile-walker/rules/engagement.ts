import { cached } from '@/core/cached';
import { modifierTotal, type Modifier } from '@/core/modifiers';
import { clamp, range, sum } from '@/core/numbers';
import { ableToFill, SUGGESTED } from './catalogue';
import { toughnessText } from './labels';
import type { CrewMember, MissileWalker, Plating } from './schema';
import {
  ECM,
  HAVOC,
  UNTRAINED,
  type RoleId,
  type Screen,
  type Skill,
  type SkillDie,
} from './terms';
import { damageChance, multiActionPenalty, RAISE, successChance, type Trait } from './traits';
import { killingLine, type Warhead } from './warheads';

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

export interface Defences extends Plating {
  screen: Screen;
  layers: number;
  vulnerable: boolean;
  ciws: { die: SkillDie; rolls: number; actions: number; tilt: TiltPlan };
}

export const HAVOC_RULES = ['basic', 'layered'] as const;

/** What the referee sets. */
type Conditions = typeof SUGGESTED.modifiers & { havoc: (typeof HAVOC_RULES)[number] };

export const SUGGESTED_CONDITIONS: Conditions = { havoc: 'basic', ...SUGGESTED.modifiers };

/** A salvo about to strike. Play rolls it out, and the odds work it out, from the rules below. */
export interface Engagement {
  line: readonly Warhead[];
  attacker: { trait: Trait; modifiers: readonly Modifier[]; tilt: TiltPlan };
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

// The exact odds of an engagement.

const at = (chances: readonly number[], index: number) => chances[index] ?? 0;

/** The chance that the CIWS kills none, one, and so on up to the whole salvo. */
function killChances(engagement: Engagement): number[] {
  const { die, rolls } = engagement.defences.ciws;
  const all = engagement.line.length;
  let chances = range(0, all).map((killed) => Number(killed === 0));
  for (let roll = 0; roll < rolls; roll++) {
    const modifier = modifierTotal(ciwsModifiers(engagement, roll));
    const atLeast = range(0, all).map((kills) =>
      kills === 0 ? 1 : successChance({ die, wildCard: false }, modifier, kills),
    );
    const after = chances.map(() => 0);
    chances.forEach((chance, before) => {
      for (let killed = before; killed <= all; killed++) {
        const more = killed < all ? at(atLeast, killed - before + 1) : 0;
        after[killed] = at(after, killed) + chance * (at(atLeast, killed - before) - more);
      }
    });
    chances = after;
  }
  return chances;
}

/** The chance that a hit by a warhead on the bare hull does what is being asked about. */
type Telling = (warhead: Warhead, raise: boolean) => number;

/** The chances of a hit and of a raise: by Battle roll, then by the layers that are standing. */
function hitChances(engagement: Engagement): number[][][] {
  const { line, attacker, defences } = engagement;
  return line.map((_, roll) =>
    range(0, defences.layers).map((layers) => {
      const modifier = modifierTotal(missileModifiers(engagement, roll, layers));
      return [1, 2].map((successes) => successChance(attacker.trait, modifier, successes));
    }),
  );
}

function salvoTells(engagement: Engagement, tells: Telling): number {
  const { line, defences } = engagement;
  const byRoll = hitChances(engagement);
  const afterHit = (later: number[], warhead: Warhead, layers: number, raise: boolean) => {
    if (warhead.letter === HAVOC) return at(later, layersAfterHavoc(engagement, layers, raise));
    const now = isShielded(defences, layers) ? 0 : tells(warhead, raise);
    return now + (1 - now) * at(later, layers);
  };
  // From the rear of the line to the front, for each number of layers that might then stand.
  const fromFront = (survivors: readonly Warhead[]) =>
    survivors.reduceRight(
      (later: number[], warhead, roll) =>
        (byRoll[roll] ?? []).map(
          ([hit = 0, raised = 0], layers) =>
            (1 - hit) * at(later, layers) +
            (hit - raised) * afterHit(later, warhead, layers, false) +
            raised * afterHit(later, warhead, layers, true),
        ),
      [],
    );
  return sum(
    killChances(engagement).map((chance, killed) =>
      chance > 0 ? chance * at(fromFront(line.slice(killed)), defences.layers) : 0,
    ),
  );
}

/** The chance that at least one damaging warhead passes the CIWS, hits, and meets no shield. */
export function throughChance(engagement: Engagement): number {
  return salvoTells(engagement, ({ damage }) => Number(damage !== undefined));
}

/** The chance that the salvo's damage causes at least one Wound. */
export function woundChance(engagement: Engagement): number {
  const chancesOf = cached(({ damage, ap = 0 }: Warhead) => {
    const needed = toughnessAgainst(engagement.defences, ap) + RAISE;
    return damage ? [false, true].map((raise) => damageChance(damage, raise, needed)) : [];
  });
  return salvoTells(engagement, (warhead, raise) => at(chancesOf(warhead), Number(raise)));
}

/** The shield layers that packages are compared against, away from any game. */
export const BENCHMARK_LAYERS: readonly number[] = [0, 1, 2, 3];

export const BENCHMARK_TEXT: string = `one d8 CIWS roll and Toughness ${toughnessText(SUGGESTED.hull)}`;

/** A package fired by this walker's Guns, or else an officer, at a walker of the suggested figures. */
export function benchmark(
  walker: Pick<MissileWalker, 'crew' | 'frag' | 'piercer' | 'customWarheads'>,
  missiles: string,
  layers: number,
): Engagement {
  const [guns] = bestFirst(ableToFill(walker.crew, 'guns'), 'battle', 'guns');
  return {
    line: killingLine(walker, missiles),
    attacker: { trait: traitOf(guns, 'battle'), modifiers: [], tilt: NO_TILT },
    defences: {
      ...SUGGESTED.hull,
      screen: 'shields',
      layers,
      vulnerable: false,
      ciws: { die: 8, rolls: 1, actions: 1, tilt: NO_TILT },
    },
    conditions: SUGGESTED_CONDITIONS,
  };
}
