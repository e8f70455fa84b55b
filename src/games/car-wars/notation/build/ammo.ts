import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { AMMO, ammoFor, weaponRow } from '@/games/car-wars/design/catalogue';
import { quantity, shotCapacity, shotsLoaded } from '@/games/car-wars/design/room';
import { limits, type Ammo, type Weapon } from '@/games/car-wars/design/schema';
import { ammoNames, USUAL_AMMO } from '../parse/vocabulary';
import { inSentence } from '../write-parts';
import { nameOf, type Draft, type StatedLoad } from './draft';

const IDS = new Map(
  AMMO.toReversed().flatMap((row) =>
    ammoNames(row).map((name) => [`${row.weapon} ${name}`, row.id]),
  ),
);

/** The ammunition that a name means for a weapon. No name, or "standard", is its usual load. */
export function ammoNamed({ part }: Weapon, name?: Ammo['part']): Ammo['part'] | undefined {
  const row = weaponRow(part);
  if (typeof name === 'object') return name;
  return !name || USUAL_AMMO.includes(name) ? row.defaultAmmo : IDS.get(`${row.id} ${name}`);
}

/** Above the schema's limit, which gives the exact message. This only stops a runaway text. */
const MOST_LOADS = 60;

/** Ammunition waits until the magazines are known. */
export function addLoad({ open }: Draft, weapons: Weapon[], load: StatedLoad): void {
  for (const weapon of weapons) {
    const own = open.loads.get(weapon) ?? [];
    if (own.length >= MOST_LOADS) throw new Refusal('A weapon has too many kinds of ammunition.');
    open.loads.set(weapon, [...own, load]);
  }
}

/** "6 rockets" on a pair of launchers is three each, unless the text says "each". */
function shotsEach(draft: Draft, weapon: Weapon, load: StatedLoad): number | undefined {
  const { noun, shots, spare, among } = load;
  if (shots === undefined || among === 1 || shots % among !== 0) return shots;
  const room = shotCapacity(weapon) - (spare ? weaponRow(weapon.part).shots : 0);
  if (shots <= room && !draft.totalsShow(noun, 'the load of all together')) return shots;
  if (!spare) draft.assume(`“${draft.words(noun)}” is the load of all ${among} weapons together.`);
  return shots / among;
}

/** A rocket magazine of no stated size is the smallest that holds its rockets. */
function sizeMagazine(draft: Draft, weapon: Weapon, loads: StatedLoad[]): void {
  // The launcher holds one, whether or not its kind is named.
  const own = Number(loads.every(({ spare }) => spare));
  const wanted = own + sumBy(loads, ({ shots, spare }) => shots ?? Number(!spare));
  const divided = loads.filter(({ spare, shots = 0, among }) => spare && shots % among === 0);
  const shared = wanted > 4 ? Math.max(1, ...divided.map(({ among }) => among)) : 1;
  let size = quantity(weapon, 'rocket-magazine');
  while (shotCapacity(weapon) < (wanted - 1) / shared + 1 && size < limits.count.max)
    weapon.options['rocket-magazine'] = ++size;
  draft.assume(`The rocket magazine of the ${nameOf(weapon)} is ${counted(size, 'space')}.`);
}

/** "Laser-guided" by itself is said of every shot. */
const isGeneral = ({ ammo, shots, spare }: StatedLoad) => !ammo && shots === undefined && !spare;

function doubtAmmo(draft: Draft, weapon: Weapon, { noun, shots }: StatedLoad): void {
  const kinds = ammoFor(weaponRow(weapon.part)).map(({ name }) => name);
  const takes = kinds[0] ? `takes ${listed(kinds.map(inSentence))} only` : 'has no such ammunition';
  const suggestions = shots ? [] : kinds.slice(0, 5);
  draft.doubt(noun, { message: `The ${nameOf(weapon)} ${takes}.`, suggestions });
}

/** Turns what was said of a weapon's ammunition into its lines. Unless told, it is full. */
export function loadWeapon(draft: Draft, weapon: Weapon): void {
  const row = weaponRow(weapon.part);
  const name = nameOf(weapon);
  const said = draft.open.loads.get(weapon);
  if (said?.length === 0) return;
  const general = (said ?? []).filter(isGeneral).flatMap(({ options }) => options);
  const loads = (said ?? []).filter((load) => {
    const known =
      ammoNamed(weapon, load.ammo) ?? (isGeneral(load) && said?.some(({ ammo }) => ammo));
    if (!known) doubtAmmo(draft, weapon, load);
    return known && !isGeneral(load) && draft.inLimits(load.noun, 'shots', load.shots);
  });
  if (draft.open.unsizedMagazines.has(weapon)) sizeMagazine(draft, weapon, loads);

  const capacity = shotCapacity(weapon) - shotsLoaded(weapon);
  const lines = loads.map((load) => ({
    ...load,
    spare: !!load.spare,
    shots: shotsEach(draft, weapon, load),
  }));
  const split = lines.some(({ spare }) => spare);
  const usual = { ammo: undefined, options: [], spare: false, shots: undefined };
  // "AP HRs with 6 reloads" are all AP; "a magazine of HD" leaves the weapon's own load standard.
  const all = row.defaultAmmo && lines.every(({ spare }) => spare) ? [usual, ...lines] : lines;
  const own = all.find(({ spare }) => !spare);
  for (const line of all) {
    const peers = all.filter(({ spare }) => spare === line.spare);
    const room = !split ? capacity : line.spare ? capacity - row.shots : row.shots;
    const open = peers.filter(({ shots }) => shots === undefined).length;
    const left = Math.max(0, room - sumBy(peers, (peer) => peer.shots ?? 0));
    const shots = line.shots ?? Math.floor(left / open);
    if (open > 1) draft.assume(`The ${name} carries equal shares of its kinds of ammunition.`);
    if (line.spare && line.ammo && own === usual)
      draft.assume(`Only the magazine of the ${name} holds special ammunition.`);
    const like = line.spare && !line.ammo ? own : line;
    const part = ammoNamed(weapon, like?.ammo) as Ammo['part'];
    const options = [...new Set([...line.options, ...general, ...(like?.options ?? [])])];
    const same = weapon.ammo.find((it) => it.part === part && it.options.join() === options.join());
    if (split && same) same.shots += shots;
    else weapon.ammo.push({ part, shots, options });
  }
  const [loaded, holds] = [shotsLoaded(weapon), shotCapacity(weapon)];
  if (loaded < holds && said)
    draft.assume(
      `The ${name} has only the ${counted(loaded, 'shot')} listed, though it holds ${holds}.`,
    );
}
