import outOfControl from '@data/missile-walker/out-of-control.json';
import { counted } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { sum } from '@/core/numbers';
import type { Table } from '@/core/play';
import { crewLabel } from '../labels';
import { crewMember, rollSkill, type Extras } from './crew';
import { isWrecked, type Machine, type MissileWalkerState } from './state';
import { hitHull, type Harm } from './strike';

interface OutOfControlRow {
  upTo: number;
  text: string;
  wounds?: number | 'd4';
  critical?: boolean;
  condition?: 'distracted' | 'vulnerable';
}

const OUT_OF_CONTROL = outOfControl as readonly OutOfControlRow[];

/** A condition lasts through the walker's next turn, and so ends as the one after starts. */
export const CONDITION_TURNS = 2;

function takeWounds(machine: Machine, wounds: number, table: Table): void {
  const { design, state } = machine;
  if (wounds === 0) return;
  state.wounds = Math.min(state.wounds + wounds, design.hull.wounds + 1);
  if (isWrecked(machine)) {
    state.layers = state.controlRolls = state.criticalHits = 0;
    table.say(`${design.name || 'The walker'} is wrecked.`);
  } else {
    table.say(
      `It now has ${counted(state.wounds, 'Wound')}, of the ${design.hull.wounds} it can take.`,
    );
  }
}

export function suffer(machine: Machine, { wounds, controlRolls }: Harm, table: Table): void {
  if (isWrecked(machine)) return;
  machine.state.controlRolls += controlRolls;
  machine.state.criticalHits += wounds;
  takeWounds(machine, wounds, table);
}

/** Damage from outside a salvo, which the referee has let past any shields. */
export function takeDamage(machine: Machine, damage: number, ap: number, table: Table): void {
  const harm = hitHull(machine.design.hull, damage, ap);
  table.say(`Takes ${damage} damage`);
  table.say(`${damage} ${harm.working}`);
  suffer(machine, harm, table);
}

export function handlingModifiers({ wounds }: MissileWalkerState): Modifier[] {
  return [['Wounds', -wounds]];
}

export function manoeuvre(
  machine: Machine,
  crew: number | undefined,
  extras: Extras,
  table: Table,
): void {
  const { design, state } = machine;
  const member = crewMember(machine, crew);
  table.say(`${crewLabel(design.crew, member)} makes a manoeuvring roll`);
  state.controlRolls = Math.max(0, state.controlRolls - 1);
  const roll = rollSkill(machine, member, 'boating', extras, table, handlingModifiers(state));
  if (roll.successes > 0) return;

  const faces = table.roll(2, 6, 'Out of Control');
  const row = OUT_OF_CONTROL.find(({ upTo }) => sum(faces) <= upTo);
  if (!row) throw new Error('The Out of Control table stops short of 12.');
  table.say(`Out of Control: ${faces.join(' + ')} = ${sum(faces)}, ${row.text}.`);
  if (row.condition) state[row.condition] = CONDITION_TURNS;
  if (row.critical) state.criticalHits++;
  const wounds = row.wounds === 'd4' ? sum(table.roll(1, 4, 'Wounds')) : (row.wounds ?? 0);
  if (row.wounds === 'd4') table.say(`The d4 shows ${wounds}.`);
  takeWounds(machine, wounds, table);
}
