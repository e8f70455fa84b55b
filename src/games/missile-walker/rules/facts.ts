import { capitalised, counted, figure, joined, percent, signed } from '@/core/format';
import type { Fact } from '@/core/game';
import { benchmark, BENCHMARK_LAYERS, BENCHMARK_TEXT } from './benchmark';
import { ALERTS, equipmentRow, sensorRows } from './catalogue';
import type { Figures } from './derive';
import { ciwsText, dronesText, hullName, postLabel, skillsText } from './labels';
import { budgets, chargeAt, lastsText } from './power';
import { throughChance } from './salvo-odds';
import type { MissileWalker } from './schema';
import { LAYER_NAMES, SCREENS } from './terms';
import { damageText, lettersText, warheadsOf } from './warheads';

type Row = [label: string, text: string];

function group(title: string, rows: Row[]): Fact[] {
  return rows.map(([label, text]) => ({ group: title, label, text }));
}

export function facts(walker: MissileWalker, figures: Figures): Fact[] {
  const { hull, batteries, packages, crew } = walker;
  const bestChance = (layers: number) =>
    Math.max(
      0,
      ...packages.map(({ missiles }) => throughChance(benchmark(walker, missiles, layers))),
    );
  return [
    ...group('Hull', [
      ['Class', hullName(hull)],
      ['Size', figure(hull.size)],
      ['Pace', figure(hull.pace)],
      ['Wounds it can take', figure(hull.wounds)],
    ]),
    ...group('Defences', [
      ...SCREENS.map((screen): Row => [
        `${capitalised(LAYER_NAMES[screen])}s`,
        figure(walker[screen].layers),
      ]),
      ['CIWS', ciwsText(walker.ciws)],
    ]),
    ...group('Power', [
      ['Reactors', `${signed(figures.output)} a turn`],
      ...budgets(walker, figures).map((turn): Row => [`${turn.label}, lasts`, lastsText(turn)]),
      ...ALERTS.map((alert): Row => [
        `Charge at ${alert.name}`,
        figure(chargeAt(alert, figures.storage)),
      ]),
    ]),
    ...group('Missiles', [
      ['Batteries', batteries.map(({ tubes }) => tubes).join(' + ') || 'none'],
      ...packages.map(({ name, missiles }, index): Row => [
        `Package ${index + 1}`,
        joined(': ', [name, lettersText(missiles) || 'empty']),
      ]),
      ...warheadsOf(walker)
        .filter(({ damage }) => damage)
        .map((warhead): Row => [warhead.name, damageText(warhead)]),
    ]),
    ...group(
      `Best package’s chance of a damaging hit, against ${BENCHMARK_TEXT}`,
      BENCHMARK_LAYERS.map((layers) => [
        counted(layers, LAYER_NAMES.shields),
        percent(bestChance(layers)),
      ]),
    ),
    ...group('Systems', [
      ['Drones', dronesText(walker.droneCubes)],
      [
        'Sensors',
        sensorRows(walker.sensors)
          .map(({ name }) => name)
          .join(', ') || 'none',
      ],
      ...walker.equipment.map(({ part, draw }): Row => [equipmentRow(part).name, `draws ${draw}`]),
    ]),
    ...group(
      'Crew',
      crew.map((member) => [postLabel(crew, member), skillsText(member) || 'untrained']),
    ),
  ];
}
