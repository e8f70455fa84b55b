import { floorTo } from '@/core/numbers';
import { FACINGS, type Facing } from '@/games/car-wars/design/terms';
import {
  newHit,
  strikeBody,
  type DueRoll,
  type Play,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { ignite } from '@/games/car-wars/fight/damage/burning';
import { damagePart } from '@/games/car-wars/fight/damage/damage';
import { afterHit, wearFeet } from '@/games/car-wars/fight/damage/hits';
import { chooseWay, comeOutOfSpin } from '@/games/car-wars/fight/map/slides';
import { aimText, controlRolls, slow, spoilAim } from '@/games/car-wars/fight/movement/handling';
import { crashComing, startCrash } from '@/games/car-wars/fight/movement/skids';
import { happensOn, inches, ONE_DIE, pickOne, rollPoints } from '@/games/car-wars/fight/rolls';
import type { Due, Trouble } from '@/games/car-wars/fight/state';
import {
  bandOf,
  controlEntry,
  damageModifier,
  ramDamage,
  WORST_STATUS,
} from '@/games/car-wars/fight/tables';
import { CRASH_TABLE_1, CRASH_TABLE_2 } from './tables';

const SLOWS = { tumbling: 20, scraping: 30 };

/** The sides as they come down in a roll, if the right leads. */
const ROLLS_ON: readonly Facing[] = ['underbody', 'right', 'top', 'left'];

/** On a map, the side that leads comes down first. */
function nextDown({ state: { fallen = 'underbody', slide, reverse } }: Unit): Facing {
  const step = slide?.way === (reverse ? -1 : 1) ? -1 : 1;
  return ROLLS_ON.at((ROLLS_ON.indexOf(fallen) + step) % ROLLS_ON.length) as Facing;
}

function land(play: Play, unit: Unit, side: Facing, points: number): void {
  const hit = newHit(play, unit, 'collision', side);
  strikeBody(hit, points);
  afterHit(hit);
}

/** One move of a roll. A cycle stays down. */
function tumble(play: Play, unit: Unit): void {
  const { anatomy, state, label } = unit;
  if (crashComing(unit)?.lasts !== 'roll') return;
  const side = anatomy.slight ? 'left' : nextDown(unit);
  state.fallen = side;
  play.say(() => `${label} comes down on its ${side === 'underbody' ? 'wheels' : side}.`);
  if (side !== 'underbody')
    return land(play, unit, side, rollPoints(play, ONE_DIE, 'Rolling damage'));
  wearFeet(play, unit, ONE_DIE);
  delete state.fallen;
}

function vault(play: Play, unit: Unit): void {
  const { anatomy, state } = unit;
  const length = play.total(1, 6, 'Inches vaulted');
  state.forced = { ...state.forced, vault: length };
  play.verdict(() => `It flies ${inches(length)}.`);
  const leading = anatomy.feet.filter(({ id }) => id.includes(state.reverse ? 'back' : 'front'));
  wearFeet(play, unit, { dice: 3, bonus: 0 }, leading);
  const rolled = rollPoints(play, ramDamage(state.speed), 'Landing damage');
  const side = pickOne(play, 'Which side lands?', FACINGS, String) as Facing;
  land(play, unit, side, floorTo(1, rolled * damageModifier(anatomy.figures.weight)));
  const jolt = newHit(play, unit, 'collision', side);
  for (const person of anatomy.people) damagePart(jolt, person, 1);
  afterHit(jolt);
}

function rollTable1(play: Play, unit: Unit, total: number, trouble: Trouble): void {
  const { state } = unit;
  const row = bandOf(CRASH_TABLE_1, total);
  const rolling = crashComing(unit)?.lasts === 'roll';
  if (trouble.stopping) state.speed = trouble.speed;
  if (!startCrash(play, unit, row)) return;
  if (row.lasts && !rolling) chooseWay(play, unit, row.lasts);
  if (row.lasts === 'spin') {
    state.thisTurn.rolled.push('spin');
    wearFeet(play, unit, ONE_DIE);
  }
  if (row.vaults) vault(play, unit);
  if (row.burns && happensOn(play, 'It catches fire', 6, 4)) ignite(play, unit);
  if (row.lasts !== 'roll') return;
  if (!rolling) tumble(play, unit);
  // No roll to keep control matters now.
  state.waiting = [];
}

function rollTable2(play: Play, unit: Unit, total: number, trouble: Trouble): void {
  const row = bandOf(CRASH_TABLE_2, total);
  const side = trouble.away ?? pickOne(play, 'Which way?', ['left', 'right'], String);
  play.verdict(() => `${row.name}: its tail swings ${inches(row.inches)} to the ${side}.`);
  const { forced } = unit.state;
  if (row.degrees > Math.abs(forced?.fishtail ?? 0)) {
    unit.state.forced = { ...forced, fishtail: side === 'left' ? row.degrees : -row.degrees };
  }
  spoilAim(unit, row.aim);
  play.say(() => `${aimText(unit.state.thisTurn.aim)} for the rest of the turn.`);
  if (row.crashes)
    unit.state.waiting.unshift({ roll: 'crash', trouble: { ...trouble, cause: 'manoeuvre' } });
}

const spinEntry = ({ state }: Unit) => controlEntry(state.speed, WORST_STATUS);

const WHEELED_ROLLS: Record<string, DueRoll> = {
  ...controlRolls(
    ({ cause }) => `Crash Table ${cause === 'manoeuvre' ? 1 : 2}`,
    (play, unit, total, trouble) =>
      (trouble.cause === 'manoeuvre' ? rollTable1 : rollTable2)(play, unit, total, trouble),
  ),
  spin: {
    title: () => 'Ending the spin',
    why: (_combat, unit) => `Needs ${spinEntry(unit)} or more on 1d, once a turn.`,
    make(play, unit) {
      const needed = Number(spinEntry(unit));
      const ends = play.total(1, 6, `Control, needing ${needed}`) >= needed;
      play.verdict(ends ? 'The spin ends.' : 'It spins on.');
      if (!ends) return;
      delete unit.state.crash;
      comeOutOfSpin(play, unit);
    },
    patient: true,
  },
};

function spinRolls(unit: Unit): Due[] {
  const spinning = crashComing(unit)?.lasts === 'spin' && typeof spinEntry(unit) === 'number';
  return spinning && !unit.state.thisTurn.rolled.includes('spin') ? [{ roll: 'spin' }] : [];
}

/** Sends it to the first table, in place of any other roll. */
export function crashAtOnce({ state }: Unit, why: Pick<Trouble, 'difficulty' | 'bonus'>): void {
  const { speed, status, fallen } = state;
  if (speed === 0 || fallen) return;
  state.waiting = [{ roll: 'crash', trouble: { cause: 'manoeuvre', speed, status, ...why } }];
}

function drag(_play: Play, unit: Unit): void {
  slow(unit, crashComing(unit)?.lasts || unit.state.fallen ? SLOWS.tumbling : SLOWS.scraping);
}

export const CRASH_RULES = {
  crashTable: CRASH_TABLE_1,
  rolls: WHEELED_ROLLS,
  standingRolls: spinRolls,
  tumble,
  drag,
};
