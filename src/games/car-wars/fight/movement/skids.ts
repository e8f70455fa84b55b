import { capitalised, joined, mph } from '@/core/format';
import type { Play, Unit } from '../combat';
import { wearFeet } from '../damage/hits';
import { inches } from '../rolls';
import { manoeuvreName, type CrashRow, type Skid } from '../tables';
import { aimText, slow, spoilAim } from './handling';

/** Takes a skid's toll, less whatever a milder one that it replaces has already taken. */
export function takeSkid(play: Play, unit: Unit, skid: Omit<Skid, 'inches'>, paid?: Skid): void {
  const { state } = unit;
  spoilAim(unit, skid.aim);
  play.say(() => `${aimText(state.thisTurn.aim)} for the rest of the turn.`);
  wearFeet(play, unit, { dice: 0, bonus: skid.wear - (paid?.wear ?? 0) });
  const slows = skid.slows - (paid?.slows ?? 0);
  if (slows <= 0) return;
  slow(unit, slows);
  play.say(() => `Its speed falls to ${mph(state.speed)}.`);
}

/** The result that its next move must show. */
export function crashComing({ anatomy, state }: Unit): CrashRow | undefined {
  return state.crash && anatomy.crashTable[state.crash.row];
}

/** Of results that overlap, only the worst counts. Returns whether this one does. */
export function startCrash(play: Play, unit: Unit, result: CrashRow): boolean {
  const { state, anatomy } = unit;
  const row = anatomy.crashTable.indexOf(result);
  const coming = crashComing(unit);
  const paid = state.crash?.suffered || coming?.lasts ? coming : undefined;
  if (paid && row <= anatomy.crashTable.indexOf(paid)) {
    spoilAim(unit, result.aim);
    play.verdict(() => `${result.name}: no worse than what it already faces, so it adds nothing.`);
    return false;
  }
  state.crash = { row, suffered: true };
  play.verdict(() => `${result.name}.`);
  play.say(result.text);
  takeSkid(play, unit, result, paid);
  return true;
}

/** Any fishtail, vault or controlled skid that was left for its next move. */
export function owedToThisMove({ state }: Unit): void {
  if (state.forced) state.thisPhase.forced = { ...state.thisPhase.forced, ...state.forced };
  delete state.forced;
}

/** Whatever has befallen it since its last move falls due in this one. */
export function beginMove(play: Play, unit: Unit): void {
  const { state, label } = unit;
  owedToThisMove(unit);
  const [crash, result] = [state.crash, crashComing(unit)];
  if (!crash || !result) return;
  state.thisPhase.crash = crash.row;
  play.say(() => `${label}, on this move: ${result.name.toLowerCase()}.`);
  if (result.lasts) {
    spoilAim(unit, result.aim);
    if (!crash.suffered) unit.anatomy.tumble?.(play, unit);
    crash.suffered = false;
    return;
  }
  if (result.then === undefined) delete state.crash;
  else state.crash = { row: result.then, suffered: false };
  if (!crash.suffered) takeSkid(play, unit, result);
}

/** What this phase's move must show, in words. */
export function forcedText({ anatomy, state: { thisPhase } }: Unit): string {
  const { skid, fishtail, vault, stop } = thisPhase.forced ?? {};
  return capitalised(
    joined(', ', [
      anatomy.crashTable[thisPhase.crash ?? -1]?.name,
      stop && `finishing its ${manoeuvreName({ type: stop })}`,
      vault !== undefined && `flying ${inches(vault)}`,
      skid !== undefined && `skidding ${inches(skid)}`,
      fishtail !== undefined &&
        `fishtail ${Math.abs(fishtail)}° ${fishtail > 0 ? 'left' : 'right'}`,
    ]),
  );
}
