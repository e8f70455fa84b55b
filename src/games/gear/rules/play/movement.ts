import { counted, figure } from '@/core/format';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { speedAt } from '../speed';
import { PACE_NAMES } from '../terms';
import { takeDamage } from './damage';
import { roughGroundTest } from './rolls';
import { marginText, passes, rollTest } from './skill';
import { freeActions, playLimits, worsened, type GearInPlay, type GearState } from './state';

export function spendAction(state: GearState): void {
  if (state.actionsLost)
    throw new Refusal('The fall has cost this turn’s actions. Start the next turn.');
  if (state.evading) throw new Refusal('A Gear that is evading can do nothing else this turn.');
  if (state.actionsUsed >= state.actions) {
    throw new Refusal('No action is left. Declare another, at −1 to all, or start the next turn.');
  }
  state.actionsUsed += 1;
}

/** Why rough ground calls for no test just now, if it does not. */
export function noRoughGroundTest({ design, state }: GearInPlay): string | undefined {
  if (state.fallen) return 'It has fallen, and must spend an action to get up.';
  if (state.mode === 'walker' || design.topSpeed.ground === 0) {
    return 'On foot, rough ground needs no test. On the SMS it does.';
  }
  return state.pace === 'still' ? 'Standing still, it crosses no ground.' : undefined;
}

export function crossRoughGround(machine: GearInPlay, table: Table): void {
  const { design, state } = machine;
  const reason = noRoughGroundTest(machine);
  if (reason) throw new Refusal(reason);
  const { hexes, threshold, fallDamage } = speedAt(design, 'ground', state.pace);
  table.say(`Rough ground at ${PACE_NAMES[state.pace]} speed, ${counted(hexes, 'hex', 'hexes')}`);
  const result = rollTest(roughGroundTest(machine), table);
  if (result.fumble) {
    Object.assign(state, { fallen: true, actionsLost: true, evading: false, pace: 'still' });
    table.say(
      `The Gear falls and loses this turn’s actions. Size ${design.size} × (Threshold ${threshold} − 1) is ${figure(fallDamage)} damage.`,
    );
    takeDamage(machine, fallDamage, { qualities: [] }, table);
  } else if (passes(result, threshold)) {
    table.say(`${marginText(result, threshold)}. It keeps its footing.`);
  } else {
    state.stumble = worsened(state.stumble, threshold - result.total);
    table.say(
      `${marginText(result, threshold)}. It stumbles: ${figure(state.stumble)} on every roll this turn.`,
    );
  }
}

export function getUp({ state }: GearInPlay, { say }: Table): void {
  if (!state.fallen) throw new Refusal('The Gear is on its feet already.');
  spendAction(state);
  state.fallen = false;
  say('The pilot spends an action to get up.');
}

export function nextTurn({ design, state }: GearInPlay, { say }: Table): void {
  state.turn = Math.min(playLimits.turn.max, state.turn + 1);
  say(`Turn ${state.turn}`);
  if (state.stumble < 0) say('The stumble is over.');
  if (state.fallen) say('The Gear is still down. Getting up takes an action.');
  Object.assign(state, { actionsUsed: 0, actionsLost: false, evading: false, stumble: 0 });
  state.actions = freeActions(design);
}
