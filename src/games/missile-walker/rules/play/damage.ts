import outOfControl from '@data/missile-walker/out-of-control.json';
import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { capitalised, counted, yesOrNo } from '@/core/format';
import { toggled } from '@/core/parts';
import { toughnessAgainst } from '../engagement';
import type { Hull } from '../schema';
import { LAYER_NAMES, type Condition } from '../terms';
import { RAISE } from '../traits';
import { crewRoll, handFor, rollCrew, type CrewRoll, type Ordered } from './crew';
import { isWrecked, type Machine, type Orders, type WalkerMove } from './state';

interface OutOfControlRow {
  upTo: number;
  text: string;
  wounds?: number | 'd4';
  critical?: boolean;
  condition?: Condition;
}

const OUT_OF_CONTROL = outOfControl as readonly OutOfControlRow[];

/** What a hit on a hull comes to. Each Wound brings a Critical Hit too. */
interface Harm {
  wounds: number;
  controlRolls: number;
}

/** Damage against Toughness, and its line of working. */
export function hitHull(
  hull: Pick<Hull, 'toughness' | 'armour'>,
  damage: number,
  ap: number,
): Harm & { working: string } {
  const toughness = toughnessAgainst(hull, ap);
  const against = `${damage} against Toughness ${toughness}${toughness < hull.toughness ? ` after AP ${ap}` : ''}`;
  if (damage < toughness) return { wounds: 0, controlRolls: 0, working: `${against}: no effect.` };
  const wounds = Math.floor((damage - toughness) / RAISE);
  return {
    wounds,
    controlRolls: 1,
    working: `${against}: ${woundsText(wounds)}, and a manoeuvring roll.`,
  };
}

export function woundsText(wounds: number): string {
  return wounds > 0 ? counted(wounds, 'Wound') : 'no Wound';
}

function takeWounds(machine: Machine, wounds: number): void {
  const { design, state } = machine;
  state.wounds = Math.min(state.wounds + wounds, design.hull.wounds + 1);
  if (isWrecked(machine)) state.layers = state.controlRolls = state.criticalHits = 0;
}

export function takeHarm(machine: Machine, { wounds, controlRolls }: Harm): void {
  machine.state.controlRolls += controlRolls;
  machine.state.criticalHits += wounds;
  takeWounds(machine, wounds);
}

export function tellOfWreck(machine: Machine, table: Table): void {
  if (isWrecked(machine)) table.verdict(`${machine.label} is wrecked.`);
}

/** Damage from outside a salvo, which the referee has let past any shields. */
const takeDamage: WalkerMove<By & { damage: number; ap: number }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { damage, ap } = args;
  const harm = hitHull(machine.design.hull, damage, ap);
  table.say(`${machine.label} takes ${damage} damage`);
  table.say(harm.working);
  table.verdict(harm.controlRolls > 0 ? `Hit: ${woundsText(harm.wounds)}.` : 'No effect.');
  takeHarm(machine, harm);
  tellOfWreck(machine, table);
};

/** A tap on a part of the drawing, by the part's field. */
const knockOut: WalkerMove<By & { part: string }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { label, state } = machine;
  const [part = '', key] = args.part.split('.');
  if (part === state.screen) {
    state.layers--;
    table.say(`${label} loses a ${LAYER_NAMES[state.screen]}`);
  } else if (part === 'ciws') {
    state.ciws.mounts--;
    table.say(`${label} loses a CIWS`);
  } else if (part === 'reactor') {
    state.reactorsOff = toggled(state.reactorsOff, Number(key), true);
    table.say(`${label} loses a reactor`);
  } else {
    takeWounds(machine, 1);
    table.say(`${label} takes a Wound`);
    tellOfWreck(machine, table);
  }
};

/** It lasts through the walker's next turn, which is in this turn if the walker is still waiting. */
function impose({ state }: Machine, condition: Condition): void {
  state[condition] = state.progress === 'waiting' ? 1 : 2;
}

interface ConditionChange extends By {
  condition: Condition;
  on: boolean;
}

const setCondition: WalkerMove<ConditionChange> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  if (args.on) impose(machine, args.condition);
  else machine.state[args.condition] = 0;
  table.say(`${machine.label} · ${capitalised(args.condition)}: ${yesOrNo(args.on)}`);
};

export function manoeuvringRoll(machine: Machine, orders: Orders): CrewRoll {
  return crewRoll(machine, handFor(machine, 'helm', orders), 'boating', [
    ['Wounds', -machine.state.wounds],
  ]);
}

const manoeuvre: WalkerMove<Ordered> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { state } = machine;
  const roll = manoeuvringRoll(machine, args.orders);
  table.say(`${roll.hand.who} makes a manoeuvring roll`);
  state.controlRolls = Math.max(0, state.controlRolls - 1);
  const { successes } = rollCrew(machine, roll, table);
  if (successes > 0) return table.verdict('It keeps control.');

  const total = table.total(2, 6, 'Out of Control');
  const row = OUT_OF_CONTROL.find(({ upTo }) => total <= upTo);
  if (!row) throw new Error('The Out of Control table stops short of 12.');
  table.verdict(`Out of Control: ${row.text}.`);
  if (row.condition) impose(machine, row.condition);
  if (row.critical) state.criticalHits++;
  takeWounds(machine, row.wounds === 'd4' ? table.total(1, 4, 'Wounds') : (row.wounds ?? 0));
  tellOfWreck(machine, table);
};

export const damageMoves = { takeDamage, manoeuvre, knockOut, setCondition };
