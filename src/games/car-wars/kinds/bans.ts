import type { Game } from '@/core/game';
import { byId } from '@/core/parts';
import {
  ACCESSORIES,
  AMMO,
  ARMOUR_TYPES,
  HAND_GEAR,
  MOUNTS,
  weaponRow,
  WEAPONS,
} from '@/games/car-wars/design/catalogue';
import type { Row } from '@/games/car-wars/design/rows';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { PLANTS as TRUCK_PLANTS } from '@/games/car-wars/kinds/oversized/catalogue';
import { EQUIPMENT, TYRES } from '@/games/car-wars/kinds/road/catalogue';
import { PLANTS as WALKER_PLANTS } from '@/games/car-wars/kinds/walker/catalogue';
import { PLANTS } from '@/games/car-wars/kinds/wheeled/catalogue';

const specialAmmo = AMMO.flatMap((row) => {
  const weapon = weaponRow(row.weapon ?? '');
  return weapon.defaultAmmo === row.id ? [] : { ...row, name: `${weapon.name}: ${row.name}` };
});

const GROUPS: Record<string, readonly Row[]> = {
  Weapons: WEAPONS,
  Ammunition: specialAmmo,
  Mounts: MOUNTS,
  Armour: ARMOUR_TYPES,
  Equipment: [...ACCESSORIES, ...EQUIPMENT],
  Tyres: TYRES,
  'Power plants': [...PLANTS, ...TRUCK_PLANTS, ...WALKER_PLANTS],
  'Hand weapons and gear': HAND_GEAR,
};

/** All that an event can ban, by id. */
export const BANNABLE: ReadonlyMap<string, Row & { group: string }> = byId(
  Object.entries(GROUPS).flatMap(([group, rows]) => rows.map((row) => ({ ...row, group }))),
);

export const bannedName = (id: string): string => BANNABLE.get(id)?.name ?? id;

/** Those of the ids that a vehicle has. */
export function bannedOn(game: Game, vehicle: Vehicle, banned: readonly string[]): string[] {
  if (banned.length === 0) return [];
  // With no book allowed, the checks name every purchase but the plant and the links.
  const bookless: Vehicle = { ...vehicle, books: [] };
  const derived = game.derive(bookless);
  const rules = game.check(bookless, derived).map(({ rule }) => rule);
  const isListed = (id: string) =>
    BANNABLE.get(id)?.group === 'Equipment' &&
    derived.ledger.some(({ name }) => name === bannedName(id));
  return banned.filter(
    (id) => rules.includes(`book:${id}`) || vehicle.plant?.part === id || isListed(id),
  );
}
