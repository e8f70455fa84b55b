import counterSizes from '@data/car-wars/wheeled/counter-sizes.json';
import { ifGiven, type RuleTable } from '@/core/compendium';
import { capitalised, joined, mph, signed, yesOrNo } from '@/core/format';
import { range } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { PHASES, SURFACES } from '@/games/car-wars/fight/conditions';
import { aimText } from '@/games/car-wars/fight/movement/handling';
import * as shared from '@/games/car-wars/fight/tables';
import { BANNED, walkerCatalogue } from '@/games/car-wars/kinds/walker/catalogue';
import * as walker from '@/games/car-wars/kinds/walker/fight/tables';
import * as wheeled from '@/games/car-wars/kinds/wheeled/fight/tables';
import { fireText, inches, spaced } from './part';

const difficulty = (level: number) => `D${level}`;

const crashTable = (title: string, rows: readonly shared.CrashRow[]): RuleTable => ({
  title,
  head: ['Roll', 'Result'],
  rows: rows.map(({ roll, text, aim }) => [roll, `${text} ${aimText(aim)}.`]),
});

export const TABLES: RuleTable[] = [
  {
    title: 'Movement chart',
    note: 'The distance moved in each phase. Each further 50 mph adds an inch to every phase.',
    head: ['Speed', ...range(1, PHASES).map((phase) => `Phase ${phase}`)],
    rows: range(1, 20).map((step) => [
      mph(step * 5),
      ...shared.inchesByPhase(step * 5).map((length) => (length ? inches(length) : '')),
    ]),
  },
  {
    title: 'Control table',
    note: 'The least roll on 1d that keeps control, by speed and handling status. XX always fails.',
    head: [
      'Up to',
      ...range(0, -shared.WORST_STATUS).map((lost) => signed(-lost)),
      'Crash modifier',
    ],
    rows: shared.CONTROL_TABLE.map(({ upTo, byStatus, crashModifier }) => [
      mph(upTo),
      ...byStatus,
      signed(crashModifier),
    ]),
  },
  {
    title: 'Manoeuvres',
    head: ['Manoeuvre', 'Difficulty', 'With a controlled skid', 'Walkers'],
    rows: shared.MANOEUVRES.map((row) => [
      row.name,
      row.special === 't-stop' ? 'By speed' : difficulty(row.difficulty),
      yesOrNo(Boolean(row.maySkid)),
      yesOrNo(Boolean(row.walkers)),
    ]),
  },
  {
    title: 'Braking',
    head: ['Slowing by up to', 'Difficulty', 'Damage to each tyre'],
    rows: shared.BRAKING.map((row) => [mph(row.upTo), difficulty(row.difficulty), row.wear ?? '']),
  },
  {
    title: 'Controlled skids',
    head: ['Skid', 'Difficulty', 'Speed lost', 'Damage to each tyre', 'Firing'],
    rows: shared.CONTROLLED_SKIDS.map((row) => [
      inches(row.inches),
      `+${difficulty(row.difficulty)}`,
      row.slows ? mph(row.slows) : '',
      row.wear || '',
      aimText(row.aim),
    ]),
  },
  {
    title: 'Road hazards',
    head: ['Counter', 'Hazard', 'Each tyre or leg', 'Underbody', 'Also'],
    rows: shared.ROAD_HAZARDS.map((row) => [
      row.name,
      ifGiven(row.hazard, difficulty) ?? '',
      row.feet ?? '',
      row.underbody ?? '',
      capitalised(
        joined('; ', [
          row.surface && `+${difficulty(SURFACES[row.surface].difficulty)} while on it`,
          row.trigger && 'set off by a roll of 1d',
          row.oncePerPhase && 'one hazard a phase',
          row.paints && 'spoils the aim',
          fireText(row),
        ]),
      ),
    ]),
  },
  crashTable('Crash Table 1', wheeled.CRASH_TABLE_1),
  {
    title: 'Crash Table 2',
    head: ['Roll', 'Result'],
    rows: wheeled.CRASH_TABLE_2.map((row) => [
      row.roll,
      `${row.name} of ${inches(row.inches)}${row.crashes ? ', then roll on Crash Table 1' : ''}. ${aimText(row.aim)}.`,
    ]),
  },
  crashTable('Walker Control Table', walker.WALKER_CONTROL_TABLE),
  {
    title: 'Leg Buckle Table',
    head: ['Roll', 'Result'],
    rows: walker.LEG_BUCKLE_TABLE.map(({ roll, text }) => [roll, text]),
  },
  {
    title: 'Targeting modifiers',
    head: ['Target', 'From the side', 'From front or back'],
    rows: [...wheeled.TARGETING, ...walker.TARGETING].map((row) => [
      cite('large-legs', row.text),
      signed(row.side),
      signed(row.frontOrBack),
    ]),
  },
  {
    title: 'Counter sizes',
    note: 'A walker’s is given with its frame.',
    head: ['Vehicle', 'Length', 'Width'],
    rows: counterSizes.map(({ id, length, width, suggested }) => [
      joined(' ', [
        capitalised(spaced(id)),
        suggested && cite('counter-sizes', '(suggested size)'),
      ]),
      inches(length),
      inches(width),
    ]),
  },
  {
    title: 'Banned on walkers',
    head: ['Part', 'Why'],
    rows: BANNED.map(({ id, name }) => [
      name,
      cite('walker-bans', capitalised(walkerCatalogue.banOf(id) ?? '')),
    ]),
  },
];
