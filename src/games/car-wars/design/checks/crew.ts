import { error } from '@/core/findings';
import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { drivingSkill, type Body } from '../body';
import { gearRow, mountRow } from '../catalogue';
import { addCrew } from '../edits';
import {
  fittedTo,
  handAmmoRow,
  handCapacity,
  handShots,
  setHandOption,
  suiting,
} from '../hand-weapons';
import { crewLabel } from '../labels';
import { COMPUTERS, crewOptions, isCupola, SEATS, SUITS } from '../options';
import { gunnersIn } from '../room';
import type { HandAmmoRow, HandOptionRow } from '../rows';
import type { CrewMember, Gear, Hull } from '../schema';
import { checkOptions, cureOn, setCure, type Findings } from './finding';

const ONE_EACH = [
  { kind: 'computer or cyberlink', rows: COMPUTERS },
  { kind: 'seat', rows: SEATS },
];

/** Rounds and options that a hand weapon does not take, and more rounds than it holds. */
function* checkGear(gear: Gear, index: number, field: string): Findings {
  const { name, shots } = gearRow(gear.part);
  const misfits = (row: HandAmmoRow | HandOptionRow) => !row.origin && !suiting([row], gear)[0];
  for (const { row, count } of fittedTo(gear)) {
    if (!misfits(row) && (count === 1 || row.loads)) continue;
    const option = row.name.toLowerCase();
    const message = `The ${name} takes ${misfits(row) ? 'no' : 'only one'} ${option}.`;
    const remove = cureOn(gear, `Remove the ${option}`, (draft) => setHandOption(draft, row.id, 0));
    yield error(`misfit:${index}:${row.id}`, field, message, remove);
  }
  const reload = cureOn(gear, 'Give it a standard load', (draft) => delete draft.ammo);
  if (gear.ammo?.some(({ part }) => part && misfits(handAmmoRow(part)))) {
    yield error(`wrong-ammo:${index}`, field, `The ${name} cannot fire those rounds.`, reload);
  } else if (shots && handShots(gear) > handCapacity(gear)) {
    const message = `The ${name} holds ${counted(handCapacity(gear), 'shot')}, not ${handShots(gear)}.`;
    yield error(`ammo-capacity:${index}`, field, message, reload);
  }
}

function* checkMember(hull: Hull, body: Body, member: CrewMember): Findings {
  const { role, cupola } = member;
  const name = crewLabel(hull.crew, member);
  const field = `crew.${member.key}`;

  const { skill } = body;
  if (skill && role === 'driver' && drivingSkill(body, member) === null) {
    const message = `A driver without the ${skill.name} skill cannot move the ${body.noun} at all.`;
    const teach = setCure(member, `Give ${skill.name} skill 0`, { [skill.field]: 0 });
    yield error('driving-skill', field, message, teach);
  }
  for (const { kind, rows } of ONE_EACH) {
    const isOne = (id: string) => rows.some((row) => row.id === id);
    const first = member.options.findIndex(isOne);
    const options = member.options.filter((id, index) => index === first || !isOne(id));
    if (options.length === member.options.length) continue;
    const keep = setCure(member, 'Keep the first', { options });
    yield error(`one-each:${kind}`, field, `${name} may have only one ${kind}.`, keep);
  }
  const suits = member.gear.filter(({ part }) => SUITS.some((id) => id === part));
  if (sumBy(suits, ({ count }) => count) > 1) {
    const gear = member.gear.flatMap((item) =>
      item === suits[0] ? { ...item, count: 1 } : suits.includes(item) ? [] : item,
    );
    const keep = setCure(member, 'Keep the first', { gear });
    yield error('one-suit', field, `${name} may wear only one suit of armour.`, keep);
  }
  for (const [index, gear] of member.gear.entries()) yield* checkGear(gear, index, field);
  yield* checkOptions(member, `a ${role}`, field, () => crewOptions(role));

  if (cupola === undefined) return;
  const mount = withKey(hull.mounts, cupola);
  if (
    role !== 'gunner' ||
    !isCupola(mountRow(mount.part)) ||
    gunnersIn(hull, mount)[0] !== member
  ) {
    const message = `${name} cannot sit there: only a cupola has a seat, and it is for one gunner.`;
    const move = cureOn(member, 'Move into the body', (draft) => delete draft.cupola);
    yield error('cupola-seat', field, message, move);
  }
}

export function* checkCrew(hull: Hull, body: Body): Findings {
  const drivers = hull.crew.filter(({ role }) => role === 'driver');
  const seats = body.skill ? 1 : 0;
  if (drivers.length < seats) {
    const add = cureOn(hull, 'Add a driver', (draft) => addCrew(draft, 'driver'));
    yield error('driver', 'crew', `A ${body.noun} needs a driver.`, add);
  } else if (drivers.length > seats) {
    const message = `A ${body.noun} has ${seats ? `one driver, not ${drivers.length}` : 'no driver'}.`;
    const retrain = cureOn(hull, `Make ${seats ? 'the others' : 'them'} gunners`, ({ crew }) => {
      for (const { key } of drivers.slice(seats)) withKey(crew, key).role = 'gunner';
    });
    yield error('driver', 'crew', message, retrain);
  }
  for (const member of hull.crew) yield* checkMember(hull, body, member);
}
