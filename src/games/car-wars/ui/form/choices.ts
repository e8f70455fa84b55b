import { edited, errorsIn, type Recipe } from '@/core/findings';
import { capitalised, counted, dollars, figure, joined } from '@/core/format';
import { withKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import type { Column, PartChoice } from '@/ui/part-choice';
import type { Amounts, Body } from '@/games/car-wars/design/body';
import { bookOf, inBooks } from '@/games/car-wars/design/budget';
import { addMount, buyAccessory, likelyPlace } from '@/games/car-wars/design/buying';
import {
  ACCESSORIES,
  ammoFor,
  boughtFor,
  HAND_GEAR,
  mountRow,
  optionRow,
  weaponRow,
  WEAPONS,
} from '@/games/car-wars/design/catalogue';
import { hullFiguresOf, hullOf } from '@/games/car-wars/design/derive';
import { addAmmo, addWeapon, newKey } from '@/games/car-wars/design/edits';
import { gearPrice, HAND_OPTIONS } from '@/games/car-wars/design/hand-weapons';
import { damageInto } from '@/games/car-wars/design/hitting';
import { mountLabel } from '@/games/car-wars/design/labels';
import { loadedFigures } from '@/games/car-wars/design/ledger';
import { otherNames } from '@/games/car-wars/design/names';
import { crewOptions, mountTakes, TANKS } from '@/games/car-wars/design/options';
import { addPairedWeapon, changeWeapon } from '@/games/car-wars/design/pairs';
import type { Row, WeaponRow } from '@/games/car-wars/design/rows';
import type {
  Ammo,
  CrewMember,
  Hull,
  Mount,
  Vehicle,
  Weapon,
} from '@/games/car-wars/design/schema';
import { BOOK_NAMES, CATEGORY_NAMES, mirrored, positionName } from '@/games/car-wars/design/terms';
import {
  ammoDescription,
  description,
  MOUNT_DESCRIPTIONS,
  mountGroup,
  weaponDescription,
} from './descriptions';
import { amountsText, shotText, weaponText } from './figures';
import type { HullProps, Signpost } from './props';
import { ofPart } from './saying';

/** What a picker needs in order to try each part on the design. */
export interface Shop extends HullProps {
  signposts?: readonly Signpost[];
}

/** An edit that adds a part, and tells the player what that does to any other. */
export function ofNewPart(recipe: Recipe<Hull>): Recipe<Hull> {
  return (draft) => ofPart(newKey(draft), recipe)(draft);
}

const rate = (heading: string, name: string, decimals: number): Column => ({
  heading,
  name,
  format: (value) => value.toFixed(decimals),
  mostFirst: true,
});

const COST: Column = { heading: 'Cost', name: 'cost', format: dollars };
const WEIGHT: Column = { heading: 'Weight,\nlb', name: 'weight', format: figure };
const SPACES: Column = { heading: 'Spaces', name: 'spaces', format: figure };
const TO_HIT: Column = { heading: 'To hit', name: 'to-hit number', format: figure };
const DAMAGE = rate('Damage\na turn', 'average damage a turn, counting misses', 1);
const PER_THOUSAND = rate('… per\n$1,000', 'damage for each $1,000', 2);
const PER_POUND = rate('… per\nlb', 'damage for each pound', 3);
const PER_SPACE = rate('… per\nspace', 'damage for each space', 2);

/** A part's figures, as a line for a phone and as cells for the table. */
function figuresOf(
  amounts: Amounts,
  { toHit, damage }: { toHit?: number; damage?: number } = {},
): Pick<PartChoice, 'figures' | 'cells'> {
  const { cost = 0, weight = 0, spaces } = amounts;
  const per = (amount = 0) => (damage && amount > 0 ? damage / amount : undefined);
  return {
    figures: amountsText(amounts) + (toHit ? ` · to hit ${toHit}` : ''),
    cells: new Map([
      [COST, cost],
      [WEIGHT, weight],
      [SPACES, spaces],
      [TO_HIT, toHit],
      [DAMAGE, per(1)],
      [PER_THOUSAND, per(cost / 1000)],
      [PER_POUND, per(weight)],
      [PER_SPACE, per(spaces)],
    ]),
  };
}

const GEAR_GROUPS = {
  worn: 'Worn',
  gear: 'Gear',
  'hand-weapon': 'Hand weapons',
  grenade: 'Thrown grenades',
};

function offLimits(design: Vehicle, row: Row): string | undefined {
  if (!inBooks(design, row))
    return `It is in “${BOOK_NAMES[bookOf(row)]}”. To use it, allow that book under Limits.`;
  if (row.military && !design.allowMilitary)
    return 'Military. To use it, tick “Allow military equipment” under Limits.';
  return undefined;
}

/** The hull being fitted, and `offer`, which learns whether a part fits by buying it and checking. */
function shopping({ rules, design, derived, edit, id }: Shop) {
  const errorsOf = (vehicle: Vehicle) =>
    errorsIn(rules.check(vehicle, rules.derive(vehicle))).map(({ message }) => message);
  const known = errorsOf(design);
  const offer = (row: Row, recipe: Recipe<Hull>) => {
    const buy: Recipe<Vehicle> = (draft) => recipe(hullOf(draft, id));
    const brought = new Set(errorsOf(edited(design, buy)).filter((text) => !known.includes(text)));
    const banned = offLimits(design, row);
    return {
      ...{ id: row.id, name: row.name, aliases: row.aliases, otherNames: otherNames(row) },
      book: BOOK_NAMES[bookOf(row)],
      fit: { fits: brought.size === 0, text: [...brought].join(' ') || 'Fits' },
      banned,
      rare: banned !== undefined,
      add: () => edit((draft) => ofNewPart(recipe)(hullOf(draft, id))),
    };
  };
  return { ...hullFiguresOf(derived, id), offer };
}

function weaponsAmong(rows: readonly WeaponRow[], shop: Shop, mount?: Mount): PartChoice[] {
  const { hull, body, offer } = shopping(shop);
  return rows.map((row) => {
    const place = mount?.key ?? likelyPlace(hull, row.id);
    const alone = { ...hull, weapons: [] };
    addWeapon(alone, row.id, 'front');
    const refused = mount && !mountTakes(mountRow(mount.part), row);
    return {
      ...offer(row, (draft) => addPairedWeapon(draft, body, row.id, place)),
      ...(refused && { rare: true, banned: `The ${mountLabel(mount)} cannot hold it.` }),
      ...figuresOf(
        { ...loadedFigures(row), spaces: row.spaces },
        { toHit: row.toHit, damage: damageInto(alone, body, 'front') },
      ),
      group: CATEGORY_NAMES[row.category],
      note: `${capitalised(weaponText({ ...row, toHit: undefined }))}. ${weaponDescription(row)}`,
    };
  });
}

export function weaponChoices(shop: Shop, mount?: Mount): PartChoice[] {
  return withSignposts(shop, weaponsAmong(WEAPONS, shop, mount));
}

export function mountChoices(shop: Shop): PartChoice[] {
  const { body, offer } = shopping(shop);
  // A 0-space turret holds no gun, so it must not be the first answer to "turret".
  const usefulFirst = body.mounts.toSorted((a, b) => Number(!a.capacity) - Number(!b.capacity));
  const mounts = usefulFirst.map((row) => {
    const positions = body.mountPositions(row);
    const paired = body.pairsMounts && positions.some(mirrored);
    return {
      ...offer(row, (draft) => addMount(draft, body, row.id)),
      ...(positions.length === 0 && { rare: true, banned: `The ${body.name} takes none.` }),
      ...figuresOf(row),
      group: mountGroup(row),
      note: joined(' ', [
        MOUNT_DESCRIPTIONS[row.type],
        positions.length > 0 && `Goes on the ${positions.map(positionName).join(', ')}.`,
        paired && 'At the sides it is bought as a pair, at twice these figures.',
      ]),
    };
  });
  return withSignposts(shop, mounts);
}

/** Computers and seats are bought for a person, but this is where people look for them. */
function crewChoices(shop: Shop): PartChoice[] {
  const { hull, offer } = shopping(shop);
  const member = hull.crew.find(({ role }) => role === 'driver') ?? hull.crew[0];
  if (!member) return [];
  return crewOptions(member.role)
    .filter(({ id }) => !member.options.includes(id))
    .map((row) => ({
      ...offer(row, (draft) => withKey(draft.crew, member.key).options.push(row.id)),
      ...figuresOf(row),
      group: 'For the crew',
      note: `${description(row)} Goes to the ${member.role}; for someone else, see Crew.`,
    }));
}

export function accessoryChoices(shop: Shop): PartChoice[] {
  const { hull, body, offer } = shopping(shop);
  const accessories = body.accessories.map((row) => ({
    ...offer(row, (draft) => buyAccessory(draft, row)),
    ...figuresOf(body.accessoryAmounts({ part: row.id, count: 1 }, hull.armour)),
    group: 'Accessories',
    note: description(row),
  }));
  const lights = WEAPONS.filter(({ category }) => category === 'mounted-accessory');
  return withSignposts(shop, [...accessories, ...weaponsAmong(lights, shop), ...crewChoices(shop)]);
}

/** Adds a kind of ammunition to a weapon, and to any twin that is loaded alike. */
export function loadWith(hull: Hull, body: Body, { key }: Weapon, part: Ammo['part']): void {
  changeWeapon(hull, body, key, (weapon) => addAmmo(weapon, part));
}

export function ammoChoices(shop: Shop, weapon: Weapon): PartChoice[] {
  const { body, offer } = shopping(shop);
  const { name } = weaponRow(weapon.part);
  return ammoFor(weaponRow(weapon.part)).map((row) => ({
    ...offer(row, (draft) => loadWith(draft, body, weapon, row.id)),
    group: name,
    figures: shotText(row),
    note: joined(' ', [ammoDescription(row), row.unmixable && 'Needs a magazine to itself.']),
  }));
}

export function gearChoices(shop: Shop, { key }: CrewMember): PartChoice[] {
  const { offer } = shopping(shop);
  return HAND_GEAR.map((row) => ({
    ...offer(row, (draft) => withKey(draft.crew, key).gear.push({ part: row.id, count: 1 })),
    ...figuresOf(gearPrice({ part: row.id, count: 1 }), { toHit: row.toHit }),
    group: GEAR_GROUPS[row.category],
    note:
      joined(' ', [
        row.dp !== undefined && `Has ${row.dp} DP.`,
        row.damage && `Does ${row.damage} damage.`,
        row.shots !== undefined && `Comes with ${counted(row.shots, 'shot')}.`,
      ]) || description(row),
  }));
}

/** The first to name a part is the one shown. */
function commonSignposts(body: Body): Signpost[] {
  const underOptions = (card: string) => `Found under “More options” on ${card}.`;
  return [
    {
      rows: ['link', 'smart-link'].map(optionRow),
      where: 'Tick “Linked” on a group of weapons, or use “Add link” under Weapons.',
    },
    {
      rows: ['component-armour', 'fire-retardant-insulator'].map(optionRow),
      where: 'Found among the further options of the part that it covers.',
    },
    { rows: [optionRow('rocket-magazine')], where: underOptions('a one-shot rocket’s card') },
    { rows: boughtFor(ACCESSORIES, 'laser'), where: underOptions('a laser’s card') },
    { rows: boughtFor(ACCESSORIES, 'weapon'), where: underOptions('a weapon’s card') },
    {
      rows: boughtFor(ACCESSORIES, 'ammo'),
      where: underOptions('a weapon’s card, with its ammunition'),
    },
    {
      rows: boughtFor(ACCESSORIES, 'mount'),
      where: 'Found on a mount’s card, under Turrets and pods.',
    },
    { rows: boughtFor(ACCESSORIES, 'crew'), where: 'Found on a person’s card, under Crew.' },
    { rows: HAND_GEAR, where: 'Found under “Seat, gear and armour” on a person’s card.' },
    { rows: HAND_OPTIONS, where: 'Found on a hand weapon’s card, under “Seat, gear and armour”.' },
    { rows: TANKS, where: 'Found under Power plant, once it is a gas engine.' },
    {
      rows: [...body.plants, ...body.plants.flatMap(body.plantOptions)],
      where: 'Found under Power plant.',
    },
    { rows: WEAPONS, where: 'Found with “Add weapon”.' },
    { rows: body.mounts, where: 'Found with “Add mount”.' },
    { rows: body.accessories, where: 'Found with “Add accessory”.' },
  ];
}

/** Adds, for a search to find, every part that is bought somewhere else or not at all. */
function withSignposts(shop: Shop, choices: readonly PartChoice[]): PartChoice[] {
  const { body } = hullFiguresOf(shop.derived, shop.id);
  const all = new Map(choices.map((choice) => [choice.id, choice]));
  const add = (row: Row, answer: Partial<PartChoice>) => {
    const { id, name, aliases } = row;
    const names = { id, name, aliases, otherNames: otherNames(row) };
    if (!all.has(id)) all.set(id, { ...names, group: '', figures: '', ...answer });
  };
  for (const { rows, where } of [...(shop.signposts ?? []), ...commonSignposts(body)])
    for (const row of rows) add(row, { note: description(row, ''), elsewhere: where });
  for (const row of body.banned) {
    const why = `Not allowed: ${body.banOf(row.id)}.`;
    add(row, { banned: body.banRuling ? cite(body.banRuling, why) : why, rare: true });
  }
  return [...all.values()];
}
