import { mph } from '@/core/format';
import type { Arc } from '@/games/car-wars/design/firepower';
import { isEnd, type Facing } from '@/games/car-wars/design/terms';
import type { Component } from '@/games/car-wars/fight/anatomy/components';
import type { HullParts } from '@/games/car-wars/fight/anatomy/parts';
import {
  newHit,
  strikeBody,
  type DueRoll,
  type Hit,
  type KindRules,
  type Play,
  type TargetPart,
  type Unit,
} from '@/games/car-wars/fight/combat';
import { firingDp, isDestroyed } from '@/games/car-wars/fight/crew';
import { byItself, damagePart, sizeFrom, strikePart } from '@/games/car-wars/fight/damage/damage';
import { afterHit, wearFeet } from '@/games/car-wars/fight/damage/hits';
import { fallOver } from '@/games/car-wars/fight/map/slides';
import { controlRolls, hazard, slow } from '@/games/car-wars/fight/movement/handling';
import { startCrash } from '@/games/car-wars/fight/movement/skids';
import { ONE_DIE, pickOne, rollPoints, working } from '@/games/car-wars/fight/rolls';
import { leftOf, type Due } from '@/games/car-wars/fight/state';
import { bandOf } from '@/games/car-wars/fight/tables';
import { LEGS, type Leg } from '../schema';
import {
  BUCKLE_DICE,
  buckleRow,
  WALKER_CONTROL_TABLE,
  type BuckleDice,
  type TargetingRow,
} from './tables';

export const SLIDE_SLOWS = 20;

/** Few enough dice for a hand, and names for a prompt. */
const HANDFUL = 6;
const MOST_HANDFULS = 10;

/** Under its armour, a leg's own DP stops damage as metal does. */
export function legOf({ armour }: HullParts, { id, name }: Leg, full: number): Component {
  const covers = [...(armour[id] ?? []), { id, name: `${name} DP`, full, metal: true }];
  return { id, name, full, kind: 'foot', place: id, covers };
}

export function legPart(leg: Component, row: TargetingRow): TargetPart {
  return {
    ...byItself(leg),
    modifier: sizeFrom(row),
    vital: 1,
    strike(hit, points) {
      const { state } = hit.unit;
      state.thisPhase.had[leg.id] ??= leftOf(state, leg);
      strikePart(hit, leg, points);
    },
  };
}

export function destroyedLegs({ anatomy, state }: Unit): Component[] {
  return anatomy.feet.filter((leg) => leftOf(state, leg) === 0);
}

export function randomLeg(play: Play, { anatomy }: Unit, question: string): Component {
  return pickOne(play, question, anatomy.feet, ({ name }) => name.toLowerCase()) as Component;
}

/** While it stands, only the legs can be hit: one from a side, both from the front or back. */
function takesRam(hit: Hit, points: number): boolean {
  const { play, unit } = hit;
  if (unit.state.fallen) return false;
  const legs = unit.anatomy.feet.filter(({ id }) => isEnd(hit.from) || id === `${hit.from}Leg`);
  const odd = points % legs.length > 0 && randomLeg(play, unit, 'Which leg takes the odd point?');
  for (const leg of legs) {
    strikePart(hit, leg, Math.floor(points / legs.length) + Number(leg === odd));
  }
  return true;
}

/** A fall that follows from this phase's gunfire is simultaneous with the walker's own. */
function wasShotDown({ anatomy, state }: Unit): boolean {
  return anatomy.feet.some(({ id }) => id in state.thisPhase.had);
}

/**
 * It falls the way that it was going or, standing, away from its good leg. A leg taken from the
 * side gives both at once.
 */
