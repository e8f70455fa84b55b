import { weaponRow } from '@/games/car-wars/design/catalogue';
import type { Mount } from '@/games/car-wars/design/schema';
import type { Phrase } from '../parse/phrases';
import type { Clause } from '../parse/relate';
import { is } from '../parse/term';
import type { Draft } from './draft';
import { fitCrewOption, fitGear, fitSkill, isHandGrenade } from './fit-crew';
import { fitLink } from './fit-links';
import { fitPlating } from './fit-plating';
import { fitLoad, fitWeaponOption, weaponsFor } from './fit-weapons';
import { addOption, type Fitting } from './fitting';

function mountsFor({ hull }: Draft, { near, targets, each }: Phrase): Mount[] {
  const named = targets.flatMap(({ mounts }) => mounts);
  const groups = near.map(({ mounts }) => mounts).filter((mounts) => mounts[0]);
  const only = hull.mounts.length === 1 && !near[0] ? hull.mounts : [];
  return named[0] ? named : each && groups[0] ? groups.flat() : (groups[0] ?? only);
}

function fitOption(draft: Draft, fitting: Fitting, id: string): void {
  const { plant, tank } = draft.design;
  const { fits } = draft.body.accessoryRow(id);
  const host = [...fitting.targets, ...fitting.near].find(({ noun }) =>
    is(noun, 'plant', 'tank', 'weapon'),
  )?.noun;
  const forPlant =
    /plant|engine/.test(fits.join()) && (!fits.includes('weapon') || is(host, 'plant'));
  if (fits.includes('crew')) fitCrewOption(draft, fitting, id);
  else if (fits.includes('mount')) addOption(draft, fitting, mountsFor(draft, fitting), id);
  else if (fits.includes('gas-tank') && is(host, 'tank'))
    addOption(draft, fitting, tank ? [tank] : [], id);
  else if (forPlant) addOption(draft, { ...fitting, count: undefined }, [plant], id);
  else fitWeaponOption(draft, fitting, id);
}

function fitFlag(draft: Draft, fitting: Fitting, flag: string): void {
  const { loads, unmanned } = draft.open;
  if (flag === 'housed')
    for (const accessory of fitting.near[0]?.accessories ?? []) accessory.withPlant = true;
  if (flag === 'unmanned') for (const mount of mountsFor(draft, fitting)) unmanned.add(mount);
  if (flag !== 'unloaded') return;
  for (const weapon of weaponsFor(draft, fitting, ({ part }) => weaponRow(part).shots > 0))
    loads.set(weapon, []);
}

/** Puts one option, load, link or piece of gear on the part that it is for. */
function fit(draft: Draft, fitting: Fitting): void {
  const { noun } = fitting;
  if (is(noun, 'option')) fitOption(draft, fitting, noun.id);
  else if (is(noun, 'plating')) fitPlating(draft, fitting, noun);
  else if (is(noun, 'link')) fitLink(draft, fitting, noun);
  else if (is(noun, 'gear')) fitGear(draft, fitting, noun.part, fitting.count);
  else if (is(noun, 'skill')) fitSkill(draft, fitting, noun);
  else if (is(noun, 'flag')) fitFlag(draft, fitting, noun.flag);
  else if (is(noun, 'load')) {
    const grenade = isHandGrenade(draft, fitting, noun);
    if (grenade) fitGear(draft, fitting, grenade, noun.shots);
    else fitLoad(draft, fitting, noun);
  }
}

export function fitAll(draft: Draft, clauses: Clause[]): void {
  const fittings = clauses.flatMap((clause) =>
    clause.fittings.map((each) => ({ ...each, clause })),
  );
  // Links come last, as another fitting may part a group of weapons in two.
  for (const fitting of fittings) if (!is(fitting.noun, 'link')) fit(draft, fitting);
  for (const fitting of fittings) if (is(fitting.noun, 'link')) fit(draft, fitting);
}
