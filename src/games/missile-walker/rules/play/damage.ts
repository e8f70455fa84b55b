import outOfControl from '@data/missile-walker/out-of-control.json';
import type { Table } from '@/core/fight/table';
import { capitalised, counted, yesOrNo } from '@/core/format';
import { toggled } from '@/core/parts';
import { toughnessAgainst } from '../engagement';
import type { Plating } from '../schema';
import { LAYER_NAMES, type Condition } from '../terms';
import { RAISE } from '../traits';
import { byCrew, crewRoll, rollCrew, type CrewRoll, type CrewHand } from './crew';
import { byWalker, isWrecked, whyWrecked, type WalkerFighter } from './state';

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
  working: string;
}

export function hitHull(hull: Plating, damage: number, ap: number): Harm {
  const toughness = toughnessAgainst(hull, ap);
  const against = `${damage} against Toughness ${toughness}${toughness < hull.toughness ? ` after AP ${ap}` : ''}`;
  if (damage < toughness) return { wounds: 0, controlRolls: 0, working: `${against}: no effect.` };
  const wounds = Math.floor((damage - toughness) / RAISE);
  const working = `${against}: ${woundsText(wounds)}, and a manoeuvring roll.`;
  return { wounds, controlRolls: 1, working };
}

export function woundsText(wounds: number): string {
  return wounds > 0 ? counted(wounds, 'Wound') : 'no Wound';
}

function takeWounds(machine: WalkerFighter, wounds: number): void {
  const { design, state } = machine;
  state.wounds = Math.min(state.wounds + wounds, design.hull.wounds + 1);
  if (isWrecked(machine)) state.layers = state.controlRolls = state.criticalHits = 0;
}

export function takeHarm(machine: WalkerFighter, { wounds, controlRolls }: Harm): void {
  machine.state.controlRolls += controlRolls;
  machine.state.criticalHits += wounds;
  takeWounds(machine, wounds);
}

export function tellOfWreck(machine: WalkerFighter, table: Table): void {
  if (isWrecked(machine)) table.verdict(`${machine.label} is wrecked.`);
}

/** It lasts through the walker's next turn, which is in this turn if the walker is still waiting. */
function impose({ state }: WalkerFighter, condition: Condition): void {
  state[condition] = state.progress === 'waiting' ? 1 : 2;
}

export function manoeuvringRoll(hand: CrewHand): CrewRoll {
  return crewRoll(hand, 'boating', [['Wounds', -hand.machine.state.wounds]]);
}

export const damageMoves = {
  /** Damage from outside a salvo, which the referee has let past any shields. */
  takeDamage: byWalker<{ damage: number; ap: number }>({
    list: ({ damage, ap }) => [{ damage, ap }],
    make(machine, { damage, ap }, table) {
      const harm = hitHull(machine.design.hull, damage, ap);
      table.say(`${machine.label} takes ${damage} damage`);
      table.say(harm.working);
      table.verdict(harm.controlRolls > 0 ? `Hit: ${woundsText(harm.wounds)}.` : 'No effect.');
      takeHarm(machine, harm);
      tellOfWreck(machine, table);
    },
  }),

  manoeuvre: byCrew('helm', {
    list: () => [{}],
    make(hand, _args, table) {
      const { machine } = hand;
      table.say(`${hand.who} makes a manoeuvring roll`);
      machine.state.controlRolls = Math.max(0, machine.state.controlRolls - 1);
      const { successes } = rollCrew(manoeuvringRoll(hand), table);
      if (successes > 0) return table.verdict('It keeps control.');

      const total = table.total(2, 6, 'Out of Control');
      const row = OUT_OF_CONTROL.find(({ upTo }) => total <= upTo);
      if (!row) throw new Error('The Out of Control table stops short of 12.');
      table.verdict(`Out of Control: ${row.text}.`);
      if (row.condition) impose(machine, row.condition);
      if (row.critical) machine.state.criticalHits++;
      takeWounds(machine, row.wounds === 'd4' ? table.total(1, 4, 'Wounds') : (row.wounds ?? 0));
      tellOfWreck(machine, table);
    },
  }),

  /** A tap on a part of the drawing, by the part's field. */
  knockOut: byWalker<{ part: string }>({
    byHand: true,
    whyNot(machine, { part }) {
      const { screen, layers, ciws } = machine.state;
      const left = { cloak: 0, shields: 0, [screen]: layers, ciws: ciws.mounts, drones: 0 }[part];
      const hint = 'Tap the hull, a standing layer, a CIWS or a reactor to damage it.';
      return whyWrecked(machine) ?? (left === 0 ? hint : undefined);
    },
    make(machine, args, table) {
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
    },
  }),

  setCondition: byWalker<{ condition: Condition; on: boolean }>({
    byHand: true,
    make(machine, { condition, on }, { say }) {
      if (on) impose(machine, condition);
      else machine.state[condition] = 0;
      say(`${machine.label} · ${capitalised(condition)}: ${yesOrNo(on)}`);
    },
  }),
};
