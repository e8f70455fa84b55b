import { counted, joined, pounds } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Body, Price } from '../body';
import { gearRow } from '../catalogue';
import { crewLabel } from '../labels';
import { crewSpaces, seatSpaces } from '../room';
import type { GearRow } from '../rows';
import type { CrewMember, Hull } from '../schema';
import { lineOf, optionRows, platingLines, type Line } from './line';

/** A person with no gear. */
export const BODY_WEIGHT = 150;

/** A hand weapon is bought with one full standard load. */
export function loadedGear(row: GearRow): Price {
  const { cost, weight, shots = 0, costPerShot = 0, weightPerShot = 0 } = row;
  return { cost: cost + shots * costPerShot, weight: weight + shots * weightPerShot };
}

function gearWeight({ gear }: CrewMember): number {
  return sumBy(gear, ({ part, count }) => count * loadedGear(gearRow(part)).weight);
}

function memberLines({ crew }: Hull, body: Body, member: CrewMember): Line[] {
  const name = crewLabel(crew, member);
  const owner = { field: `crew.${member.key}`, detail: name.toLowerCase() };
  const inBody = member.cupola === undefined;
  const passengers = crew.filter(({ role }) => role === 'passenger');
  const onPillion = passengers.slice(0, body.pillions).includes(member);
  const weight = body.personWeight(gearWeight(member), member.role);
  return [
    {
      name,
      field: owner.field,
      detail:
        weight > body.personWeight(0, member.role)
          ? `with ${pounds(gearWeight(member))} of gear`
          : undefined,
      amounts: { weight, spaces: inBody && !onPillion ? seatSpaces(body, member) : 0 },
      stowable: member.role === 'passenger',
    },
    ...optionRows(member.options).map((option) => lineOf(option, owner)),
    ...member.gear.map(({ part, count }) => {
      const row = gearRow(part);
      const detail = joined(', ', [
        Boolean(row.shots) && `with ${counted(row.shots ?? 0, 'shot')}`,
        owner.detail,
      ]);
      const amounts = { cost: count * loadedGear(row).cost };
      return { ...owner, name: row.name, detail, count, amounts };
    }),
    ...platingLines(
      member.componentArmour,
      crewSpaces(body, member),
      owner,
      inBody ? body.platingSpace : 0,
    ),
  ];
}

export function crewLines(hull: Hull, body: Body): Line[] {
  const inBody = hull.crew.filter((member) => member.cupola === undefined);
  const spaces = sumBy(inBody, (member) => crewSpaces(body, member));
  const owner = { field: 'crew', detail: 'whole crew' };
  return [
    ...hull.crew.flatMap((member) => memberLines(hull, body, member)),
    ...platingLines(hull.crewArmour, spaces, owner, body.platingSpace),
  ];
}
