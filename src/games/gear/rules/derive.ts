import multipliers from '@data/gear/multipliers.json';
import { counted, figure, joined } from '@/core/format';
import { columnTotal, type LedgerLine } from '@/core/ledger';
import { floorTo, toHundredths } from '@/core/numbers';
import { traitRow, weaponRow } from './catalogue';
import type { Gear, Trait, Weapon } from './schema';
import { MODE_NAMES, TRAIT_LISTS, type Mode, type Multiplied, type TraitList } from './terms';
import { armRating, traitCost } from './traits';
import { takesRounds, weaponTv } from './weapons';

/** What one action, a 10 km radio, 2 km sensors and 500 km of fuel are taken to be worth. */
export const MISCELLANEOUS_BASE = 103;
/** (6 kph a hex ÷ 25) cubed. */
const FASTER_MODE_FACTOR = 0.013824;

type Line = LedgerLine<'offence' | 'defence' | 'perks' | 'flaws'>;

interface Multiplier {
  value: number;
  text: string;
  /** `nearest` stands in for a rating that the table lacks. */
  source: 'table' | 'nearest' | 'own';
}

export interface GearFigures {
  ledger: Line[];
  multipliers: Record<Multiplied, Multiplier>;
  perkPoints: number;
  flawPoints: number;
  /** Perks less flaws, which never counts below 0. */
  netPoints: number;
  /** What the Miscellaneous score squares. */
  systems: number;
  offensive: number;
  defensive: number;
  miscellaneous: number;
  unroundedTv: number;
  threatValue: number;
}

export function tableMultiplier(of: Multiplied, rating: number): Multiplier {
  const distance = (row: { rating: number }) => Math.abs(row.rating - rating);
  const row = multipliers
    .filter((candidate) => candidate.of === of)
    .reduce((best, next) => (distance(next) < distance(best) ? next : best));
  return {
    value: row.times / (row.over ?? 1),
    text: row.over ? `${row.times}/${row.over}` : figure(row.times),
    source: row.rating === rating ? 'table' : 'nearest',
  };
}

function multiplier(gear: Gear, of: Multiplied): Multiplier {
  const own = gear.multipliers[of];
  if (own === undefined) return tableMultiplier(of, gear[of]);
  return { value: own, text: figure(own), source: 'own' };
}

function chassisLines({ armour, topSpeed }: Gear): Line[] {
  const faster: Mode = topSpeed.ground > topSpeed.walker ? 'ground' : 'walker';
  const speedLine = (mode: Mode): Line => {
    const top = topSpeed[mode];
    return {
      name: MODE_NAMES[mode],
      detail: mode === faster ? `${FASTER_MODE_FACTOR} × ${top}³` : `${top}²`,
      field: `speed.${mode}`,
      amounts: { defence: mode === faster ? FASTER_MODE_FACTOR * top ** 3 : top ** 2 },
    };
  };
  return [
    { name: 'Armour', detail: `${armour}²`, field: 'armour', amounts: { defence: armour ** 2 } },
    speedLine('walker'),
    speedLine('ground'),
  ];
}

function weaponLine(weapon: Weapon): Line {
  const row = weaponRow(weapon.part);
  return {
    name: row.name,
    count: weapon.count,
    detail: takesRounds(row) && weapon.rounds > 0 ? counted(weapon.rounds, 'round') : undefined,
    field: `weapons.${weapon.key}`,
    amounts: { offence: weaponTv(weapon) },
  };
}

function punchLines(gear: Gear): Line[] {
  const arm = armRating(gear);
  const offence = (arm / 2) ** 2;
  const detail = `half of ${arm}, squared`;
  return arm > 0 ? [{ name: 'Punch', detail, field: 'perks', amounts: { offence } }] : [];
}

function traitLine(gear: Gear, list: TraitList, trait: Trait): Line {
  const row = traitRow(list, trait.part);
  return {
    name: row.name,
    count: trait.count,
    detail: joined(', ', [row.rated && `rating ${trait.rating}`, trait.detail]),
    field: `${list}.${trait.key}`,
    amounts: {
      [list]: trait.count * (traitCost(list, trait) ?? 0),
      ...(row.id === 'chassis-reinforcement' && { offence: gear.size }),
    },
  };
}

export function derive(gear: Gear): GearFigures {
  const ledger = [
    ...chassisLines(gear),
    ...gear.weapons.map(weaponLine),
    ...punchLines(gear),
    ...TRAIT_LISTS.flatMap((list) => gear[list].map((trait) => traitLine(gear, list, trait))),
  ];
  const fireControl = multiplier(gear, 'fireControl');
  const manoeuvre = multiplier(gear, 'manoeuvre');
  const perkPoints = columnTotal(ledger, 'perks');
  const flawPoints = columnTotal(ledger, 'flaws');
  const netPoints = Math.max(0, toHundredths(perkPoints - flawPoints));
  const systems = Math.max(0, gear.sensors + gear.communications + netPoints);
  const offensive = toHundredths(columnTotal(ledger, 'offence') * fireControl.value);
  const defensive = toHundredths(columnTotal(ledger, 'defence') * manoeuvre.value);
  const miscellaneous = toHundredths(MISCELLANEOUS_BASE + systems ** 2);
  const unroundedTv = (offensive + defensive + miscellaneous) / 3;
  return {
    ledger,
    multipliers: { fireControl, manoeuvre },
    perkPoints,
    flawPoints,
    netPoints,
    systems,
    offensive,
    defensive,
    miscellaneous,
    unroundedTv,
    threatValue: floorTo(1, unroundedTv),
  };
}

/** The least damage that gives each result. */
export function thresholds(armour: number): Record<'light' | 'heavy' | 'overkill', number> {
  return { light: armour, heavy: 2 * armour, overkill: 3 * armour };
}

export function thresholdsText(armour: number): string {
  const { light, heavy, overkill } = thresholds(armour);
  return `Light ${figure(light)}, Heavy ${figure(heavy)}, Overkill ${figure(overkill)}`;
}
