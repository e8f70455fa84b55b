import type { Bill, Repair } from '@/core/fight/fight';
import { capitalised, counted } from '@/core/format';
import { columnTotal } from '@/core/ledger';
import { nearest } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { armourRow, weaponRow } from '@/games/car-wars/design/catalogue';
import { armourPrice } from '@/games/car-wars/design/armour';
import { hullFiguresOf } from '@/games/car-wars/design/derive';
import {
  coversOf,
  idIn,
  nameIn,
  type Component,
  type Gauge,
  type Plate,
} from '../anatomy/components';
import type { HullParts } from '../anatomy/parts';
import type { Unit } from '../combat';
import { HEALTH } from '../crew';
import { detachableOf } from '../record';
import { BODY, leftOf } from '../state';
import { isBurnt } from './aftermath';

const ARMOUR_POINT = 50;
/** The share of a bill that is labour. */
const LABOUR = 1 / 3;

/** Of a part's price: 10% for one hit and 20% for each more, up to all of it. */
export function repairCost(price: number, hits: number): number {
  return nearest(price * Math.min(1, (2 * hits - 1) / 10));
}

/** With the 10% for fitting what was not there before. */
export function fittedCost(price: number): number {
  return nearest(price * 1.1);
}

export function salvageOf(price: number, repairs: number): Pick<Bill, 'salvage' | 'sale'> {
  const salvage = Math.max(0, price - repairs);
  return { salvage, sale: nearest(salvage / 2) };
}

function line(
  group: string,
  { id, name }: Pick<Gauge, 'id' | 'name'>,
  detail: string,
  cost: number,
  more?: Partial<Repair>,
): Repair {
  return { id, group, name, detail, amounts: { cost: nearest(cost) }, mends: [id], ...more };
}

const totalOf = (lines: readonly Repair[]) => columnTotal(lines, 'cost');
const mendedBy = (lines: readonly Repair[]) => lines.flatMap(({ mends }) => mends);

function repairsOf(unit: Unit): Repair[] {
  const { anatomy, state } = unit;
  const { components, feet, feetName, guns } = anatomy;

  /** What was in a pod or on a wheel that has been torn off is lost with it. */
  const tornWith = new Map<string, string>();
  for (const part of [...components, ...feet, ...guns]) {
    if (!state.gone.includes(part.place) || part.kind === 'person') continue;
    const loads = guns.find((gun) => gun === part)?.loads ?? [];
    for (const { id } of [part, ...part.covers, ...loads]) tornWith.set(id, part.place);
  }
  const lostOf = (gauge: Gauge) =>
    tornWith.has(gauge.id) ? gauge.full : Math.max(0, gauge.full - leftOf(state, gauge));
  const damaged = <Part extends Gauge>(parts: readonly Part[]) => parts.filter(lostOf);

  function patched(plate: Plate, group: string = 'Armour'): Repair {
    const cost = lostOf(plate) * ARMOUR_POINT * (plate.costFactor ?? 1);
    return line(group, plate, counted(lostOf(plate), 'point'), cost, { labour: true });
  }

  /** Armour is bought anew where that is cheaper. */
  function hullArmour({ id, armour }: HullParts): Repair[] {
    const figures = hullFiguresOf(anatomy.figures, id);
    const patches = damaged(Object.values(armour).flat()).map((plate) => patched(plate));
    const anew = fittedCost(armourPrice(figures.body, figures.hull.armour).cost);
    if (totalOf(patches) <= anew) return patches;
    const all = { id: idIn(figures, 'armour'), name: nameIn(figures, 'All armour') };
    return [line('Armour', all, 'cheaper new', anew, { mends: mendedBy(patches) })];
  }

  function fitting(plate: Plate): Repair {
    const [patch, price] = [patched(plate), plate.price ?? 0];
    if (plate.delicate) return line('Armour', plate, 'replaced', price);
    if (totalOf([patch]) <= fittedCost(price)) return patch;
    return line('Armour', plate, 'cheaper new', fittedCost(price));
  }

  /** A one-shot rocket is worth its round too, until it has been fired. */
  function roundPrice({ id }: Component): number {
    const gun = guns.find((each) => each.id === id);
    const [weapon, round] = [gun?.battery.weapon, gun?.loads[0]];
    if (!weapon || !round || weaponRow(weapon.part).category !== 'one-shot-rocket') return 0;
    return state.left[round.id] === 0 || tornWith.has(id) ? 0 : (round.price ?? 0);
  }

  function part(component: Component): Repair {
    const { kind, full, price, delicate } = component;
    const [group, hits] = [kind === 'foot' ? feetName : 'Parts', lostOf(component)];
    if (kind === 'person')
      return line('Crew', component, HEALTH[leftOf(state, component)] ?? 'wounded', 0);
    if (price === undefined) {
      // What comes with the body is mended as metal armour is.
      const welding = patched({ ...component, costFactor: armourRow('metal').costFactor }, group);
      return { ...welding, detail: cite('repair-prices', `${hits} DP, suggested`) };
    }
    const worth = price + roundPrice(component);
    if (delicate || hits === full) return line(group, component, 'replaced', worth);
    return line(group, component, counted(hits, 'hit'), repairCost(worth, hits), { labour: true });
  }

  const lines = [
    ...anatomy.hulls.flatMap(hullArmour),
    ...damaged([...anatomy.guards, ...coversOf([...components, ...guns])]).map(fitting),
    ...damaged([...components, ...feet]).map(part),
    ...damaged(guns.flatMap(({ loads }) => loads)).map((load) =>
      line('Ammunition', load, `${lostOf(load)} spent`, lostOf(load) * (load.price ?? 0)),
    ),
  ];
  const torn = detachableOf(unit)
    .filter(({ id }) => state.gone.includes(id))
    .map(({ id, name, price = 0 }) => {
      const held = lines.filter((each) => tornWith.get(each.id) === id);
      const group = feet.some(({ place }) => place === id) ? feetName : 'Parts';
      const [cost, mends] = [price + totalOf(held), [id, ...mendedBy(held)]];
      return line(group, { id, name: capitalised(name) }, 'torn off', cost, { mends });
    });
  const order = ['Armour', 'Parts', feetName, 'Ammunition', 'Crew'];
  return [...lines.filter(({ id }) => !tornWith.has(id)), ...torn].sort(
    (a, b) => order.indexOf(a.group) - order.indexOf(b.group),
  );
}

/** A wreck that has burnt is worthless, and can only be bought again. */
export function billOf(unit: Unit): Bill {
  const { cost: price } = unit.anatomy.figures;
  const repairs = repairsOf(unit);
  const whole = { id: BODY, name: 'The whole vehicle' };
  const mends = [BODY, ...mendedBy(repairs)];
  const lines = isBurnt(unit) ? [line('Parts', whole, 'burnt out', price, { mends })] : repairs;
  const total = totalOf(lines);
  const saved = nearest(LABOUR * totalOf(lines.filter(({ labour }) => labour)));
  return { lines, total, yourself: total - saved, price, ...salvageOf(price, total) };
}
