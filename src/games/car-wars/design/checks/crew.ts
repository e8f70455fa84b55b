import { cure, error } from '@/core/findings';
import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { drivingSkill, type Body } from '../body';
import {
  fittedTo,
  handAmmoRow,
  handCapacity,
  handShots,
  setHandOption,
  suiting,
} from '../hand-weapons';
import { optionRows } from '../ledger';
import { gearRow, mountRow } from '../catalogue';
import { addCrew } from '../edits';
import { crewLabel } from '../labels';
import { COMPUTERS, crewOptions, isCupola, SEATS, SUITS } from '../options';
import { gunnersIn } from '../room';
import type { HandAmmoRow, HandOptionRow } from '../rows';
import type { CrewMember, Gear, Hull } from '../schema';
import { checkOptions, optionError, takeOff, type HullFinding } from './finding';

const ONE_EACH = [
  { kind: 'computer or cyberlink', rows: COMPUTERS },
  { kind: 'seat', rows: SEATS },
];

/** Rounds and options that a hand weapon does not take, and more rounds than it holds. */
function* checkGear(member: CrewMember): Generator<HullFinding> {
  for (const [index, gear] of member.gear.entries()) {
    const { name, shots } = gearRow(gear.part);
    const field = `crew.${member.key}`;
    const own = (draft: Hull) => withKey(draft.crew, member.key).gear[index] as Gear;
    const misfits = (row: HandAmmoRow | HandOptionRow) => !row.origin && !suiting([row], gear)[0];
    for (const { row, count } of fittedTo(gear)) {
      if (!misfits(row) && (count === 1 || row.loads)) continue;
      const message = `The ${name} takes ${misfits(row) ? 'no' : 'only one'} ${row.name.toLowerCase()}.`;
      yield optionError<Hull>(`misfit:${index}`, field, message, row, (draft) =>
        setHandOption(own(draft), row.id, 0),
      );
    }
    const wrong = gear.ammo?.some(({ part }) => part && misfits(handAmmoRow(part)));
    if (wrong || (shots && handShots(gear) > handCapacity(gear))) {
      yield error(
        `${wrong ? 'wrong-ammo' : 'ammo-capacity'}:${index}`,
        field,
        `The ${name} ${wrong ? 'cannot fire those rounds' : `holds ${counted(handCapacity(gear), 'shot')}, not ${handShots(gear)}`}.`,
        cure('Give it a standard load', (draft) => delete own(draft).ammo),
      );
    }
  }
}

function* checkMember(hull: Hull, body: Body, member: CrewMember): Generator<HullFinding> {
  const name = crewLabel(hull.crew, member);
  const field = `crew.${member.key}`;
  const own = (draft: Hull) => withKey(draft.crew, member.key);

  const { skill } = body;
  if (skill && member.role === 'driver' && drivingSkill(body, member) === null) {
    yield error(
      'driving-skill',
      field,
      `A driver without the ${skill.name} skill cannot move the ${body.noun} at all.`,
      cure(`Give ${skill.name} skill 0`, (draft) => (own(draft)[skill.field] = 0)),
    );
  }
  for (const { kind, rows } of ONE_EACH) {
    const isOne = (id: string) => rows.some((row) => row.id === id);
    const first = member.options.findIndex(isOne);
    const kept = member.options.filter((id, index) => index === first || !isOne(id));
    if (kept.length === member.options.length) continue;
    yield error(
      `one-each:${kind}`,
      field,
      `${name} may have only one ${kind}.`,
      cure('Keep the first', (draft) => (own(draft).options = kept)),
    );
  }
  const isSuit = ({ part }: Gear) => SUITS.some((id) => id === part);
  if (sumBy(member.gear.filter(isSuit), ({ count }) => count) > 1) {
    const first = member.gear.find(isSuit);
    const kept = member.gear.flatMap((item) =>
      item === first ? { ...item, count: 1 } : isSuit(item) ? [] : item,
    );
    yield error(
      'one-suit',
      field,
      `${name} may wear only one suit of armour.`,
      cure('Keep the first', (draft) => (own(draft).gear = kept)),
    );
  }
  yield* checkGear(member);
  yield* checkOptions<Hull>({
    name: `a ${member.role}`,
    field,
    options: optionRows(member.options),
    allowed: crewOptions(member.role),
    remove: (draft, id) => takeOff(own(draft), id),
  });
  if (member.cupola !== undefined) {
    const mount = withKey(hull.mounts, member.cupola);
    if (
      member.role !== 'gunner' ||
      !isCupola(mountRow(mount.part)) ||
      gunnersIn(hull, mount)[0] !== member
    ) {
      yield error(
        'cupola-seat',
        field,
        `${name} cannot sit there: only a cupola has a seat, and it is for one gunner.`,
        cure('Move into the body', (draft) => delete own(draft).cupola),
      );
    }
  }
}

export function* checkCrew(hull: Hull, body: Body): Generator<HullFinding> {
  const drivers = hull.crew.filter(({ role }) => role === 'driver');
  const seats = body.skill ? 1 : 0;
  if (drivers.length < seats) {
    yield error(
      'driver',
      'crew',
      `A ${body.noun} needs a driver.`,
      cure('Add a driver', (draft) => addCrew(draft, 'driver')),
    );
  }
  if (drivers.length > seats) {
    yield error(
      'driver',
      'crew',
      `A ${body.noun} has ${seats ? `one driver, not ${drivers.length}` : 'no driver'}.`,
      cure(seats ? 'Make the others gunners' : 'Make them gunners', (draft) => {
        for (const { key } of drivers.slice(seats)) withKey(draft.crew, key).role = 'gunner';
      }),
    );
  }
  for (const member of hull.crew) yield* checkMember(hull, body, member);
}
