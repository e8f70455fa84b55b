import { capitalised, counted, figure, joined } from '@/core/format';
import { clamp, sumBy } from '@/core/numbers';
import { nextKey } from '@/core/parts';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { alertRow } from '../catalogue';
import { packageLabel } from '../labels';
import { chargeAt } from '../power';
import { FLOCKS, LAYER_NAMES, type Flock, type Screen } from '../terms';
import { inKillingLine } from '../warheads';
import { CREW_ACTIONS, emptyTubes, isWrecked, stageOf, type Machine } from './state';

/** The two automatic steps, which an officer may skip. */
export interface AutomaticSteps {
  reactors: boolean;
  layer: boolean;
}

/** Takes power from the capacitors, or refuses. */
export function drawPower({ state }: Machine, power: number, doing: string, table: Table): void {
  if (power > state.charge) {
    throw new Refusal(
      `${doing} draws ${figure(power)} power, and the capacitors hold ${figure(state.charge)}.`,
    );
  }
  state.charge -= power;
  table.say(`${doing} draws ${figure(power)} power, which leaves ${figure(state.charge)}.`);
}

/**
 * What stays switched on is paid for as the reactors' power arrives, so only what is over can be
 * lost to full capacitors. Short of power, the walker stops running and then sheds layers.
 */
function runPower({ design, state }: Machine, steps: AutomaticSteps, table: Table): void {
  const active = design.reactors.filter(({ key }) => !state.reactorsOff.includes(key));
  const output = steps.reactors ? sumBy(active, (reactor) => reactor.output) : 0;
  table.say(steps.reactors ? `The reactors add ${figure(output)}.` : 'The reactors are skipped.');

  const generator = design[state.screen];
  const layer = LAYER_NAMES[state.screen];
  const equipment = sumBy(design.equipment, ({ draw }) => draw);
  const draw = () =>
    equipment + state.layers * generator.draw + (state.running ? design.draws.running : 0);
  const available = state.charge + output;

  const before = state.layers;
  if (steps.layer && state.layers < generator.layers) state.layers++;
  if (state.running && draw() > available) {
    state.running = false;
    table.say('There is too little power to keep running.');
  }
  const wanted = state.layers;
  while (state.layers > 0 && draw() > available) state.layers--;
  if (state.layers < wanted) table.say(`There is power for only ${counted(state.layers, layer)}.`);
  else if (state.layers > before) table.say(`A ${layer} goes up, making ${state.layers}.`);
  if (draw() > available) table.say('There is too little power for the equipment.');

  const sums = joined(' ', [
    `${figure(state.charge)} + ${figure(output)}`,
    equipment > 0 && `− ${figure(equipment)} for equipment`,
    state.layers > 0 && `− ${figure(state.layers * generator.draw)} for ${state.screen}`,
    state.running && `− ${figure(design.draws.running)} to run`,
  ]);
  state.charge = clamp(available - draw(), 0, design.capacitors);
  state.paidToRun = state.running;
  const result = state.charge === design.capacitors ? 'fills them to' : 'leaves';
  table.say(`Capacitors: ${sums} ${result} ${figure(state.charge)}.`);
}

export function startTurn(machine: Machine, steps: AutomaticSteps, table: Table): void {
  const { state } = machine;
  if (isWrecked(machine)) throw new Refusal('The walker is wrecked.');
  const unused = state.salvos.filter((salvo) => stageOf(salvo, state.turn) === 'ready to attack');
  state.turn++;
  table.say(`Turn ${state.turn}`);
  for (const { name } of unused) table.say(`${name} did not attack, and has been cruising.`);
  runPower(machine, steps, table);
  state.actionsLeft = CREW_ACTIONS;
  state.batteriesLoaded = 0;
  state.acted = [];
  for (const condition of ['distracted', 'vulnerable'] as const) {
    if (state[condition] === 1) table.say(`No longer ${capitalised(condition)}.`);
    state[condition] = Math.max(0, state[condition] - 1);
  }
  if (state.cold) {
    state.heat++;
    table.say(`Running cold: ${counted(state.heat, 'turn')} of heat stored.`);
  }
}

export function changeScreen({ state }: Machine, screen: Screen, table: Table): void {
  if (screen === state.screen) throw new Refusal(`It is already using its ${screen}.`);
  table.say(`Changes to ${screen}`);
  if (state.layers > 0)
    table.say(`That drops ${counted(state.layers, LAYER_NAMES[state.screen])}.`);
  state.screen = screen;
  state.layers = 0;
}

/** Running is paid for once a turn: now, and then as each turn starts. */
export function setRunning(machine: Machine, running: boolean, table: Table): void {
  const { design, state } = machine;
  table.say(running ? 'Starts running' : 'Stops running');
  if (running && !state.paidToRun) {
    drawPower(machine, design.draws.running, 'Running', table);
    state.paidToRun = true;
  }
  state.running = running;
}

/** Every package that is not in the tubes already, as far as they have room. */
function spinUpPackages(machine: Machine, table: Table): void {
  const { design, state } = machine;
  const inTubes = state.salvos.filter(({ launchedOn }) => launchedOn === undefined);
  for (const salvo of design.packages) {
    const name = packageLabel(design.packages, salvo);
    const already = inTubes.findIndex((loaded) => loaded.name === name);
    if (already >= 0) inTubes.splice(already, 1);
    else if (salvo.missiles && salvo.missiles.length <= emptyTubes(machine)) {
      state.salvos.push({
        key: nextKey(state.salvos),
        name,
        missiles: inKillingLine(salvo.missiles),
      });
      table.say(`${name} is spun up.`);
    }
  }
}

export function moveDrones({ state }: Machine, flock: Flock, out: boolean, table: Table): void {
  const all = state[flock].flying + state[flock].aboard;
  state[flock] = out ? { flying: all, aboard: 0 } : { flying: 0, aboard: all };
  table.say(`${capitalised(flock)} ${out ? 'out' : 'in'}: ${all} ${out ? 'flying' : 'aboard'}`);
}

/** With time to prepare, the walker also gets the level's charge, missiles and drones. */
export function setAlert(machine: Machine, level: string, prepared: boolean, table: Table): void {
  const { design, state } = machine;
  const alert = alertRow(level);
  state.alert = alert.id;
  table.say(alert.name);
  table.say(alert.crew);
  if (!prepared) return;
  state.charge = chargeAt(alert, design.capacitors);
  table.say(`The capacitors are at ${alert.percent}%: ${figure(state.charge)}.`);
  if (alert.spinsUp) spinUpPackages(machine, table);
  for (const flock of FLOCKS) {
    if (alert.launchesDrones && state[flock].aboard > 0) moveDrones(machine, flock, true, table);
  }
}
