import { capitalised, counted } from '@/core/format';
import { columnTotal, type LedgerLine } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import { equipmentRow, sensorRows, type Alert } from './catalogue';
import { dronesText, hullName, packageLabel, postLabel, skillsText } from './labels';
import type { MissileWalker, Package } from './schema';
import { DRONES_IN_CUBE, SCREENS } from './terms';
import { customName, damageText, lettersText } from './warheads';

/**
 * Nothing has a price. The columns are tubes fitted and used, power made and stored, and power
 * drawn each turn: always, under cloak, under shields and running.
 */
const COLUMNS = ['tubes', 'used', 'output', 'storage', 'always', ...SCREENS, 'running'] as const;
type Column = (typeof COLUMNS)[number];

type Line = LedgerLine<Column>;

export interface MissileWalkerFigures extends Record<Column, number> {
  ledger: Line[];
  /** Below 0 when the packages do not fit. */
  free: number;
}

function* powerLines(walker: MissileWalker): Generator<Line> {
  for (const { key, output } of walker.reactors) {
    yield { name: 'Reactor', field: `reactor.${key}`, amounts: { output } };
  }
  yield { name: 'Capacitors', field: 'capacitors', amounts: { storage: walker.capacitors } };
  for (const screen of SCREENS) {
    const { layers, draw } = walker[screen];
    if (layers === 0) continue;
    yield {
      name: capitalised(screen),
      detail: `${counted(layers, 'layer')} at ${draw}`,
      field: screen,
      amounts: { [screen]: layers * draw },
    };
  }
  yield { name: 'Running', field: 'draws.running', amounts: { running: walker.draws.running } };
}

function* weaponLines(walker: MissileWalker): Generator<Line> {
  const { batteries, packages, customWarheads, ciws } = walker;
  for (const [index, { key, tubes }] of batteries.entries()) {
    yield { name: `Battery ${index + 1}`, field: `battery.${key}`, amounts: { tubes } };
  }
  for (const salvo of packages) {
    yield {
      name: packageLabel(packages, salvo),
      detail: lettersText(salvo.missiles),
      field: `package.${salvo.key}`,
      amounts: { used: salvo.missiles.length },
    };
  }
  for (const custom of customWarheads) {
    const [name, detail] = [customName(custom), damageText(custom)];
    yield { name, detail, field: `warhead.${custom.key}`, amounts: {} };
  }
  if (ciws.count > 0) {
    yield { name: `CIWS ${ciws.kind}`, count: ciws.count, field: 'ciws', amounts: {} };
  }
}

function* otherLines({ droneCubes, sensors, equipment, crew }: MissileWalker): Generator<Line> {
  if (droneCubes > 0) {
    const detail = dronesText(droneCubes);
    yield { name: 'Drone cube', count: droneCubes, detail, field: 'drones', amounts: {} };
  }
  for (const { name } of sensorRows(sensors)) {
    yield { name, detail: 'sensor', field: 'sensors', amounts: {} };
  }
  for (const { key, part, draw } of equipment) {
    yield { name: equipmentRow(part).name, field: `equipment.${key}`, amounts: { always: draw } };
  }
  for (const member of crew) {
    const field = `crew.${member.key}`;
    yield { name: postLabel(crew, member), detail: skillsText(member), field, amounts: {} };
  }
}

export function derive(walker: MissileWalker): MissileWalkerFigures {
  const ledger: Line[] = [
    { name: hullName(walker.hull), field: 'hull', amounts: {} },
    ...powerLines(walker),
    ...weaponLines(walker),
    ...otherLines(walker),
  ];
  const sums = COLUMNS.map((column) => [column, columnTotal(ledger, column)]);
  const totals = Object.fromEntries(sums) as Record<Column, number>;
  return { ...totals, ledger, free: totals.tubes - totals.used };
}

/** What can be switched on and left on. */
export type Drain = 'cloak' | 'shields' | 'running';

interface Budget {
  draw: number;
  /** What the capacitors gain each turn. */
  net: number;
  /** Whole turns from full capacitors. Absent when the reactors keep up. */
  lasts?: number;
}

/** A turn with these drains on, every layer up, and nothing fired. */
export function budget(figures: MissileWalkerFigures, drains: readonly Drain[]): Budget {
  const draw = figures.always + sumBy(drains, (drain) => figures[drain]);
  const net = figures.output - draw;
  return { draw, net, lasts: net < 0 ? Math.floor(figures.storage / -net) : undefined };
}

const MODES: readonly { label: string; drains: Drain[] }[] = [
  { label: 'Idle', drains: [] },
  { label: 'Under cloak', drains: ['cloak'] },
  { label: 'Under shields', drains: ['shields'] },
  { label: 'Running', drains: ['running'] },
  { label: 'Running under cloak', drains: ['cloak', 'running'] },
  { label: 'Running under shields', drains: ['shields', 'running'] },
];

export function isFitted(walker: MissileWalker, drain: Drain): boolean {
  return drain === 'running' || walker[drain].layers > 0;
}

/** The budget of each mode that this walker has. */
export function budgets(
  walker: MissileWalker,
  figures: MissileWalkerFigures,
): (Budget & { label: string })[] {
  return MODES.filter(({ drains }) => drains.every((drain) => isFitted(walker, drain))).map(
    ({ label, drains }) => ({ label, ...budget(figures, drains) }),
  );
}

export function lastsText({ lasts }: Budget): string {
  return lasts === undefined ? 'indefinitely' : counted(lasts, 'turn');
}

/** How long empty capacitors take to fill. */
export function refillText({ storage }: MissileWalkerFigures, { net }: Budget): string {
  return net > 0 ? counted(Math.ceil(storage / net), 'turn') : 'never';
}

/** Rounded down. */
export function chargeAt({ percent }: Alert, capacitors: number): number {
  return Math.floor((capacitors * percent) / 100);
}

export function launchDraw({ draws }: MissileWalker, { missiles }: Package): number {
  return missiles.length * draws.launch;
}

/** How many ravens it carries, and as many wolves. */
export function flockSize({ droneCubes }: MissileWalker): number {
  return droneCubes * DRONES_IN_CUBE;
}
