import { capitalised, counted, figure, joined, percent } from '@/core/format';
import { factGroup, type Fact, type FactRow, type Outline } from '@/core/game';
import { ALERTS, equipmentRow, sensorRows } from './catalogue';
import { budgets, chargeAt, lastsText, type MissileWalkerFigures } from './derive';
import {
  ciwsText,
  dronesText,
  hullName,
  layersLabel,
  packageLabel,
  postLabel,
  skillsText,
  toughnessText,
} from './labels';
import { benchmark, BENCHMARK_LAYERS, BENCHMARK_TEXT, throughChance } from './engagement';
import type { MissileWalker } from './schema';
import { LAYER_NAMES, SCREENS, SPARE_LETTERS } from './terms';
import { damageText, lettersText, warheadsOf } from './warheads';

function layerRows(walker: MissileWalker): FactRow[] {
  return SCREENS.map((screen) => [layersLabel(screen), figure(walker[screen].layers)]);
}

export function facts(walker: MissileWalker, figures: MissileWalkerFigures): Fact[] {
  const { hull, batteries, packages, crew, draws } = walker;
  const outputs = walker.reactors.map(({ output }) => figure(output));
  const sensors = sensorRows(walker.sensors).map(({ name }) => name);
  const chances = (layers: number) =>
    packages.map(({ missiles }) => throughChance(benchmark(walker, missiles, layers)));
  return [
    ...factGroup('Hull', [
      ['Class', hullName(hull)],
      ['Size', figure(hull.size)],
      ['Pace', figure(hull.pace)],
      ['Wounds it can take', figure(hull.wounds)],
    ]),
    ...factGroup('Defences', [...layerRows(walker), ['CIWS', ciwsText(walker.ciws)]]),
    ...factGroup('Power', [
      ['Reactors', outputs.length > 0 ? `${outputs.join(' + ')} a turn` : 'none'],
      ...SCREENS.filter((screen) => walker[screen].layers > 0).map((screen): FactRow => [
        `Draw of a ${LAYER_NAMES[screen]}`,
        figure(walker[screen].draw),
      ]),
      ['Draw to run', figure(draws.running)],
      ['Draw to launch', figure(draws.launch)],
      ['Draw of a CIWS roll', figure(draws.ciws)],
      ...budgets(walker, figures).map((turn): FactRow => [`${turn.label}, lasts`, lastsText(turn)]),
      ...ALERTS.map((alert): FactRow => [
        `Charge at ${alert.name}`,
        figure(chargeAt(alert, figures.storage)),
      ]),
    ]),
    ...factGroup('Missiles', [
      ['Batteries', batteries.map(({ tubes }) => tubes).join(' + ') || 'none'],
      ...packages.map(({ name, missiles }, index): FactRow => [
        `Package ${index + 1}`,
        joined(': ', [name, lettersText(missiles) || 'empty']),
      ]),
      ...warheadsOf(walker)
        .filter(({ damage, letter }) => damage ?? SPARE_LETTERS.includes(letter))
        .map((warhead): FactRow => [
          `${warhead.name} (${warhead.letter})`,
          damageText(warhead) || 'no damage given',
        ]),
    ]),
    ...factGroup(
      `Best package’s chance of a damaging hit, against ${BENCHMARK_TEXT}`,
      BENCHMARK_LAYERS.map((layers) => [
        counted(layers, LAYER_NAMES.shields),
        percent(Math.max(0, ...chances(layers))),
      ]),
    ),
    ...factGroup('Systems', [
      ['Drones', dronesText(walker.droneCubes)],
      ['Sensors', sensors.join(', ') || 'none'],
      ...walker.equipment.map(({ part, draw }): FactRow => [
        equipmentRow(part).name,
        joined(', ', [`draws ${draw}`, typeof part !== 'string' && part.note]),
      ]),
    ]),
    ...factGroup(
      'Crew',
      crew.map((member) => [
        postLabel(crew, member),
        joined(': ', [member.name, skillsText(member) || 'untrained']),
      ]),
    ),
  ];
}

export function outline(walker: MissileWalker): Outline {
  const { hull, batteries, packages, crew } = walker;
  return {
    armament: [
      ...batteries.map(({ tubes }) => `Battery of ${counted(tubes, 'tube')}`),
      ...packages.map(
        (each) => `${packageLabel(packages, each)}: ${lettersText(each.missiles) || 'empty'}`,
      ),
      capitalised(ciwsText(walker.ciws)),
    ],
    armour: [['Toughness', toughnessText(hull)], ...layerRows(walker)],
    build: [
      hullName(hull),
      counted(walker.reactors.length, 'reactor'),
      `${crew.length} crew`,
      dronesText(walker.droneCubes),
      ...walker.equipment.map(({ part }) => equipmentRow(part).name),
      'the figures are suggested, not published',
    ],
  };
}
