import { joined, pounds } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Body } from '../body';
import { gearRow } from '../catalogue';
import { gearDetails, gearPrice } from '../hand-weapons';
import { crewLabel } from '../labels';
import { crewSpaces, seatSpaces } from '../room';
import type { CrewMember, Hull } from '../schema';
import { lineOf, optionRows, platingLines, type Line } from '.';

/** A person with no gear. */
export const BODY_WEIGHT = 150;

function gearWeight({ gear }: CrewMember): number {
  return sumBy(gear, (each) => each.count * gearPrice(each).weight);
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
    ...member.gear.map((gear) => ({
      field: owner.field,
      name: gearRow(gear.part).name,
      count: gear.count,
      detail: joined(', ', [gearDetails(gear).join(', ').replace(/^./, 'with $&'), owner.detail]),
      amounts: { cost: gear.count * gearPrice(gear).cost },
    })),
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
