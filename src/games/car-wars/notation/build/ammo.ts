import { counted, listed } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { Refusal } from '@/core/refusal';
import { AMMO, ammoFor, weaponRow } from '@/games/car-wars/design/catalogue';
import { quantity, shotCapacity, shotsLoaded } from '@/games/car-wars/design/room';
import { limits, type Ammo, type Weapon } from '@/games/car-wars/design/schema';
import type { Draft, Load } from './draft';
import type { TermOf } from '../parse/term';
import { ammoNames, USUAL_AMMO } from '../parse/vocabulary';
import { inSentence } from '../write-parts';

const IDS = new Map(
  AMMO.toReversed().flatMap((row) =>
    ammoNames(row).map((name) => [`${row.weapon} ${name}`, row.id]),
  ),
);

/** The ammunition that a name means for a weapon. No name, or "standard", is its usual load. */
export function ammoNamed(
  { part }: Weapon,
  name: Ammo['part'] | undefined,
): Ammo['part'] | undefined {
  const row = weaponRow(part);
  if (typeof name === 'object') return name;
  return !name || USUAL_AMMO.includes(name) ? row.defaultAmmo : IDS.get(`${row.id} ${name}`);
}

/** Above the schema's limit, which gives the exact message. This only stops a runaway text. */
const MOST_LOADS = 60;

/** Ammunition waits until the magazines are known. */
export function addLoad(
  { open }: Draft,
  weapons: Weapon[],
  term: TermOf<'load'>,
  among: number,
): void {
  for (const weapon of weapons) {
    const own = open.loads.get(weapon) ?? [];
    if (own.length >= MOST_LOADS) throw new Refusal('A weapon has too many kinds of ammunition.');
    open.loads.set(weapon, [...own, { term, among }]);
  }
}

/** "6 rockets" on a pair of launchers is three each, unless the text says "each". */
function shotsEach(draft: Draft, weapon: Weapon, { term, among }: Load): number | undefined {
  const { shots, spare } = term;
  if (shots === undefined || among === 1 || shots % among !== 0) return shots;
  const room = shotCapacity(weapon) - (spare ? weaponRow(weapon.part).shots : 0);
  if (shots <= room && !draft.totalsShow(term, 'the load of all together')) return shots;
  if (!spare) draft.assume(`“${draft.words(term)}” is the load of all ${among} weapons together.`);
  return shots / among;
}

/** A rocket magazine of no stated size is the smallest that holds its rockets. */
function sizeMagazine(draft: Draft, weapon: Weapon, loads: Load[]): void {
  // The launcher holds one, whether or not its kind is named.
  const wanted =
    sumBy(loads, ({ term }) => term.shots ?? Number(!term.spare)) +
    Number(loads.every(({ term }) => term.spare));
  const shared = Math.max(
    1,
    ...loads.map(({ among, term }) =>
      term.spare && (term.shots ?? 0) % among === 0 && wanted > 4 ? among : 1,
    ),
  );
  while (
    shotCapacity(weapon) < (wanted - 1) / shared + 1 &&
    quantity(weapon, 'rocket-magazine') < limits.count.max
  ) {
    weapon.options['rocket-magazine'] = quantity(weapon, 'rocket-magazine') + 1;
  }
  const size = counted(quantity(weapon, 'rocket-magazine'), 'space');
  draft.assume(`The rocket magazine of the ${inSentence(weaponRow(weapon.part).name)} is ${size}.`);
}

/** Turns what was said of a weapon's ammunition into its lines. Unless told, it is full. */
export function loadWeapon(draft: Draft, weapon: Weapon): void {
  const row = weaponRow(weapon.part);
  const name = inSentence(row.name);
  const said = draft.open.loads.get(weapon);
  if (said?.length === 0) return;
  // "Laser-guided" by itself is said of every shot.
  const isGeneral = ({ term }: Load) =>
    term.ammo === undefined && term.shots === undefined && !term.spare;
  const general = (said ?? []).filter(isGeneral).flatMap(({ term }) => term.options);
  const loads = (said ?? []).filter((load) => {
    if (
      !ammoNamed(weapon, load.term.ammo) &&
      !(isGeneral(load) && said?.some(({ term }) => term.ammo))
    ) {
      const kinds = ammoFor(row).map((ammo) => ammo.name);
      const takes = kinds[0]
        ? `takes ${listed(kinds.map(inSentence))} only`
        : 'has no such ammunition';
      draft.doubt(load.term, {
        message: `The ${name} ${takes}.`,
        suggestions: load.term.shots ? [] : kinds.slice(0, 5),
      });
      return false;
    }
    return (
      !isGeneral(load) && draft.allows(load.term, 'The shots', load.term.shots ?? 0, limits.shots)
    );
  });
  if (draft.open.unsizedMagazines.has(weapon)) sizeMagazine(draft, weapon, loads);

  const capacity = shotCapacity(weapon) - shotsLoaded(weapon);
  const lines = loads.map((load) => ({ ...load.term, shots: shotsEach(draft, weapon, load) }));
  const split = lines.some(({ spare }) => spare);
  const usual = { ammo: undefined, options: [], spare: false, shots: undefined };
  // "AP HRs with 6 reloads" are all AP; "a magazine of HD" leaves the weapon's own load standard.
  const all = row.defaultAmmo && lines.every(({ spare }) => spare) ? [usual, ...lines] : lines;
  const own = all.find(({ spare }) => !spare);
  for (const line of all) {
    const peers = all.filter(({ spare }) => spare === line.spare);
    const room = !split ? capacity : line.spare ? capacity - row.shots : row.shots;
    const open = peers.filter(({ shots }) => shots === undefined).length;
    const shots =
      line.shots ??
      Math.max(0, Math.floor((room - sumBy(peers, (peer) => peer.shots ?? 0)) / open));
    if (open > 1) draft.assume(`The ${name} carries equal shares of its kinds of ammunition.`);
    if (line.spare && line.ammo && own === usual)
      draft.assume(`Only the magazine of the ${name} holds special ammunition.`);
    const inherits = line.spare && !line.ammo;
    const part = ammoNamed(weapon, inherits ? own?.ammo : line.ammo) as Ammo['part'];
    const options = [
      ...new Set([...line.options, ...general, ...((inherits && own?.options) || [])]),
    ];
    const same =
      split &&
      weapon.ammo.find((other) => other.part === part && other.options.join() === options.join());
    if (same) same.shots += shots;
    else weapon.ammo.push({ part, shots, options });
  }
  const [loaded, holds] = [shotsLoaded(weapon), shotCapacity(weapon)];
  if (loaded < holds && said)
    draft.assume(
      `The ${name} has only the ${counted(loaded, 'shot')} listed, though it holds ${holds}.`,
    );
}
