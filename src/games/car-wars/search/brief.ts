import { cached } from '@/core/cached';
import { capitalised, listed, multiple } from '@/core/format';
import { divisionOf } from '@/games/car-wars/design/budget';
import { removeMount, removeWeapon } from '@/games/car-wars/design/edits';
import { crewLabel, weaponLabel } from '@/games/car-wars/design/labels';
import { weaponsAt } from '@/games/car-wars/design/room';
import type { Goals } from '@/games/car-wars/design/fit-armour';
import type { Weapon } from '@/games/car-wars/design/schema';
import type { Book } from '@/games/car-wars/design/terms';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { bannedOn } from '@/games/car-wars/kinds/bans';
import { RULES } from '@/games/car-wars/kinds/kinds';
import { KINDS, KITS, type SearchedKind, type Searched } from '@/games/car-wars/kinds/search';
import type { StyleId } from './kit';

/** The most designs that a search offers. */
export const OFFERS = 5;

/** The accelerations, in mph, that are better than the least that moves. */
export const QUICK: readonly number[] = [10, 15];

/** A design and its kind. */
export interface SearchEntrant {
  game: SearchedKind;
  design: Searched;
}

/** What a player asks for. */
export interface Brief {
  kind: SearchedKind;
  budget: number;
  /** Absent means one of each that suits the kind. */
  style?: StyleId;
  /** The least top speed, in mph. Absent, it is the kind's own least. */
  speed?: number;
  /** The least, in mph a turn. */
  acceleration?: number;
  /** Absent means all. */
  books?: Book[];
  /** It binds a crew that is kept. The search's own have no skills. */
  skillLimit?: number;
  /** The ids of parts that no offer may have. */
  banned?: string[];
  /** At least one. The duels are shared evenly among them. */
  opponents: SearchEntrant[];
  /** A design of this kind, and the ids of its `keepableParts` that must stay. */
  keep?: { design: Searched; parts: string[] };
}

export function stylesOf({ kind, style }: Brief): readonly StyleId[] {
  return style ? [style] : KITS[kind].styles;
}

/** Unless a speed is asked for, a plant that is kept need go no faster than it did. */
export function goalsOf(brief: Brief): Required<Goals> {
  const { kind, budget, speed, acceleration = 0, keep } = brief;
  const kept = keep && keeps(brief, 'plant') ? anatomyOf(keep.design).figures.topSpeed : Infinity;
  return { budget, topSpeed: speed ?? Math.min(KITS[kind].leastSpeed ?? 0, kept), acceleration };
}

/** Against fewer, a design could win by one trick. */
const LEAST_RIVALS = 4;

/** The stock designs of a budget's Division, made up with the nearest of the others. */
export function rivalsFor(budget: number): SearchEntrant[] {
  const distanceOf = ({ game, design }: SearchEntrant) =>
    Math.abs(Math.log(divisionOf(RULES[game].derive(design).cost) / divisionOf(budget)));
  return KINDS.flatMap((game) => KITS[game].stock.map(({ design }) => ({ game, design })))
    .map((rival) => ({ rival, distance: distanceOf(rival) }))
    .sort((a, b) => a.distance - b.distance)
    .filter(({ distance }, index) => index < LEAST_RIVALS || distance === 0)
    .map(({ rival }) => rival);
}

/** A body comes with its chassis and suspension, and a weapon with its mount and guiding laser. */
export function keepableParts({ game, design }: SearchEntrant): { id: string; name: string }[] {
  const { body, hulls } = RULES[game].derive(design);
  const { runningGear } = KITS[game];
  const crew = design.crew.map((member) => crewLabel(design.crew, member).toLowerCase());
  return [
    { id: 'body', name: capitalised(body.name) },
    { id: 'plant', name: body.plantRow(design.plant.part).name },
    runningGear !== undefined && { id: 'running-gear', name: runningGear.name },
    crew.length > 0 && { id: 'crew', name: `${capitalised(listed(crew))}, as equipped` },
    { id: 'armour', name: 'Armour' },
    ...design.weapons.map((weapon) => ({
      id: `weapon.${weapon.key}`,
      name: weaponLabel(design, weapon),
    })),
    ...design.accessories.map(({ key, part, count }) => ({
      id: `accessory.${key}`,
      name: multiple(count, body.accessoryRow(part).name),
    })),
    (design.cargo.spaces > 0 || design.cargo.weight > 0) && { id: 'cargo', name: 'Reserved cargo' },
    ...hulls.slice(1).map(({ id }) => ({ id, name: `${capitalised(id)}, with all that it holds` })),
  ].filter((part) => part !== false);
}

export function keeps({ keep }: Brief, part: string): boolean {
  return keep?.parts.includes(part) ?? false;
}

/** Any other part, such as the armour or a second hull, is the field that is named by its id. */
function keptFields({ kind, keep }: Brief, design: Searched): object {
  const { bodyFields, crewFields, runningGear } = KITS[kind];
  const fields: Record<string, readonly string[] | undefined> = {
    body: bodyFields,
    plant: ['plant', 'tank'],
    'running-gear': runningGear?.fields,
    crew: ['crew', 'crewArmour', ...crewFields],
  };
  const names = keep?.parts.flatMap((part) => fields[part] ?? part);
  return Object.fromEntries(Object.entries(design).filter(([name]) => names?.includes(name)));
}

/** The first banned part that it has. */
export function bannedIn({ kind, banned = [] }: Brief, design: Searched): string | undefined {
  return bannedOn(RULES[kind], design, banned)[0];
}

export function isGuided({ ammo }: Weapon): boolean {
  return ammo.some(({ options }) => options.includes('laser-guided'));
}

/** What every candidate is built on: the brief's limits, and the parts that it keeps. */
export const foundationOf = cached((brief: Brief): Searched => {
  const { kind, budget, books, skillLimit, keep } = brief;
  const blank = { ...RULES[kind].blank, budget, books, skillLimit };
  if (!keep) return blank;
  const { allowMilitary, mounts, weapons, links, accessories } = keep.design;
  const design: Searched = structuredClone({
    ...blank,
    crew: [],
    ...keptFields(brief, keep.design),
    ...{ allowMilitary, mounts, weapons, links },
    accessories: accessories.filter(({ key }) => keeps(brief, `accessory.${key}`)),
  });
  const kept = weapons.filter(({ key }) => keeps(brief, `weapon.${key}`));
  const guides = kept.some(isGuided)
    ? weapons.filter(({ options }) => 'laser-guidance-link' in options)
    : [];
  for (const weapon of weapons) {
    if (!kept.includes(weapon) && !guides.includes(weapon)) removeWeapon(design, weapon.key);
  }
  for (const { key } of mounts) if (weaponsAt(design, key).length === 0) removeMount(design, key);
  return design;
});