function topple(play: Play, unit: Unit, failed: readonly Component[], fromSide = false): void {
  const { anatomy, state } = unit;
  const onwards = state.reverse ? 'backwards' : 'forwards';
  let side: Arc = state.reverse ? 'back' : 'front';
  let direction: string = onwards;
  if (state.speed === 0 || (fromSide && failed.length === 1)) {
    const leg = failed.length === 1 ? failed[0] : randomLeg(play, unit, 'Which leg goes first?');
    side = leg?.id === 'leftLeg' ? 'left' : 'right';
    direction = state.speed > 0 ? `${onwards} and 45° to the ${side}` : `to the ${side}`;
  }
  state.fallen = side;
  fallOver(play, unit, isEnd(side) ? undefined : side);
  // No roll to stay on its feet matters now.
  state.waiting = [{ roll: 'fall' }];
  delete state.crash;
  play.verdict('It topples.');
  play.say(() => `It topples ${direction} and lands on its ${side}. Only a crane can raise it.`);
  for (const { id, name, pod, position } of anatomy.hulls[0].mounts) {
    if (!pod || position !== side || state.gone.includes(id)) continue;
    state.gone.push(id);
    if (wasShotDown(unit)) state.thisPhase.had[id] = 1;
    play.verdict(() => `The ${name} is torn off.`);
  }
}

function toppleIfLegless(play: Play, unit: Unit, from?: Facing): void {
  if (unit.state.fallen) return;
  const destroyed = destroyedLegs(unit);
  if (destroyed.length === 0) return;
  for (const { name } of destroyed) play.say(() => `The ${name.toLowerCase()} is destroyed.`);
  topple(play, unit, destroyed, from === 'left' || from === 'right');
}

function shake(hit: Hit): void {
  const { play, unit } = hit;
  const inside = unit.anatomy.hulls[0].enclosed.filter((part) => !isDestroyed(unit.state, part));
  const size = Math.max(HANDFUL, Math.ceil(inside.length / MOST_HANDFULS));
  const few = size === HANDFUL;
  hit.hushed = !few;
  if (inside.length > 0) play.say('Each part inside takes 1 on a 1 or 2.');
  for (let first = 0; first < inside.length; first += size) {
    const parts = inside.slice(first, first + size);
    const names = few ? parts.map(({ name }) => name).join(', ') : 'the parts inside';
    const faces = play.roll(parts.length, 6, `One each for ${names}`);
    for (const [index, part] of parts.entries()) {
      if ((faces[index] as number) <= 2) damagePart(hit, part, 1);
    }
  }
}

function scrape(play: Play, unit: Unit, purpose: string): Hit {
  const hit = newHit(play, unit, 'collision', unit.state.fallen ?? 'front');
  hit.simultaneous = wasShotDown(unit);
  const points = rollPoints(play, ONE_DIE, purpose);
  play.verdict(() => `${unit.label} takes ${points} to the ${hit.from}.`);
  strikeBody(hit, points);
  return hit;
}

function fall(play: Play, unit: Unit): void {
  const { speed } = unit.state;
  const hit = scrape(play, unit, 'Fall damage');
  shake(hit);
  afterHit(hit);
  if (speed > 0) play.say(() => `It slides on at ${mph(speed)}, and scrapes as each turn ends.`);
}

function slide(play: Play, unit: Unit): void {
  afterHit(scrape(play, unit, 'Scraping damage'));
  slow(unit, SLIDE_SLOWS);
}

/** The speed above which a weakened leg rolls each turn. A sound leg has none. */
function safeSpeed({ anatomy }: Unit, leg: Component, dp: number): number {
  const lost = 1 - dp / leg.full;
  if (lost < 1 / 2) return Infinity;
  return anatomy.figures.topSpeed * (lost >= 3 / 4 ? 1 / 2 : 3 / 4);
}

/** After a skid no leg is named, and one is picked if the result needs it. */
export function rollBuckle(play: Play, unit: Unit, dice: BuckleDice, named?: Component): void {
  const { count, sides, bonus } = BUCKLE_DICE[dice];
  const rolled = play.total(count, sides, 'Leg Buckle Table');
  const row = buckleRow(rolled + bonus);
  play.say(() => `Leg Buckle Table: ${working(rolled, [['', bonus]])}.`);
  play.verdict(row.text);

  if (row.topples || row.damage) {
    const leg = named ?? randomLeg(play, unit, 'Which leg?');
    if (row.snaps) unit.state.left[leg.id] = 0;
    if (row.topples) return topple(play, unit, [leg]);
    const damage = row.damage === '1d6' ? ONE_DIE : { dice: 0, bonus: row.damage ?? 0 };
    wearFeet(play, unit, damage, [leg]);
  }
  if (row.hazard) hazard(play, unit, 'Buckling', row.hazard);
}

