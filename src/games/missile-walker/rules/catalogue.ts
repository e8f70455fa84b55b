import alerts from '@data/missile-walker/alerts.json';
import equipment from '@data/missile-walker/equipment.json';
import hulls from '@data/missile-walker/hulls.json';
import roles from '@data/missile-walker/roles.json';
import sensors from '@data/missile-walker/sensors.json';
import { withId } from '@/core/catalogue';
import { byId } from '@/core/parts';
import type { CrewMember, Equipment, Hull } from './schema';
import type { RoleId, Skill, SkillDie } from './terms';

export { default as SUGGESTED } from '@data/missile-walker/suggested.json';

interface Row {
  id: string;
  name: string;
  note?: string;
}

export interface Role {
  id: RoleId;
  name: string;
  officer: boolean;
  suggested: Partial<Record<Skill, SkillDie>>;
  /** How they push the Tilt. */
  push: string;
}

export type Alert = (typeof alerts)[number];

export const HULLS: readonly (Hull & { name: string })[] = hulls;
export const ROLES = roles as readonly Role[];
export const SENSORS: readonly Row[] = sensors;
export const EQUIPMENT: readonly Row[] = equipment;
export const ALERTS: readonly Alert[] = alerts;

const equipmentById = byId(EQUIPMENT);

export function roleRow(id: RoleId): Role {
  return withId(ROLES, id);
}

/** Those who hold a role, then the officers, who can flex to any. */
export function ableToFill(crew: readonly CrewMember[], role: RoleId | undefined): CrewMember[] {
  const officers = crew.filter((member) => roleRow(member.role).officer);
  return [...crew.filter((member) => member.role === role), ...officers];
}

export function alertRow(id: string): Alert {
  return withId(ALERTS, id);
}

export function isKnown(rows: readonly Row[], id: string): boolean {
  return rows.some((row) => row.id === id);
}

/** A custom part or an unknown id gets a row too, so that the design still opens. */
export function equipmentRow(part: Equipment['part']): Row {
  if (typeof part !== 'string') return { id: '', ...part, name: part.name || 'Custom part' };
  return equipmentById.get(part) ?? { id: part, name: part };
}

/** In the catalogue's order, with unknown ids last. */
export function sensorRows(ids: readonly string[]): Row[] {
  const unknown = [...new Set(ids)].filter((id) => !isKnown(SENSORS, id));
  return [
    ...SENSORS.filter(({ id }) => ids.includes(id)),
    ...unknown.map((id) => ({ id, name: id })),
  ];
}

/** The class whose figures the hull has, all of them. */
export function hullClass(hull: Hull): string | undefined {
  const figures = Object.keys(hull) as (keyof Hull)[];
  return HULLS.find((row) => figures.every((figure) => row[figure] === hull[figure]))?.name;
}
