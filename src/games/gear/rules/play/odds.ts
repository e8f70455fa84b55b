import { joined, percent } from '@/core/format';
import { modifierTerms } from '@/core/modifiers';
import type { Odds } from '@/core/odds';
import { thresholds } from '../armour';
import { speedAt } from '../speed';
import { ABSORBERS, BANDS, BOOSTERS, PACE_NAMES } from '../terms';
import { has } from '../traits';
import { attackTest, blowOf, multiplierOf, rowOf, type Incoming, type Shot } from './attack';
import { armourAgainst } from './damage';
import { defenceTest, roughGroundTest, skillTest, type Skill } from './rolls';
import { chanceOf, passes } from './skill';
import { intact, type GearInPlay } from './state';

export function roughGroundOdds(machine: GearInPlay): Odds[] {
  if (machine.design.topSpeed.ground === 0) return [];
  const test = roughGroundTest(machine);
  const fall = chanceOf(test, ({ fumble }) => fumble);
  return BANDS.map((band) => {
    const { threshold, fallDamage } = speedAt(machine.design, 'ground', band);
    const stumble = chanceOf(test, ({ total, fumble }) => !fumble && total < threshold);
    return {
      label: `Rough ground at ${PACE_NAMES[band]} speed`,
      chance: chanceOf(test, (result) => passes(result, threshold)),
      detail: `Threshold ${threshold}. Stumbles ${percent(stumble)}; falls ${percent(fall)}, for ${fallDamage} damage.`,
    };
  });
}

/** For a hit that does Light or Heavy damage. */
export function backupOdds(machine: GearInPlay): Odds[] {
  const absorbers = intact(machine, ABSORBERS).length;
  const odds: Odds[] = [];
  if (absorbers > 0) {
    odds.push({ label: 'Absorbing the next Light or Heavy hit', chance: absorbers / 6 });
    if (intact(machine, BOOSTERS).length > 0) {
      odds.push({
        label: 'The same, spending a backup system if need be',
        chance: (absorbers + 1) / 6,
      });
    }
  }
  if (has(machine.design, 'exposed-auxiliary-systems')) {
    odds.push({
      label: 'Exposed AUX Systems making that hit worse',
      chance: (1 - absorbers / 6) / 6,
      detail: 'With no backup system spent.',
    });
  }
  return odds;
}

/** The chance that an attack gets past a Gear's defence with at least some damage. */
function chanceOfDamage(target: GearInPlay, incoming: Incoming, least: number): number {
  return chanceOf(defenceTest(target, incoming.facing), ({ total }) => {
    const margin = incoming.total - total;
    return margin > 0 && margin * incoming.multiplier >= least;
  });
}

/** The least damage of each result, from a mere hit up. */
function results(target: GearInPlay, incoming: Omit<Incoming, 'total'>): [string, number][] {
  const { light, heavy, overkill } = thresholds(armourAgainst(target, incoming).armour);
  return [
    ['Light damage or worse', light],
    ['Heavy damage or worse', heavy],
    ['Overkill', overkill],
  ];
}

/** `target` is another Gear, or the defence total to beat. */
export function attackOdds(machine: GearInPlay, shot: Shot, target: GearInPlay | number): Odds[] {
  const row = rowOf(machine.design, shot);
  const test = attackTest(machine, shot);
  const label = `Hitting with ${row.name}`;
  if (typeof target === 'number') {
    const detail = joined('; ', [
      `Against a defence of ${target}`,
      modifierTerms(test.modifiers).join(', '),
    ]);
    return [{ label, chance: chanceOf(test, ({ total }) => total > target), detail: `${detail}.` }];
  }
  const blow = { ...blowOf(row, shot), multiplier: multiplierOf(row, shot) };
  const chance = (least: number) =>
    chanceOf(test, ({ total }) => chanceOfDamage(target, { ...blow, total }, least));
  return [
    { label, chance: chance(0), detail: 'Against the target’s own defence roll.' },
    ...results(target, blow).map(([result, least]) => ({
      label: `Dealing ${result}`,
      chance: chance(least),
    })),
  ];
}

export function defenceOdds(machine: GearInPlay, incoming: Incoming): Odds {
  const harm = results(machine, incoming).map(
    ([result, least]) => `${result} ${percent(chanceOfDamage(machine, incoming, least))}`,
  );
  return {
    label: `Avoiding an attack of ${incoming.total} on the ${incoming.facing}`,
    chance: 1 - chanceOfDamage(machine, incoming, 0),
    detail: `At ×${incoming.multiplier}: ${harm.join('; ')}.`,
  };
}

export function testOdds(machine: GearInPlay, skill: Skill, threshold: number): Odds {
  return {
    label: `Passing a ${skill} test against ${threshold}`,
    chance: chanceOf(skillTest(machine, skill), (result) => passes(result, threshold)),
  };
}
