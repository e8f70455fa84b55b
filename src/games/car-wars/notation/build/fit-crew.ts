import { AMMO, gearRow, optionRow } from '@/games/car-wars/design/catalogue';
import { crewLabel } from '@/games/car-wars/design/labels';
import { COMPUTERS, SINGLE_WEAPON_COMPUTERS } from '@/games/car-wars/design/options';
import { weaponsAt } from '@/games/car-wars/design/room';
import { limits, partSchemas, type CrewMember, type Gear } from '@/games/car-wars/design/schema';
import { ROLES } from '@/games/car-wars/design/terms';
import { is, type TermOf } from '../parse/term';
import { ammoNames } from '../parse/vocabulary';
import { inSentence } from '../write-parts';
import type { Draft } from './draft';
import { addOption, isQuantified, thingsBefore, type Fitting } from './fitting';

/** The people that a fitting is for. Given to nobody, it is the driver's, or else the next free hand's. */
function peopleFor(
  draft: Draft,
  fitting: Fitting,
  name: string,
  has: (member: CrewMember) => boolean,
): CrewMember[] {
  const { noun, near, targets, each } = fitting;
  const { crew } = draft.hull;
  if (targets.some((target) => is(target.noun, 'crew')))
    return targets.flatMap((target) => target.crew);
  const personal =
    is(noun, 'option') || (is(noun, 'gear') && gearRow(noun.part).category === 'worn');
  const several = personal ? (fitting.count ?? (noun.plural ? 2 : 1)) : 1;
  const [nearest, ...others] = near.map((thing) => thing.crew).filter((some) => some[0]);
  // "Driver, gunner, both with computers".
  if (nearest?.length === 1 && !others[0] && isQuantified(fitting))
    return crew.slice(0, crew.indexOf(nearest[0] as CrewMember) + 1);
  if (nearest) {
    const all =
      others[0] && (each || noun.plural || several > 1 || draft.totalsShow(fitting, 'one each'));
    return all ? [nearest, ...others].flat() : nearest;
  }
  const free = ROLES.flatMap((role) =>
    crew.filter((member) => member.role === role && !has(member)),
  );
  // "Gunner w/body armour, SMG" runs on, but a computer by itself is the driver's.
  const runsOn = (thingsBefore(fitting).at(-1)?.crew ?? []).filter(
    (member) =>
      !is(noun, 'option') &&
      free.includes(member) &&
      (is(noun, 'skill') || member.gear[0] || member.options[0]),
  );
  const count = each ? crew.length : several;
  const chosen = [...new Set([...runsOn, ...free])].slice(0, count);
  if (chosen.length < count) draft.reject(fitting, 'There is nobody left to give this to.');
  for (const member of crew.length > 1 ? chosen : [])
    draft.assume(`The ${crewLabel(crew, member).toLowerCase()} has the ${inSentence(name)}.`);
  return chosen;
}

export function fitCrewOption(draft: Draft, fitting: Fitting, id: string): void {
  const { targets, near } = fitting;
  const row = optionRow(id);
  const rivals = COMPUTERS.includes(row) ? COMPUTERS.map((other) => other.id) : [id];
  const has = ({ options, role }: CrewMember) =>
    options.some((other) => rivals.includes(other)) ||
    (id === 'extra-driver-controls' && role === 'driver');
  const people = peopleFor(draft, fitting, row.name, has);
  addOption(draft, fitting, people, id);
  const [aimed] = [
    ...targets.flatMap(({ weapons }) => weapons),
    ...targets.flatMap(({ mounts }) => mounts.flatMap(({ key }) => weaponsAt(draft.hull, key))),
    ...near.flatMap(({ weapons }) => weapons),
  ];
  if (aimed && SINGLE_WEAPON_COMPUTERS.includes(id))
    for (const member of people) member.aims = aimed.key;
}

export function fitGear(
  draft: Draft,
  fitting: Fitting,
  part: Gear['part'],
  stated: number = 1,
): void {
  const { name } = gearRow(part);
  const people = peopleFor(draft, fitting, name, ({ gear }) =>
    gear.some((item) => item.part === part && !fitting.count),
  );
  const count = !fitting.each && stated === people.length ? 1 : stated;
  if (!people[0]) draft.reject(fitting, 'There is nobody to carry this.');
  if (!draft.allows(fitting, 'The count', count, limits.count)) return;
  for (const { gear } of people) gear.push({ part, count });
  draft.credit(fitting, '', name);
}

const GRENADES = AMMO.filter(({ weapon }) => weapon === 'grenade-launcher');

/** Grenades that go with a person, or with no launcher, are thrown. They cost what a launcher's do. */
export function isHandGrenade(
  draft: Draft,
  fitting: Fitting,
  { ammo }: TermOf<'load'>,
): Gear['part'] | undefined {
  const row = GRENADES.find((each) => ammoNames(each).includes(ammo as string));
  const launched = draft.hull.weapons.some(({ part }) => /grenade-launcher/.test(part as string));
  const thrown = fitting.near[0] ? is(fitting.near[0].noun, 'crew') : !launched;
  if (!row || !thrown || !/grenade/i.test(draft.words(fitting.noun))) return undefined;
  const { name, cost, weight } = row;
  return partSchemas.customPart.parse({ name: name.replace(/s$/, ''), cost, weight });
}

export function fitSkill(draft: Draft, fitting: Fitting, { skill, level }: TermOf<'skill'>): void {
  if (level !== null && !draft.allows(fitting, 'A skill', level, limits.skill)) return;
  const field = skill === 'gunner' ? 'gunnerSkill' : (draft.body.skill?.field ?? 'driverSkill');
  if (level === null && field !== 'walkerSkill')
    return draft.reject(fitting, 'Anyone can drive this.');
  for (const member of peopleFor(draft, fitting, 'skill', () => false))
    Object.assign(member, { [field]: level });
}
