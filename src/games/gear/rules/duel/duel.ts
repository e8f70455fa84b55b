import type { Duel, Ending } from '@/core/duel';
import { newFight } from '@/core/fight/roster';
import type { Table } from '@/core/fight/table';
import { range } from '@/core/numbers';
import { ORDER, type Speed } from '../play/actions';
import { attackTest, hasRounds, impactOf, meansOf, multiplierOf, shotOf } from '../play/attack';
import type { Shot } from '../play/attack';
import { armourAgainst, choices } from '../play/damage';
import { gearFightRules, moves } from '../play/rules';
import { harmChances, marginsOf } from '../play/odds';
import { defenceTest } from '../play/rolls';
import { actionsLeft, isDestroyed, METRES_PER_HEX, modesOf } from '../play/state';
import type { GearFight, GearInPlay, Gears } from '../play/state';
import type { Gear } from '../schema';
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

/** One Gear's view of the other. */
interface Sighting {
  machine: GearInPlay;
  target: GearInPlay;
  metres: number;
  facing: Facing;
}

/** The shot that promises most harm, if any can do harm. Of equals it is the first and shortest. */
function bestShot(fight: GearFight, { machine, target, metres, facing }: Sighting) {
  const defence = defenceTest(target, facing);
  let [best, most]: [Shot | undefined, number] = [undefined, 0];
  for (const { id: means, row } of meansOf(machine.design)) {
    const single = shotOf(machine.design, { means, burst: 0, metres, cover: 0, facing });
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
      if (worth > most) [best, most] = [shot, worth];
    }
  }
  return best;
}

/**
 * Spends its actions on its best shots, and returns the cause of death if one kills. The target
 * absorbs every hit that it can.
 */
function shootAt(fight: GearFight, sighting: Sighting, step: () => Table): string | undefined {
  const { machine, target, metres, facing } = sighting;
  while (actionsLeft(machine.state) > 0) {
    const shot = bestShot(fight, sighting);
    if (!shot) break;
    const aim = { means: shot.id, burst: shot.burst, metres, cover: 0, facing };
    moves.fire.make(fight, { machine: machine.id, target: target.id, ...aim }, step());
    while (target.state.pending) {
      moves.choose.make(fight, { machine: target.id, perk: choices(target).perks[0] }, step());
    }
    if (!isDestroyed(target)) continue;
    return target.state.overkill ? `Overkill by ${shot.row.name}` : 'armour worn away';
  }
  return undefined;
}

/** Two Gears keep their range, in metres, and their speeds, on clear ground. Neither evades. */
export function gearDuel(
  { duellists, range: metres, approach }: Duel<Gears, Speed>,
  step: () => Table,
): Ending {
  const fight: GearFight = newFight(gearFightRules, duellists);
  const [first, second] = fight.machines as [GearInPlay, GearInPlay];
  const sighting = (machine: GearInPlay, facing: Facing): Sighting => ({
    machine,
    target: machine === first ? second : first,
    metres,
    facing,
  });
  const shown = approach === 'circling' ? FACINGS : (['front'] as const);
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
      const cause = shootAt(fight, sighting(machine, HEX_SIDES[side] ?? 'front'), step);
      if (cause) return { winner: machine === first ? 0 : 1, turns, cause };
    }
    const goesOn = fight.machines.some(
      (machine) =>
        machine.state.actionsUsed > 0 ||
        shown.some((facing) => bestShot(fight, sighting(machine, facing))),
    );
    if (!goesOn) return { turns, cause: 'neither can harm the other' };
    if (turns === LONGEST_DUEL) return { turns, cause: `both stand after ${LONGEST_DUEL} turns` };
  }
}
