import type { Duel, Ending } from '@/core/duel';
import { newFight } from '@/core/fight/roster';
import type { Table } from '@/core/fight/table';
import { range } from '@/core/numbers';
import { ORDER } from '../play/actions';
import {
  attackTest,
  hasRounds,
  impactOf,
  meansOf,
  multiplierOf,
  shotOf,
  type Aim,
} from '../play/attack';
import { armourAgainst, choices } from '../play/damage';
import { gearFightRules, moves } from '../play/rules';
import { harmChances, marginsOf } from '../play/odds';
import { defenceTest } from '../play/rolls';
import {
  actionsLeft,
  isDestroyed,
  METRES_PER_HEX,
  modesOf,
  type GearFight,
  type GearInPlay,
  type Gears,
} from '../play/state';
import type { Gear } from '../schema';
import type { Speed } from '../speed';
import { FACINGS, type Facing } from '../terms';
import { haywirePenalty } from '../traits';

/** In metres: short range for an autocannon. */
export const USUAL_RANGE: number = 2 * METRES_PER_HEX;
const LONGEST_DUEL = 60;

/** The six sides of its hex: a circling Gear shows each equally often. */
const HEX_SIDES: readonly Facing[] = ['front', 'front', 'front', 'flank', 'flank', 'rear'];

export function usualSpeed(gear: Gear): Speed {
  return { mode: modesOf(gear)[0], pace: 'combat' };
}

/** Light and Heavy damage are worth their penalties, 1 and 2. A kill is worth this much more. */
const KILL_WORTH = 4;

const enemyOf = ({ machines }: GearFight, machine: GearInPlay) =>
  machines.find((other) => other !== machine) as GearInPlay;

/** The aim that promises most harm, if any can do harm. Of equals it is the first and shortest. */
function bestAim(fight: GearFight, machine: GearInPlay, metres: number, facing: Facing) {
  const target = enemyOf(fight, machine);
  const defence = defenceTest(target, facing);
  let [best, most]: [Aim | undefined, number] = [undefined, 0];
  for (const { id: means, row } of meansOf(machine.design)) {
    const aim = { means, burst: 0, metres, cover: 0, facing };
    const single = shotOf(machine.design, aim);
    if (!single.range || !hasRounds(machine, single)) continue;
    const margins = marginsOf(attackTest(fight, machine, single), defence);
    const impact = impactOf(single);
    const { armour } = armourAgainst(target, impact);
    const haywire = impact.qualities.includes('haywire') ? haywirePenalty(target.design) : 0;
    for (const burst of range(0, row.rof)) {
      const shot = { ...single, burst };
      if (!hasRounds(machine, shot)) break;
      const { light, heavy, overkill } = harmChances(margins, multiplierOf(shot), armour);
      const worth = light * (1 + haywire) + heavy + overkill * KILL_WORTH;
      if (worth > most) [best, most] = [{ ...aim, burst }, worth];
    }
  }
  return best;
}

/**
 * Two Gears keep their range, in metres, and their speeds, on clear ground. Neither evades. Each
 * spends its actions on its best shots, and absorbs every hit that it can.
 */
export function gearDuel(
  { duellists, range: metres, approach }: Duel<Gears, Speed>,
  step: () => Table,
): Ending {
  const fight: GearFight = newFight(gearFightRules, duellists);
  const [first] = fight.machines as [GearInPlay];
  const shown = approach === 'circling' ? FACINGS : (['front'] as const);

  /** Returns the cause of death, if a shot kills. */
  function shoot(machine: GearInPlay, facing: Facing): string | undefined {
    const target = enemyOf(fight, machine);
    while (actionsLeft(machine.state) > 0) {
      const aim = bestAim(fight, machine, metres, facing);
      if (!aim) break;
      moves.fire.make(fight, { machine: machine.id, target: target.id, ...aim }, step());
      while (target.state.pending) {
        moves.choose.make(fight, { machine: target.id, perk: choices(target).perks[0] }, step());
      }
      if (target.state.overkill) return `Overkill by ${shotOf(machine.design, aim).row.name}`;
      if (isDestroyed(target)) return 'armour worn away';
    }
  }

  for (const machine of fight.machines) {
    const { speed } = duellists[machine === first ? 0 : 1];
    moves.setSpeed.make(fight, { machine: machine.id, ...speed }, step());
  }
  for (let table = step(); ; table = step()) {
    if (first.state.initiative === undefined) moves.rollInitiative.make(fight, undefined, table);
    else moves.endTurn(fight, undefined, table);
    const turns = fight.turn;
    for (const machine of ORDER.inOrder(fight)) {
      const side = approach === 'circling' ? table.lot(HEX_SIDES.length) - 1 : 0;
      const cause = shoot(machine, HEX_SIDES[side] ?? 'front');
      if (cause) return { winner: machine === first ? 0 : 1, turns, cause };
    }
    const goesOn = fight.machines.some(
      (machine) =>
        machine.state.actionsUsed > 0 ||
        shown.some((facing) => bestAim(fight, machine, metres, facing)),
    );
    if (!goesOn) return { turns, cause: 'neither can harm the other' };
    if (turns === LONGEST_DUEL) return { turns, cause: `both stand after ${LONGEST_DUEL} turns` };
  }
}
