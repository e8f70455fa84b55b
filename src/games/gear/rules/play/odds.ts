import { percent } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Odds } from '@/core/odds';
import { thresholds } from '../derive';
import { speedAt } from '../speed';
import { ABSORBERS, BANDS, BOOSTERS, PACE_NAMES, type Pace } from '../terms';
import { has } from '../traits';
import type { Trial } from './actions';
import { attackTest, impactOf, multiplierOf, type Incoming, type Shot } from './attack';
import { armourAgainst } from './damage';
import {
  chanceOf,
  defenceTest,
  passes,
  resultsOf,
  roughGroundTest,
  skillTest,
  type Result,
  type SkillTest,
} from './rolls';
import { intact, type Dials, type GearFight, type GearInPlay } from './state';

export function footingChance(machine: GearInPlay, pace: Pace): number {
  const { threshold } = speedAt(machine.design, 'ground', pace);
  return chanceOf(roughGroundTest(machine), (result) => passes(result, threshold));
}

export function roughGroundOdds(machine: GearInPlay): Odds[] {
  if (machine.design.topSpeed.ground === 0) return [];
  const test = roughGroundTest(machine);
  const fall = chanceOf(test, ({ fumble }) => fumble);
  return BANDS.map((band) => {
    const { threshold, fallDamage } = speedAt(machine.design, 'ground', band);
    const stumble = chanceOf(test, ({ total, fumble }) => !fumble && total < threshold);
    return {
      label: `Rough ground at ${PACE_NAMES[band]} speed`,
      chance: footingChance(machine, band),
      detail: `Threshold ${threshold}. Stumbles ${percent(stumble)}; falls ${percent(fall)}, for ${fallDamage} damage.`,
    };
  });
}

/** For a hit that does Light or Heavy damage. */
export function backupOdds(machine: GearInPlay): Odds[] {
  const absorbers = intact(machine, ABSORBERS).length;
  const boosted = absorbers > 0 && intact(machine, BOOSTERS).length > 0;
  return [
    absorbers > 0 && { label: 'Absorbing the next Light or Heavy hit', chance: absorbers / 6 },
    boosted && {
      label: 'The same, spending a backup system if need be',
      chance: (absorbers + 1) / 6,
    },
    has(machine.design, 'exposed-auxiliary-systems') && {
      label: 'Exposed AUX Systems making that hit worse',
      chance: (1 - absorbers / 6) / 6,
      detail: 'With no backup system spent.',
    },
  ].filter((odds) => odds !== false);
}

/** The chance of each margin by which an attack may beat a defence. */
type Margins = [margin: number, chance: number][];

export function marginsOf(attack: SkillTest, defence: SkillTest): Margins {
  const defences = resultsOf(defence);
  return resultsOf(attack).flatMap(([{ total }, chance]) => marginsOver(defences, total, chance));
}

function marginsOver(defences: [Result, number][], attack: number, weight: number): Margins {
  return defences
    .filter(([{ total }]) => attack > total)
    .map(([{ total }, chance]) => [attack - total, weight * chance]);
}

/** The chance of a hit, and of each grade of damage or worse. */
type Harm = Record<'hit' | 'light' | 'heavy' | 'overkill', number>;

export function harmChances(margins: Margins, multiplier: number, armour: number): Harm {
  const { light, heavy, overkill } = thresholds(armour);
  const of = (least: number) =>
    sumBy(margins, ([margin, chance]) => (margin * multiplier >= least ? chance : 0));
  return { hit: of(0), light: of(light), heavy: of(heavy), overkill: of(overkill) };
}

function harmText({ light, heavy, overkill }: Harm): string {
  return `Light or worse ${percent(light)}; Heavy or worse ${percent(heavy)}; Overkill ${percent(overkill)}.`;
}

/** Against a Gear, or a typed defence total. A shot that cannot reach has none. */
export function attackOdds(
  fight: GearFight,
  machine: GearInPlay,
  shot: Shot,
  target: GearInPlay | number,
): Odds[] {
  if (!shot.range) return [];
  const test = attackTest(fight, machine, shot);
  if (typeof target === 'number') {
    const chance = chanceOf(test, ({ total }) => total > target);
    return [{ label: `Beating a defence of ${target}`, chance }];
  }
  const margins = marginsOf(test, defenceTest(target, shot.facing));
  const { armour } = armourAgainst(target, impactOf(shot));
  const harm = harmChances(margins, multiplierOf(shot), armour);
  return [{ label: `Hitting ${target.label}`, chance: harm.hit, detail: harmText(harm) }];
}

export function defenceOdds(machine: GearInPlay, incoming: Incoming): Odds {
  const { total, multiplier, facing } = incoming;
  const margins = marginsOver(resultsOf(defenceTest(machine, facing)), total, 1);
  const harm = harmChances(margins, multiplier, armourAgainst(machine, incoming).armour);
  return {
    label: `Avoiding an attack of ${total} on the ${facing}`,
    chance: 1 - harm.hit,
    detail: `At ×${multiplier}: ${harmText(harm)}`,
  };
}

export function testOdds(machine: GearInPlay, { skill, threshold }: Trial): Odds {
  return {
    label: `Passing a ${skill} test against ${threshold}`,
    chance: chanceOf(skillTest(machine, skill), (result) => passes(result, threshold)),
  };
}

/** All but those of its own attack. */
export function otherOdds(machine: GearInPlay, dials: Dials): Odds[] {
  const defence = defenceOdds(machine, dials.incoming);
  return [defence, ...backupOdds(machine), ...roughGroundOdds(machine), testOdds(machine, dials)];
}
