import { fighter } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { aimAt, ELSEWHERE, targetId } from '@/core/fight/targets';
import { counted, figure, joined, listed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import {
  ciwsModifiers,
  isShielded,
  layersAfterHavoc,
  missileModifiers,
  NO_TILT,
  tiltOn,
  traitOf,
  type Defences,
  type Engagement,
} from '../engagement';
import { ECM, HAVOC, LAYER_NAMES } from '../terms';
import { traitResultText, rollDamage, rollTrait } from '../traits';
import { inKillingLine, killingLine, lettersText, type Warhead } from '../warheads';
import { act, byCrew, crewModifiers, multiAction, whyNoHand, type CrewHand } from './crew';
import { hitHull, takeHarm, tellOfWreck, woundsText } from './damage';
import { canAttack, eachSalvo, leaveMissiles, salvoOf, whyNotSalvo } from './salvos';
import {
  byWalker,
  isWrecked,
  type WalkerFighter,
  type MissileWalkers,
  type Strike,
  type WalkerFight,
  type WalkerMove,
} from './state';
import { joker } from './turn';

/** Of a walker in the fight or, with none, of the target whose figures its attacker has typed. */
export function defencesOf(
  own: WalkerFighter,
  target: WalkerFighter | undefined,
  inSight: boolean,
): Defences {
  const { ciws, screen, layers } = target?.state ?? own.state.typed;
  const { toughness, armour } = target?.design.hull ?? own.state.typed;
  const draw = target?.design.draws.ciws ?? 0;
  const powered = target && draw > 0 ? Math.floor(target.state.charge / draw) : Infinity;
  const rolls = inSight ? Math.min(ciws.mounts * ciws.actions, powered) : 0;
  const tilt = target ? { each: target.state.ciws.tilt, held: target.state.tilt } : NO_TILT;
  const vulnerable = Boolean(target?.state.vulnerable);
  return { toughness, armour, screen, layers, vulnerable, ciws: { ...ciws, rolls, tilt } };
}

/** An engagement with the walkers at its ends, of which one may be outside the fight. */
interface Engaged extends Engagement {
  firer?: WalkerFighter;
  target?: WalkerFighter;
  /** The firer or else the target. Its design gives the warheads their figures. */
  own: WalkerFighter;
}

/** The missiles still to strike, against the target as it stands now. */
export function engagementOf(fight: WalkerFight, strike: Strike, inSight = false): Engaged {
  const { missiles, trait, modifiers, tilt } = strike;
  const own = fighter(fight, strike.attacker ?? strike.target ?? '');
  const firer = strike.attacker ? own : undefined;
  const target = strike.target ? fighter(fight, strike.target) : undefined;
  const bonus = firer ? joker(firer.state)[1] : 0;
  const line = killingLine(own.design, missiles).map(({ damage, ...warhead }) => ({
    ...warhead,
    damage: damage && { ...damage, bonus: damage.bonus + bonus },
  }));
  const attacker = { trait, modifiers, tilt: { each: tilt, held: firer?.state.tilt ?? 0 } };
  const defences = defencesOf(own, target, inSight);
  return { firer, target, own, line, attacker, defences, conditions: fight.shared.conditions };
}

/** The CIWS fires, at its walker's expense. Returns the letters of the missiles that are left. */
function fireCiws(engaged: Engaged, table: Table): string {
  const { target } = engaged;
  const { die, rolls, tilt } = engaged.defences.ciws;
  const line = [...engaged.line];
  let roll = 0;
  for (; roll < rolls && line.length > 0; roll++) {
    const shot = rollTrait(table, 'CIWS', { die, wildCard: false }, ciwsModifiers(engaged, roll));
    const killed = line.splice(0, shot.successes).map(({ name }) => name);
    table.say(`CIWS: ${shot.working}.${killed.length > 0 ? ` It kills ${listed(killed)}.` : ''}`);
    if (target) target.state.tilt -= tiltOn(tilt, roll);
  }
  const power = roll * (target?.design.draws.ciws ?? 0);
  if (roll === 0) table.say('No CIWS fires.');
  if (target && power > 0) {
    target.state.charge -= power;
    table.say(`The CIWS drew ${figure(power)} power, which leaves ${figure(target.state.charge)}.`);
  }
  return line.map(({ letter }) => letter).join('');
}

function frontOf({ line: [front] }: Engagement): Warhead {
  if (!front) throw new Error('A strike ends with its last missile.');
  return front;
}

/** "Havoc: a failure", while the front missile's roll can still be changed. */
export function frontText(fight: WalkerFight, strike: Strike): string {
  const { name } = frontOf(engagementOf(fight, strike));
  return joined(': ', [name, strike.rolled && traitResultText(strike.rolled)]);
}

function rollFront(engaged: Engaged, table: Table): Required<Strike>['rolled'] {
  const { firer, attacker, defences } = engaged;
  const { name } = frontOf(engaged);
  const modifiers = missileModifiers(engaged, 0, defences.layers);
  const { working, ...result } = rollTrait(table, name, attacker.trait, modifiers);
  if (firer) firer.state.tilt -= tiltOn(attacker.tilt, 0);
  table.say(`${name}: ${working}.`);
  return { ...result, modifier: modifierTotal(modifiers) };
}

/** Returns what the front missile did. */
function landFront(engaged: Engaged, strike: Strike, successes: number, table: Table): string {
  const { target, own, defences } = engaged;
  const { letter, name, effect, damage, ap = 0 } = frontOf(engaged);
  if (letter === ECM && successes === 0) return `${name} comes down, and can be salvaged.`;
  if (successes === 0) return `${name} misses.`;
  if (letter === ECM) return 'ECM strikes, and leaves nothing to salvage.';
  if (letter === HAVOC) {
    const left = layersAfterHavoc(engaged, defences.layers, successes > 1);
    (target?.state ?? own.state.typed).layers = left;
    const shattered = counted(defences.layers - left, LAYER_NAMES[defences.screen]);
    return defences.layers > 0 ? `Havoc shatters ${shattered}.` : 'Havoc finds no layer.';
  }
  if (!damage) return joined(' ', [`${name} hits, for the referee to judge.`, effect]);
  if (isShielded(defences, defences.layers)) return `The shields stop ${name}.`;

  const harm = hitHull(defences, rollDamage(table, `${name} damage`, damage, successes > 1), ap);
  strike.through++;
  strike.wounds += harm.wounds;
  if (target) table.dealtBy(strike.attacker, () => takeHarm(target, harm));
  else own.state.typed.wounds += harm.wounds;
  return `${name} reaches the hull for ${harm.working}`;
}

/** Goes on down the line. One by one, it stops at each new Battle roll, before that takes effect. */
function strikeDownLine(fight: WalkerFight, strike: Strike, oneByOne: boolean, table: Table): void {
  let engaged = engagementOf(fight, strike);
  const { target } = engaged;
  while (strike.missiles !== '' && !(target && isWrecked(target))) {
    if (!strike.rolled) {
      strike.rolled = rollFront(engaged, table);
      if (oneByOne) return table.verdict(`${frontText(fight, strike)}.`);
    }
    const outcome = landFront(engaged, strike, strike.rolled.successes, table);
    strike.missiles = strike.missiles.slice(1);
    delete strike.rolled;
    (oneByOne && strike.missiles !== '' ? table.verdict : table.say)(outcome);
    engaged = engagementOf(fight, strike);
  }

  delete fight.shared.strike;
  const { layers, screen } = engaged.defences;
  const hit = `Hit: ${counted(strike.through, 'warhead')} through, ${woundsText(strike.wounds)}.`;
  table.verdict(strike.through > 0 ? hit : 'No damage gets through.');
  if (target && isWrecked(target)) tellOfWreck(target, table);
  else table.verdict(`${counted(layers, LAYER_NAMES[screen])} left.`);
}

interface Approach {
  /** Whether the target's CIWS has line of sight. */
  inSight: boolean;
  oneByOne?: boolean;
}

/** The CIWS fires first, then each missile that is left attacks, from the front of the line. */
function beginStrike(fight: WalkerFight, strike: Strike, approach: Approach, table: Table): void {
  table.firesAt(strike.attacker, strike.target);
  strike.missiles = fireCiws(engagementOf(fight, strike, approach.inSight), table);
  if (strike.missiles === '') return table.verdict('The CIWS kills the whole salvo.');
  fight.shared.strike = strike;
  strikeDownLine(fight, strike, approach.oneByOne ?? false, table);
}

/** Some missiles, as one of the crew sends them. */
export function strikeBy(
  hand: CrewHand,
  target: WalkerFighter | undefined,
  missiles: string,
): Strike {
  const modifiers = [multiAction(hand), ...crewModifiers(hand)];
  return {
    attacker: hand.machine.id,
    ...(target && { target: target.id }),
    crew: hand.member?.key,
    missiles: inKillingLine(missiles),
    trait: traitOf(hand.member, 'battle'),
    modifiers: modifiers.filter(([, amount]) => amount !== 0).map((modifier) => [...modifier]),
    tilt: hand.tilt,
    through: 0,
    wounds: 0,
  };
}

/** What the one who rolls for the salvo has to spend. A Critical Failure cannot be rerolled. */
export function benniesFor(fight: WalkerFight, strike: Strike): number {
  const { bennies } = engagementOf(fight, strike).own.state;
  return strike.rolled?.critical ? 0 : (bennies[strike.crew ?? ''] ?? 0);
}

export const strikeMoves = {
  /** `target` is a walker's id, or `ELSEWHERE`. */
  attack: byCrew<Approach & { salvo: number; target: string }>('attack', {
    list({ target: dialled, inSight, oneByOne }, machine, fight) {
      const target = targetId(fight, machine, dialled, isWrecked);
      return eachSalvo(machine, canAttack).map((own) => ({ ...own, target, inSight, oneByOne }));
    },
    whyNot(hand, args, fight) {
      const { toughness, armour } = hand.machine.state.typed;
      if (args.target === ELSEWHERE && armour >= toughness) {
        return 'Toughness includes armour, so the target’s armour must be less.';
      }
      const { fault } = aimAt(fight, args.target, isWrecked);
      return whyNotSalvo(salvoOf(hand.machine, args), canAttack) ?? fault ?? whyNoHand(hand);
    },
    make(hand, args, table, fight) {
      const salvo = salvoOf(hand.machine, args);
      const { target } = aimAt(fight, args.target, isWrecked);
      const strike = strikeBy(hand, target, salvo.missiles);
      const whom = target?.label ?? 'a target elsewhere';
      act(fight, hand, `attacks ${whom} with ${salvo.name}: ${lettersText(salvo.missiles)}`, table);
      leaveMissiles(hand.machine, salvo, '');
      beginStrike(fight, strike, args, table);
    },
  }),

  /** A salvo from outside the fight. Its warheads are taken to have this design's figures. */
  defend: byWalker<MissileWalkers['dials']['incoming']>({
    list: ({ incoming }) => [incoming],
    whyNot: (_machine, args) => (args.missiles ? undefined : 'Enter the incoming warheads first.'),
    make({ id, label }, { missiles, trait, modifier, inSight }, table, fight) {
      table.say(`A salvo attacks ${label}: ${lettersText(missiles)}`);
      const modifiers: Strike['modifiers'] = [['modifier', modifier]];
      const strike = { target: id, missiles, trait, modifiers, tilt: 0, through: 0, wounds: 0 };
      beginStrike(fight, strike, { inSight }, table);
    },
  }),

  /** Lets the front missile's roll stand, and rolls for the next or for all the rest. */
  strikeOn: {
    list: ({ shared }) => (shared.strike ? [{ oneByOne: true }, { oneByOne: false }] : []),
    whyNot: ({ shared }) => (shared.strike ? undefined : 'No salvo is striking.'),
    make(fight, { oneByOne }, table) {
      const strike = fight.shared.strike as Strike;
      const { own, target } = engagementOf(fight, strike);
      table.say(`${own.label}’s salvo strikes ${target?.label ?? 'its target'}`);
      strikeDownLine(fight, strike, oneByOne, table);
    },
  } as WalkerMove<{ oneByOne: boolean }>,

  /** The better roll stands, unless the new one is a Critical Failure. */
  spendBenny: {
    list: ({ shared }) => (shared.strike ? [{}] : []),
    whyNot(fight) {
      const { strike } = fight.shared;
      if (strike?.rolled?.critical) return 'A Critical Failure cannot be rerolled.';
      if (!strike?.rolled || benniesFor(fight, strike) === 0) return 'There is no Benny to spend.';
    },
    make(fight, _args, table) {
      const strike = fight.shared.strike as Required<Strike>;
      const { crew, rolled, trait } = strike;
      const engaged = engagementOf(fight, strike);
      const { name } = frontOf(engaged);
      engaged.own.state.bennies[crew] = benniesFor(fight, strike) - 1;
      table.say(`${engaged.own.label} spends a Benny on ${name}`);
      const { working, ...again } = rollTrait(table, name, trait, [['as before', rolled.modifier]]);
      table.say(`${name}: ${working}.`);
      if (again.critical || again.successes > rolled.successes) Object.assign(rolled, again);
      table.verdict(`${frontText(fight, strike)}.`);
    },
  } as WalkerMove,
};
