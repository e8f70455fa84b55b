import { bracketed, capitalised, counted, figure, joined, signed } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { hullClass, roleRow } from './catalogue';
import type { CrewMember, Hull, MissileWalker, Package, Plating } from './schema';
import {
  DRONES_IN_CUBE,
  LAYER_NAMES,
  SKILLS,
  UNTRAINED,
  type Screen,
  type SkillDie,
} from './terms';

export function hullName(hull: Hull): string {
  return `${hullClass(hull) ?? 'Custom'} hull`;
}

/** "30 (8)". */
export function toughnessText({ toughness, armour }: Plating): string {
  return `${toughness} (${armour})`;
}

/** "Shield layers". */
export function layersLabel(screen: Screen): string {
  return `${capitalised(LAYER_NAMES[screen])}s`;
}

export function dieText(die: SkillDie): string {
  return die === UNTRAINED ? 'd4−2' : `d${die}`;
}

/** "Wild Card, Battle d8". Untrained skills are left out. */
export function skillsText(member: CrewMember): string {
  return joined(', ', [
    member.wildCard && 'Wild Card',
    ...SKILLS.map(
      (skill) => member[skill] !== UNTRAINED && `${capitalised(skill)} ${dieText(member[skill])}`,
    ),
  ]);
}

/** "Guns", or "Slinger 2" when there are several. */
export function postLabel(crew: readonly CrewMember[], { key, role }: CrewMember): string {
  const alike = crew.filter((other) => other.role === role);
  const place = alike.findIndex((other) => other.key === key) + 1;
  return joined(' ', [roleRow(role).name, alike.length > 1 && String(place)]);
}

/** The post, with the person's name if they have one. */
export function crewLabel(crew: readonly CrewMember[], member: CrewMember): string {
  return bracketed(postLabel(crew, member), [member.name]);
}

export function packageLabel(packages: readonly Package[], { key, name }: Package): string {
  return name || `Salvo ${packages.findIndex((other) => other.key === key) + 1}`;
}

/** "1 CIWS cannon". */
export function ciwsText({ count, kind }: MissileWalker['ciws']): string {
  return count > 0 ? counted(count, `CIWS ${kind}`) : 'no CIWS';
}

export function dronesText(cubes: number): string {
  const each = figure(cubes * DRONES_IN_CUBE);
  return cubes > 0 ? `${each} ravens and ${each} wolves` : 'no drones';
}

/** "−2 cloak". */
export function modifierText([reason, amount]: Modifier): string {
  return `${signed(amount)} ${reason}`;
}