function rollCrash(play: Play, unit: Unit, total: number): void {
  const { state } = unit;
  const row = bandOf(WALKER_CONTROL_TABLE, total);
  if (!startCrash(play, unit, row) || state.fallen) return;
  if (row.topples) topple(play, unit, destroyedLegs(unit));
  if (row.buckle) state.waiting.unshift({ roll: `buckle ${row.buckle}` });
}

const SKID_BUCKLES = (Object.keys(BUCKLE_DICE) as BuckleDice[]).map((dice): [string, DueRoll] => [
  `buckle ${dice}`,
  {
    title: () => 'Leg Buckle Table',
    why: () => `Roll ${dice} for the skid.`,
    make: (play, unit) => rollBuckle(play, unit, dice),
  },
]);

/** Slowing down before it moves avoids it. */
function strainRoll(name: string, index: number): DueRoll {
  const legIn = ({ anatomy }: Unit) => anatomy.feet[index] as Component;
  return {
    title: () => `${name} buckle roll`,
    why(_combat, unit) {
      const safe = safeSpeed(unit, legIn(unit), leftOf(unit.state, legIn(unit)));
      return unit.state.speed > safe
        ? `This weak, it rolls 2d6 in each turn above ${mph(safe)}.`
        : 'It has moved too fast for a weak leg this turn, so it rolls 2d6.';
    },
    make: (play, unit) => rollBuckle(play, unit, '2d6', legIn(unit)),
    patient: true,
  };
}

const WALKER_ROLLS: Record<string, DueRoll> = {
  ...controlRolls(() => 'Walker Control Table', rollCrash),
  fall: {
    title: () => 'Fall damage',
    why: (_combat, { state }) => `1d to the ${state.fallen}, then a die for each part inside.`,
    make: fall,
  },
  collapse: {
    title: () => 'Toppling',
    why: () => 'A leg has no DP left, so the walker falls.',
    make: (play, unit) => toppleIfLegless(play, unit),
    whyNotWaive: 'To keep it standing, give the leg some DP.',
  },
  ...Object.fromEntries(SKID_BUCKLES),
  ...Object.fromEntries(LEGS.map(({ id, name }, at) => [`strain ${id}`, strainRoll(name, at)])),
};

/** The weak legs that its speed calls on to roll, and that have not yet this turn. */
function strainRolls(unit: Unit, dpOf: typeof firingDp): Due[] {
  const { fallen, speed, thisTurn } = unit.state;
  if (fallen || speed <= unit.anatomy.figures.topSpeed / 2) return [];
  return unit.anatomy.feet
    .filter((leg) => speed > safeSpeed(unit, leg, dpOf(unit.state, leg)))
    .map(({ id }) => ({ roll: `strain ${id}` }))
    .filter(({ roll }) => !thisTurn.rolled.includes(roll));
}

/** A leg with no DP brings it down, and one too weak for its speed rolls once a turn. */
function legRolls(unit: Unit): Due[] {
  const { anatomy, state } = unit;
  const collapses = !state.fallen && anatomy.feet.some((leg) => leftOf(state, leg) === 0);
  return collapses ? [{ roll: 'collapse' }] : strainRolls(unit, leftOf);
}

/** Once it has moved too fast on a weak leg, braking comes too late. Moves come before gunfire. */
function oweStrainRolls(unit: Unit): void {
  for (const due of strainRolls(unit, firingDp)) {
    unit.state.thisTurn.rolled.push(due.roll);
    unit.state.waiting.push(due);
  }
}

export const LEG_RULES = {
  crashTable: WALKER_CONTROL_TABLE,
  rolls: WALKER_ROLLS,
  standingRolls: legRolls,
  takesRam,
  wreckedAs: ({ state }) => (state.fallen ? 'toppled' : undefined),
  afterDamage: ({ play, unit, from }) => toppleIfLegless(play, unit, from),
  afterMoving: oweStrainRolls,
  drag: slide,
} satisfies Partial<KindRules>;
