import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted, figure, joined, listed } from '@/core/format';
import { modifierTotal } from '@/core/modifiers';
import { ciwsModifiers, isShielded, layersAfterHavoc, missileModifiers } from '../engagement';
import { NO_TILT, tiltOn, traitOf, type Defences, type Engagement } from '../engagement';
import { ECM, HAVOC, LAYER_NAMES } from '../terms';
import { resultText, rollDamage, rollTrait, type Trait } from '../traits';
import { inKillingLine, killingLine, lettersText, type Warhead } from '../warheads';
import { crewModifiers, handFor, multiAction, spendCrewAction } from './crew';
import type { Hand, Ordered } from './crew';
import { hitHull, takeHarm, tellOfWreck, woundsText } from './damage';
import { leaveMissiles, salvoOf, type BySalvo } from './salvos';
import { isWrecked, type Machine, type Strike, type WalkerFight, type WalkerMove } from './state';
import { joker } from './turn';

function defencesOf({ design, state }: Machine, inSight: boolean): Defences {
  const { mounts, die, actions, tilt } = state.ciws;
  const powered = design.draws.ciws > 0 ? Math.floor(state.charge / design.draws.ciws) : Infinity;
  const rolls = inSight ? Math.min(mounts * actions, powered) : 0;
  return {
    toughness: design.hull.toughness,
    armour: design.hull.armour,
    screen: state.screen,
    layers: state.layers,
    vulnerable: state.vulnerable > 0,
    ciws: { die, rolls, actions, tilt: { each: tilt, held: state.tilt } },
  };
}

/** Of a walker in the fight or, with none, of the target whose figures its attacker has typed. */
export function targetDefences(
  own: Machine,
  target: Machine | undefined,
  inSight: boolean,
): Defences {
  if (target) return defencesOf(target, inSight);
  const { typed } = own.state;
  const { mounts, die, actions } = typed.ciws;
  const rolls = inSight ? mounts * actions : 0;
  return { ...typed, vulnerable: false, ciws: { die, rolls, actions, tilt: NO_TILT } };
}

