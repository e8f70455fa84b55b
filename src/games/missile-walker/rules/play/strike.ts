import { counted, joined, listed } from '@/core/format';
import type { Table } from '@/core/play';
import {
  ciwsModifiers,
  isShielded,
  layersAfterHavoc,
  missileModifiers,
  tiltOn,
  toughnessAgainst,
  type Engagement,
} from '../engagement';
import type { Hull } from '../schema';
import { ECM, HAVOC, LAYER_NAMES } from '../terms';
import { RAISE } from '../traits';
import type { Warhead } from '../warheads';
import { rollDamage, rollTrait } from './rolls';

/** What hits on a hull come to. Each Wound brings a Critical Hit too. */
export interface Harm {
  wounds: number;
  controlRolls: number;
}

export interface Outcome extends Harm {
  layers: number;
  /** Damaging warheads that reached the hull. */
  through: number;
  ciwsRolls: number;
  ciwsTilt: number;
  attackerTilt: number;
}

/** Damage against Toughness, and its line of working. */
export function hitHull(
  hull: Pick<Hull, 'toughness' | 'armour'>,
  damage: number,
  ap: number,
): Harm & { working: string } {
  const toughness = toughnessAgainst(hull, ap);
  const against = `against Toughness ${toughness}${toughness < hull.toughness ? ` after AP ${ap}` : ''}`;
  if (damage < toughness) return { wounds: 0, controlRolls: 0, working: `${against}: no effect.` };
  const wounds = Math.floor((damage - toughness) / RAISE);
  const harm = wounds > 0 ? counted(wounds, 'Wound') : 'no Wound';
  return { wounds, controlRolls: 1, working: `${against}: ${harm}, and a manoeuvring roll.` };
}

/** Returns the missiles that are left. */
function fireCiws(engagement: Engagement, outcome: Outcome, table: Table): Warhead[] {
  const { die, rolls, tilt } = engagement.defences.ciws;
  const line = [...engagement.line];
  if (rolls === 0) table.say('No CIWS fires.');
  for (let roll = 0; roll < rolls && line.length > 0; roll++) {
    const modifiers = ciwsModifiers(engagement, roll);
    const shot = rollTrait(table, 'CIWS Shooting', { die, wildCard: false }, modifiers);
    const killed = line.splice(0, shot.successes).map(({ name }) => name);
    table.say(`CIWS: ${shot.working}.${killed.length > 0 ? ` It kills ${listed(killed)}.` : ''}`);
    outcome.ciwsRolls++;
    outcome.ciwsTilt += tiltOn(tilt, roll);
  }
  return line;
}

function sendMissile(
  engagement: Engagement,
  warhead: Warhead,
  roll: number,
  outcome: Outcome,
  table: Table,
): void {
  const { attacker, defences } = engagement;
  const { letter, name, damage, ap = 0 } = warhead;
  const modifiers = missileModifiers(engagement, roll, outcome.layers);
  const { successes, working } = rollTrait(table, `Battle for ${name}`, attacker.trait, modifiers);
  const say = (result: string) => table.say(`${name}: ${working}. ${result}`);
  outcome.attackerTilt += tiltOn(attacker.tilt, roll);

  if (successes === 0) {
    say(letter === ECM ? 'It comes down, and can be salvaged and studied.' : 'It misses.');
  } else if (letter === ECM) {
    say('It strikes, and leaves nothing to salvage.');
  } else if (letter === HAVOC) {
    const left = layersAfterHavoc(engagement, outcome.layers, successes > 1);
    const shattered = counted(outcome.layers - left, LAYER_NAMES[defences.screen]);
    say(outcome.layers > 0 ? `It shatters ${shattered}; ${left} left.` : 'No layer is standing.');
    outcome.layers = left;
  } else if (!damage) {
    say(joined(' ', ['It hits, for the referee to judge.', warhead.effect]));
  } else if (isShielded(defences, outcome.layers)) {
    say('The shields stop it.');
  } else {
    say('It reaches the hull.');
    const rolled = rollDamage(table, `${name} damage`, damage, successes > 1);
    const harm = hitHull(defences, rolled.total, ap);
    table.say(`Damage: ${rolled.working} ${harm.working}`);
    outcome.through++;
    outcome.wounds += harm.wounds;
    outcome.controlRolls += harm.controlRolls;
  }
}

/** The CIWS fires first, then each missile that is left attacks, from the front of the line. */
export function strike(engagement: Engagement, table: Table): Outcome {
  const outcome: Outcome = {
    layers: engagement.defences.layers,
    through: 0,
    wounds: 0,
    controlRolls: 0,
    ciwsRolls: 0,
    ciwsTilt: 0,
    attackerTilt: 0,
  };
  fireCiws(engagement, outcome, table).forEach((warhead, roll) =>
    sendMissile(engagement, warhead, roll, outcome, table),
  );
  const layers = counted(outcome.layers, LAYER_NAMES[engagement.defences.screen]);
  table.say(
    `In all: ${counted(outcome.through, 'damaging warhead')} through, ${counted(outcome.wounds, 'Wound')}, ${layers} left.`,
  );
  return outcome;
}
