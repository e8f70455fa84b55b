import { quietTable, type Table } from '@/core/fight/table';
import { counted, figure, joined } from '@/core/format';
import { clamp, sumBy } from '@/core/numbers';
import { LAYER_NAMES, type Screen } from '../terms';
import { byWalker, type WalkerFighter } from './state';

/** For steps that roll no dice and are not logged. */
export const OFF_THE_RECORD: Table = quietTable(() => []);

export function drawPower(
  { state }: WalkerFighter,
  power: number,
  doing: string,
  table: Table,
): void {
  state.charge -= power;
  table.say(`${doing} draws ${figure(power)} power, which leaves ${figure(state.charge)}.`);
}

/**
 * What stays switched on is paid for as the reactors' power arrives, so only what is over can be
 * lost to full capacitors. Short of power, the walker stops running and then sheds layers.
 */
export function payForTurn({ design, state }: WalkerFighter, table: Table): void {
  const active = design.reactors.filter(({ key }) => !state.reactorsOff.includes(key));
  const output = state.skips?.reactors ? 0 : sumBy(active, (reactor) => reactor.output);
  if (state.skips?.reactors) table.say('The reactors are skipped.');

  const generator = design[state.screen];
  const layer = LAYER_NAMES[state.screen];
  const equipment = sumBy(design.equipment, ({ draw }) => draw);
  const draw = () =>
    equipment + state.layers * generator.draw + (state.running ? design.draws.running : 0);
  const available = state.charge + output;

  const before = state.layers;
  if (!state.skips?.layer && state.layers < generator.layers) state.layers++;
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

/** An action starts the walker's turn, so it can draw on what the automatic steps will leave. */
export function whyNoPower(
  machine: WalkerFighter,
  power: number,
  doing: string,
): string | undefined {
  const state = { ...machine.state };
  if (state.progress === 'waiting') payForTurn({ ...machine, state }, OFF_THE_RECORD);
  if (power <= state.charge) return undefined;
  return `${doing} draws ${figure(power)} power, and the capacitors hold ${figure(state.charge)}.`;
}

/** Running is paid for once a turn: as the walker's turn starts, or at once if that is past. */
const paysToRun = ({ state }: WalkerFighter) => !state.paidToRun && state.progress !== 'waiting';

export function dumpHeat({ state }: WalkerFighter): void {
  Object.assign(state, { cold: false, hot: state.heat > 0, heat: 0 });
}

export const powerMoves = {
  /**
   * The automatic steps come with the walker's card, before its player can choose. So on its own
   * turn the new screen takes that turn's layer, and until the crew act it pays as if chosen in time.
   */
  changeScreen: byWalker<{ screen: Screen }>({
    whyNot({ design, label, state }, { screen }) {
      if (screen === state.screen) return `${label} is already using its ${screen}.`;
      if (design[screen].layers === 0) return `${label} has no ${screen}.`;
    },
    make({ design, label, state }, { screen }, { say, verdict }) {
      const { layers, screen: dropped } = state;
      say(`${label} changes to ${screen}`);
      Object.assign(state, { screen, layers: 0 });
      if (layers === 0) return;
      verdict(`That drops ${counted(layers, LAYER_NAMES[dropped])}.`);
      if (state.progress !== 'acting' || state.skips?.layer) return;

      const repaid = (state.acted.length === 0 ? layers : 1) * design[dropped].draw;
      const left = state.charge + repaid - design[screen].draw;
      if (left < 0) return verdict(`There is no power for a ${LAYER_NAMES[screen]}.`);
      Object.assign(state, { layers: 1, charge: Math.min(left, design.capacitors) });
      say(`The capacitors hold ${figure(state.charge)}.`);
      verdict(`This turn’s layer goes up as a ${LAYER_NAMES[screen]}.`);
    },
  }),

  run: byWalker<{ running: boolean }>({
    whyNot(machine, { running }) {
      const { draws } = machine.design;
      if (running && paysToRun(machine)) return whyNoPower(machine, draws.running, 'Running');
    },
    make(machine, { running }, table) {
      table.say(`${machine.label} ${running ? 'starts' : 'stops'} running`);
      machine.state.running = running;
      if (!running || !paysToRun(machine)) return;
      drawPower(machine, machine.design.draws.running, 'Running', table);
      machine.state.paidToRun = true;
    },
  }),

  /** Opening the heat sinks dumps whatever they have stored. */
  runCold: byWalker<{ cold: boolean }>({
    whyNot: ({ label, state }, { cold }) =>
      cold && state.hot ? `${label} is dumping heat, and can run cold again next turn.` : undefined,
    make(machine, { cold }, { say, verdict }) {
      const { label, state } = machine;
      say(`${label} ${cold ? 'runs cold' : 'opens its heat sinks'}`);
      if (cold) state.cold = true;
      else dumpHeat(machine);
      if (state.hot) verdict('It dumps its heat, and stands out to thermal sensors this turn.');
    },
  }),
};
