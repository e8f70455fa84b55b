import { sumBy } from '@/core/numbers';
import type { Line } from '@/games/car-wars/design/body';
import { gearRow, weaponRow } from '@/games/car-wars/design/catalogue';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { handAmmoRow, handLoad } from '@/games/car-wars/design/hand-weapons';
import { SUITS } from '@/games/car-wars/design/options';
import { idIn } from '../anatomy/components';
import type { Anatomy } from '../combat';

/** What a gauge's part costs new: all of it, or for shots, each one. */
export interface ListPrice {
  price: number;
  /** It cannot be repaired. */
  delicate?: boolean;
  /** The id of the load that is the whole weapon, as a one-shot rocket is. */
  round?: string;
}

const costOf = (lines: readonly Line[]) => sumBy(lines, ({ amounts }) => amounts.cost ?? 0);

/** By the ids that the anatomy gives, from the lines that bought them. */
function hullPrices(figures: HullFigures, { guns }: Anatomy, prices: Map<string, ListPrice>): void {
  const { hull, ledger } = figures;
  const linesOf = (field: string) => ledger.filter((line) => line.field === idIn(figures, field));
  const note = (key: string | number, lines: readonly Line[]) =>
    prices.set(idIn(figures, key), { price: costOf(lines) });
  /** Composite armour's metal is bought first. */
  function notePlating(key: string, field: string): void {
    const layers = linesOf(`${field}.armour`);
    note(key, layers.slice(-1));
    note(`${key}.metal`, layers.slice(0, -1));
  }

  for (const field of ['plant', 'tank', 'crew']) notePlating(`${field}.ca`, field);
  note('plant', linesOf('plant'));
  note('tank', linesOf('tank').slice(0, 1));
  for (const { key } of hull.mounts) {
    note(key, linesOf(`mount.${key}`));
    notePlating(`${key}.pod`, `mount.${key}`);
  }
  for (const { key, count, part } of hull.accessories) {
    const lines = linesOf(`accessory.${key}`);
    note(`${key}.armour`, lines);
    const price = costOf(lines) / count;
    const delicate = /computer/i.test(figures.body.accessoryRow(part).name);
    for (let number = 1; number <= count; number++) {
      prices.set(idIn(figures, `${key}.${number}`), { price, delicate });
    }
  }
  for (const { key, gear } of hull.crew) {
    notePlating(`${key}.ca`, `crew.${key}`);
    for (const [index, item] of gear.entries()) {
      const [row, suit] = [gearRow(item.part), idIn(figures, `${key}.suit`)];
      for (const [at, { part }] of handLoad(item).entries()) {
        const shot = part ? handAmmoRow(part).cost : (row.costPerShot ?? 0);
        const price = row.shots ? shot : row.cost;
        prices.set(idIn(figures, `${key}.hand${index}.load${at}`), { price });
      }
      if (SUITS.includes(row.id) && !prices.has(suit)) {
        prices.set(suit, { price: row.cost, delicate: true });
      }
    }
  }
  for (const weapon of hull.weapons) {
    const { key, count, ammo } = weapon;
    const { category, cost } = weaponRow(weapon.part);
    // The weapon comes first, then its ammunition, then its options.
    const lines = linesOf(`weapon.${key}`);
    const bought = lines.splice(1, ammo.length);
    notePlating(`${key}.ca`, `weapon.${key}`);
    for (const { id, loads } of guns.filter(({ battery }) => battery.weapon === weapon)) {
      const round = category === 'one-shot-rocket' ? loads[0]?.id : undefined;
      prices.set(id, { price: costOf(lines) / count, round });
      for (const [index, load] of loads.entries()) {
        const line = bought[index - (loads.length - ammo.length)];
        const unbought = category === 'discharger' ? cost : 0;
        prices.set(load.id, { price: line ? costOf([line]) / (count * load.full || 1) : unbought });
      }
    }
  }
}

export function listPrices(anatomy: Anatomy): ReadonlyMap<string, ListPrice> {
  const prices = new Map<string, ListPrice>();
  for (const { id, price } of [...anatomy.feet, ...anatomy.guards]) {
    if (price !== undefined) prices.set(id, { price });
  }
  for (const hull of anatomy.figures.hulls) hullPrices(hull, anatomy, prices);
  return prices;
}