/** The CIWS fires, at its walker's expense. Returns the letters of the missiles that are left. */
function fireCiws(engagement: Engagement, target: Machine | undefined, table: Table): string {
  const { die, rolls, tilt } = engagement.defences.ciws;
  const line = [...engagement.line];
  let roll = 0;
  for (; roll < rolls && line.length > 0; roll++) {
    const shot = rollTrait(
      table,
      'CIWS',
      { die, wildCard: false },
      ciwsModifiers(engagement, roll),
    );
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

interface Sides {
  attacker?: Machine;
  target?: Machine;
  /** The attacker or else the target. Its design gives the warheads their figures. */
  own: Machine;
}

function sidesOf(fight: WalkerFight, strike: Strike): Sides {
  const [attacker, target] = [strike.attacker, strike.target].map((id) =>
    id === undefined ? undefined : fighter(fight, id),
  );
  const own = attacker ?? target;
  if (!own) throw new Error('A strike has a walker at one end at least.');
  return { attacker, target, own };
}

/** The missiles still to strike, against the target as it stands now. */
export function engagementOf(
  fight: WalkerFight,
  strike: Strike,
  inSight: boolean = false,
): Engagement {
  const { attacker, target, own } = sidesOf(fight, strike);
  const { missiles, trait, modifiers, tilt } = strike;
  const bonus = attacker ? joker(attacker.state)[1] : 0;
  return {
    line: killingLine(own.design, missiles).map(({ damage, ...warhead }) => ({
      ...warhead,
      damage: damage && { ...damage, bonus: damage.bonus + bonus },
    })),
    attacker: { trait, modifiers, tilt: { each: tilt, held: attacker?.state.tilt ?? 0 } },
    defences: targetDefences(own, target, inSight),
    conditions: fight.shared.conditions,
  };
}

function frontOf({ line: [front] }: Engagement): Warhead {
  if (!front) throw new Error('A strike ends with its last missile.');
  return front;
}

/** "Havoc: a failure", while the front missile's roll can still be changed. */
export function frontText(fight: WalkerFight, strike: Strike): string {
  const { name } = frontOf(engagementOf(fight, strike));
  return joined(': ', [name, strike.rolled && resultText(strike.rolled)]);
}

function rollFront(fight: WalkerFight, strike: Strike, table: Table): Required<Strike>['rolled'] {
  const engagement = engagementOf(fight, strike);
  const { attacker } = sidesOf(fight, strike);
  const { name } = frontOf(engagement);
  const modifiers = missileModifiers(engagement, 0, engagement.defences.layers);
  const { working, ...result } = rollTrait(table, name, strike.trait, modifiers);
  if (attacker) attacker.state.tilt -= tiltOn(engagement.attacker.tilt, 0);
  table.say(`${name}: ${working}.`);
  return { ...result, modifier: modifierTotal(modifiers) };
}

/** Returns what the front missile did. */
function landFront(fight: WalkerFight, strike: Strike, successes: number, table: Table): string {
  const engagement = engagementOf(fight, strike);
  const { defences } = engagement;
  const { target, own } = sidesOf(fight, strike);
  const { letter, name, effect, damage, ap = 0 } = frontOf(engagement);
  if (successes === 0)
    return `${name} ${letter === ECM ? 'comes down, and can be salvaged' : 'misses'}.`;
  if (letter === ECM) return 'ECM strikes, and leaves nothing to salvage.';
  if (letter === HAVOC) {
    const left = layersAfterHavoc(engagement, defences.layers, successes > 1);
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

function conclude(fight: WalkerFight, strike: Strike, table: Table): void {
  const { target } = sidesOf(fight, strike);
  const { layers, screen } = engagementOf(fight, strike).defences;
  const { through, wounds } = strike;
  delete fight.shared.strike;
  table.verdict(
    through > 0
      ? `Hit: ${counted(through, 'warhead')} through, ${woundsText(wounds)}.`
      : 'No damage gets through.',
  );
  if (target && isWrecked(target)) tellOfWreck(target, table);
  else table.verdict(`${counted(layers, LAYER_NAMES[screen])} left.`);
}

/** Goes on down the line. One by one, it stops at each new Battle roll, before that takes effect. */
function strikeDownLine(fight: WalkerFight, strike: Strike, oneByOne: boolean, table: Table): void {
  const { target } = sidesOf(fight, strike);
  while (strike.missiles !== '' && !(target && isWrecked(target))) {
    if (!strike.rolled) {
      strike.rolled = rollFront(fight, strike, table);
      if (oneByOne) return table.verdict(`${frontText(fight, strike)}.`);
    }
    const outcome = landFront(fight, strike, strike.rolled.successes, table);
    strike.missiles = strike.missiles.slice(1);
    delete strike.rolled;
    (oneByOne && strike.missiles !== '' ? table.verdict : table.say)(outcome);
  }
  conclude(fight, strike, table);
}

/** The CIWS fires first, then each missile that is left attacks, from the front of the line. */
function beginStrike(
  fight: WalkerFight,
  strike: Strike,
  { inSight, oneByOne = false }: { inSight: boolean; oneByOne?: boolean },
  table: Table,
): void {
  table.firesAt(strike.attacker, strike.target);
  strike.missiles = fireCiws(
    engagementOf(fight, strike, inSight),
    sidesOf(fight, strike).target,
    table,
  );
  if (strike.missiles === '') return table.verdict('The CIWS kills the whole salvo.');
  fight.shared.strike = strike;
  strikeDownLine(fight, strike, oneByOne, table);
}

/** Some missiles, as one of the crew sends them. */
export function strikeBy(
  machine: Machine,
  hand: Hand,
  target: Machine | undefined,
  missiles: string,
): Strike {
  const modifiers = [multiAction(hand), ...crewModifiers(machine.state, hand)];
  return {
    attacker: machine.id,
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

export interface Attack extends BySalvo, Ordered {
  /** A walker's id, or `ELSEWHERE`. */
  target: string;
  /** Whether the target's CIWS has line of sight. */
  inSight: boolean;
  oneByOne: boolean;
}

const attack: WalkerMove<Attack> = (fight, args, table) => {
  const [machine, salvo] = salvoOf(fight, args);
  const target = fight.machines.find(({ id }) => id === args.target);
  const hand = handFor(machine, 'attack', args.orders);
  const strike = strikeBy(machine, hand, target, salvo.missiles);
  table.say(
    `${hand.who} attacks ${target?.label ?? 'a target elsewhere'} with ${salvo.name}: ${lettersText(salvo.missiles)}`,
  );
  spendCrewAction(fight, machine, hand, 'rolled', table);
  leaveMissiles(machine, salvo, '');
  beginStrike(fight, strike, args, table);
};

/** A salvo from outside the fight. Its warheads are taken to have this design's figures. */
const defend: WalkerMove<
  By & { missiles: string; trait: Trait; modifier: number; inSight: boolean }
> = (fight, args, table) => {
  const { machine: target, missiles, trait, modifier } = args;
  table.say(`A salvo attacks ${fighter(fight, target).label}: ${lettersText(missiles)}`);
  const modifiers: Strike['modifiers'] = [['modifier', modifier]];
  const strike = { target, missiles, trait, modifiers, tilt: 0, through: 0, wounds: 0 };
  beginStrike(fight, strike, args, table);
};

function presentStrike({ shared }: WalkerFight): Strike {
  if (!shared.strike) throw new Error('No salvo is striking.');
  return shared.strike;
}

/** Lets the front missile's roll stand, and rolls for the next or for all the rest. */
const strikeOn: WalkerMove<{ oneByOne: boolean }> = (fight, args, table) => {
  const strike = presentStrike(fight);
  const { own, target } = sidesOf(fight, strike);
  table.say(`${own.label}’s salvo strikes ${target?.label ?? 'its target'}`);
  strikeDownLine(fight, strike, args.oneByOne, table);
};

/** What the one who rolls for the salvo has to spend. A Critical Failure cannot be rerolled. */
export function benniesFor(fight: WalkerFight, strike: Strike): number {
  const { bennies } = sidesOf(fight, strike).own.state;
  return strike.rolled?.critical ? 0 : (bennies[strike.crew ?? ''] ?? 0);
}

/** The better roll stands, unless the new one is a Critical Failure. */
const spendBenny: WalkerMove = (fight, _args, table) => {
  const strike = presentStrike(fight);
  const { crew, rolled, trait } = strike;
  const bennies = benniesFor(fight, strike);
  if (crew === undefined || !rolled) return;
  const { label, state } = sidesOf(fight, strike).own;
  const { name } = frontOf(engagementOf(fight, strike));
  state.bennies[crew] = bennies - 1;
  table.say(`${label} spends a Benny on ${name}`);
  const { working, ...again } = rollTrait(table, name, trait, [['as before', rolled.modifier]]);
  table.say(`${name}: ${working}.`);
  if (again.critical || again.successes > rolled.successes) Object.assign(rolled, again);
  table.verdict(`${frontText(fight, strike)}.`);
};

export const strikeMoves = { attack, strikeOn, spendBenny, defend };
