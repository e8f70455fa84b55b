import { gearRow, GRENADES, thrown } from '@/games/car-wars/design/catalogue';
import {
  FUSE,
  HAND_AMMO,
  HAND_OPTIONS,
  handCapacity,
  handShots,
  suiting,
} from '@/games/car-wars/design/hand-weapons';
import type { AmmoRow } from '@/games/car-wars/design/rows';
import { limits, type Gear } from '@/games/car-wars/design/schema';
import { is, type TermOf } from '../parse/term';
import { ammoNames, USUAL_AMMO } from '../parse/vocabulary';
import { inSentence } from '../write-parts';
import type { Draft, Fitting } from './draft';

function grenadeNamed(draft: Draft, load: TermOf<'load'>): AmmoRow | undefined {
  const said = /grenade/i.test(draft.words(load));
  return GRENADES.find((row) => said && ammoNames(row).includes(load.ammo as string));
}

/** Grenades that go with a person, or with no launcher, are thrown. */
export function handGrenade(
  draft: Draft,
  { near }: Fitting,
  load: TermOf<'load'>,
): Gear | undefined {
  const row = grenadeNamed(draft, load);
  const launched = draft.hull.weapons.some(({ part }) => /grenade-launcher/.test(part as string));
  const holder = near.find(({ noun }) => !is(noun, 'mount'));
  if (!row || !(holder ? is(holder.noun, 'crew') : !launched)) return undefined;
  if (load.options.some((id) => id !== FUSE))
    draft.reject(load, 'A thrown grenade takes only an impact fuse.');
  const fused = load.options.includes(FUSE) && { options: { [FUSE]: 1 } };
  return { part: thrown(row).id, count: load.shots ?? 1, ...fused };
}

function addOption(draft: Draft, gear: Gear, fitting: Fitting, name: string): void {
  const { count = 1 } = fitting;
  const row = suiting(HAND_OPTIONS, gear).find((each) => each.name === name);
  if (!row) draft.reject(fitting, `The ${inSentence(gearRow(gear.part).name)} does not take this.`);
  else if (draft.allows(fitting, 'The count', count, limits.count))
    gear.options = { ...gear.options, [row.id]: count };
}

function addLoad(draft: Draft, gear: Gear, fitting: Fitting, load: TermOf<'load'>): void {
  const { name, shots: holds, costPerShot } = gearRow(gear.part);
  const isNamed = (names: string[]) => names.includes(load.ammo as string);
  const row = suiting(HAND_AMMO, gear).find((each) => isNamed(ammoNames(each)));
  const usual = !load.ammo || isNamed(USUAL_AMMO) || grenadeNamed(draft, load) === GRENADES[0];
  if (!(row ?? usual) || !(holds ?? costPerShot) || load.options.some((id) => id !== FUSE))
    return draft.reject(fitting, `The ${inSentence(name)} has no such ammunition.`);
  const shots = load.shots ?? Math.max(0, handCapacity(gear) - (gear.ammo ? handShots(gear) : 0));
  if (!draft.allows(fitting, 'The shots', shots, limits.shots)) return;
  if (load.options[0]) addOption(draft, gear, { ...fitting, count: 1 }, 'Impact fuse');
  gear.ammo = [...(gear.ammo ?? []), { ...(row && { part: row.id }), shots }];
}

/** Gives a hand weapon the clips, stocks and rounds that follow its name, and takes them off that list. */
export function equipHandWeapon(
  draft: Draft,
  gear: Gear,
  fitting: Fitting,
  later: Fitting[],
): void {
  const { id, category } = gearRow(gear.part);
  const [opener] = later;
  // In "launcher and 2 smoke grenades" they are thrown, as are any that it has no room for.
  const launches = (load: TermOf<'load'>) =>
    id.endsWith('grenade-launcher') &&
    opener?.after.some((joint) => joint === 'with' || joint === 'open') &&
    load.depth === opener.noun.depth &&
    (load.depth > fitting.noun.depth || !gear.ammo || handShots(gear) < handCapacity(gear));
  const loads: [Fitting, TermOf<'load'>][] = [];
  for (let next; category === 'hand-weapon' && (next = later[0]); later.shift()) {
    const { noun, clause, near } = next;
    if (clause !== fitting.clause || near[0] !== fitting.near[0]) break;
    const wanted = is(noun, 'option') && (noun.id === 'extra-magazine' ? 'extra-clip' : noun.id);
    const option = HAND_OPTIONS.find((row) => row.id === wanted);
    if (option) addOption(draft, gear, next, option.name);
    else if (!is(noun, 'load') || (grenadeNamed(draft, noun) && !launches(noun))) break;
    else if (noun.shots === undefined) loads.push([next, noun]);
    else addLoad(draft, gear, next, noun);
  }
  // Rounds with no number fill whatever room the clips leave.
  for (const [each, load] of loads) addLoad(draft, gear, each, load);
  const [first, second] = gear.ammo ?? [];
  if (!first?.part && !second && handShots(gear) === handCapacity(gear)) delete gear.ammo;
}
