import { outcomesOf, type Scorecard } from '@/core/duel-odds';
import { capitalised, counted, figure, joined, percent } from '@/core/format';
import { sumBy } from '@/core/numbers';
import type { Advice, Note } from '@/ui/play/duel-kit';
import { fieldIn, wordsIn } from '@/games/car-wars/design/derive';
import { ARCS } from '@/games/car-wars/design/firepower';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { debriefOf, type Debrief, type WeaponDebrief } from '@/games/car-wars/fight/duel/debrief';

/** The share of losses, or of duels, from which a thing is worth saying. */
const COMMON = 1 / 4;
/** The share of turns below which a weapon is seldom of use. */
const SELDOM = 0.2;
/** In points: armour that is worth moving elsewhere. */
const SPARE = 5;
const MOST_NOTES = 4;
const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Something that befell it in so many losses, and the fact of its design that bears on it. */
interface Trait {
  count: number;
  what: string;
  fact?: string | false;
  field: string;
  /** For the link to the field, where the field's own name will not do. */
  label?: string;
}

/** Every location of its bodies, with the layers that it really has, outermost first. */
function wallsOf({ hulls, feet }: Anatomy) {
  return hulls.flatMap(({ id: hull, locations, armour }) =>
    locations.map((location) => ({
      ...location,
      hull,
      foot: feet.find(({ name }) => name === location.name),
      name: wordsIn(hull, location.name.toLowerCase()),
      plates: (armour[location.id] ?? []).filter(({ full }) => full > 0),
    })),
  );
}

function burning(anatomy: Anatomy, { burned: count }: Debrief): Trait {
  const burn = { count, what: 'Burns', field: 'armour' };
  const flammable = wallsOf(anatomy).find(({ plates }) =>
    plates.some(({ metal, fireproof }) => !metal && !fireproof),
  );
  if (flammable) {
    const plastic = flammable.plates.length > 1 ? 'plastic armour' : 'armour';
    const fact = `its ${wordsIn(flammable.hull, plastic)} is not fireproof`;
    return { ...burn, fact, field: fieldIn(flammable.hull, 'armour'), label: 'Armour' };
  }
  if (anatomy.extinguisher > 0) return burn;
  return { ...burn, fact: 'it has no fire extinguisher', field: 'accessories' };
}

/**
 * The innermost layer of each armoured location, but for a foot's: an enemy aims at the weaker, so
 * the one that is left alone has nothing to spare.
 */
function liningsOf(anatomy: Anatomy, { gone, damage }: Debrief) {
  return wallsOf(anatomy).flatMap(({ plates, ...wall }) => {
    const inner = plates.at(-1);
    if (!inner || wall.foot) return [];
    const layer = inner.metal ? 'metal' : 'plastic';
    const name = `${wall.name} ${plates.length > 1 ? layer : 'armour'}`;
    const left = damage[inner.id]?.left ?? 0;
    return { ...wall, name, layer, left, full: inner.full, count: gone[inner.id] ?? 0 };
  });
}

/** The one with most to spare, in words. */
function spareAmong(linings: ReturnType<typeof liningsOf>): string | undefined {
  const [spare] = linings
    .filter(({ left, full }) => left >= Math.max(SPARE, 0.8 * full))
    .sort((a, b) => b.left - a.left);
  return spare && `its ${spare.name} still has ${spare.left} of ${spare.full}, on average`;
}

/** The location that is most often stripped. */
function stripping(anatomy: Anatomy, debrief: Debrief): Trait | undefined {
  const linings = liningsOf(anatomy, debrief);
  const [worst] = linings.toSorted((a, b) => b.count - a.count);
  if (!worst) return undefined;
  const { count, name, hull, layer, id } = worst;
  const fact = spareAmong(linings.filter((each) => each !== worst && each.layer === layer));
  const field = fieldIn(hull, `armour.${layer}.${id}`);
  return { count, what: `Has no ${name} remaining`, fact, field, label: capitalised(name) };
}

function lostTo(scorecard: Scorecard, ...causes: string[]): number {
  const losses = outcomesOf(scorecard, 1).filter(({ cause }) => causes.includes(cause));
  return sumBy(losses, ({ duels }) => duels);
}

/** The losses that a hit on its insides decided. Bare sides come before what is round the part. */
function piercing(anatomy: Anatomy, scorecard: Scorecard): Trait[] {
  const driver = anatomy.people.find(({ member }) => member.role === 'driver');
  const bare = wallsOf(anatomy)
    .filter(({ hull, apart, plates }) => hull === 'main' && !apart && plates.length === 0)
    .filter(({ facing }) => ARCS.some((arc) => arc === facing))
    .map(({ name }) => name);
  const [commoner, rarer] = [
    {
      count: lostTo(scorecard, 'driver'),
      what: 'Its driver is put out',
      fact: driver?.covers.length === 0 && 'they have no body armour or component armour',
      field: 'crew',
    },
    {
      count: lostTo(scorecard, 'power plant'),
      what: `Its ${anatomy.plant.name.toLowerCase()} is destroyed`,
      fact: anatomy.plant.covers.length === 0 && 'it has no component armour',
      field: 'plant',
      label: anatomy.plant.name,
    },
  ].sort((a, b) => b.count - a.count) as [Trait, Trait];
  if (bare.length === 0) return [commoner, rarer];
  const fact = `it has no ${EITHER.format(bare)} armour`;
  return [{ ...commoner, fact, field: 'armour', label: 'Armour' }, rarer];
}

/** Feet that are armoured locations count together, since any one brings it down. A tyre is named. */
function laming(anatomy: Anatomy, scorecard: Scorecard, debrief: Debrief): Trait | undefined {
  const { gone } = debrief;
  const [foot] = anatomy.feet.toSorted((a, b) => (gone[b.id] ?? 0) - (gone[a.id] ?? 0));
  if (!foot) return undefined;
  const [name, feet] = [foot.name.toLowerCase(), anatomy.feetName.toLowerCase()];
  const count = gone[foot.id] ?? 0;
  const wall = wallsOf(anatomy).find((each) => each.foot === foot);
  if (!wall) return { count, what: `Its ${name} is destroyed`, field: 'wheels' };
  const names = anatomy.feet.map((each) => each.name.toLowerCase());
  const bare = wall.plates.length === 0;
  return {
    count: Math.max(count, lostTo(scorecard, feet, ...names)),
    what: `One of its ${feet} is destroyed`,
    fact: bare ? `its ${name} has no armour` : spareAmong(liningsOf(anatomy, debrief)),
    field: `armour.plastic.${wall.id}`,
    label: 'Armour',
  };
}

function traitsOf(anatomy: Anatomy, scorecard: Scorecard, debrief: Debrief): Trait[] {
  const { rammed, unforced, disarmed } = debrief;
  return [
    burning(anatomy, debrief),
    stripping(anatomy, debrief),
    ...piercing(anatomy, scorecard),
    laming(anatomy, scorecard, debrief),
    { count: rammed, what: 'Is finished by a collision', field: 'armour' },
    { count: unforced, what: 'Is finished by its own driving', field: anatomy.figures.body.field },
    { count: disarmed, what: 'Ends with no gun that can do harm', field: 'weapons' },
  ].filter((trait) => trait !== undefined);
}

function weaponNote(anatomy: Anatomy, weapon: WeaponDebrief, duels: number): Note[] {
  const { battery, bore, fired, ranDry } = weapon;
  // A hand weapon is a last resort, and a camera or a guiding laser is not there to do harm.
  const gun = anatomy.volleys.find(({ id }) => id === battery.id)?.guns[0];
  if (!battery.weapon || !gun || battery.guides) return [];
  // Its id is its key, after the name of any other hull.
  const field = battery.id.replace(/\d+$/, 'weapon.$&');
  const about = (text: string) => [{ text: `${battery.name} ${text}.`, field, label: 'Weapon' }];
  const ammo = (text: string) =>
    about(text).map((note) => ({ ...note, field: `${field}.ammo`, label: 'Ammunition' }));
  const shots = sumBy(gun.loads, ({ full }) => full);
  if (gun.loads.length > 0 && shots === 0) return ammo('has no ammunition');
  if (shots > 1 && ranDry >= COMMON * duels)
    return ammo(`ran dry in ${figure(ranDry)} of ${counted(duels, 'duel')}`);
  if (battery.toHit !== undefined && bore < SELDOM) {
    if (bore === 0) return about('never bore on the enemy');
    return about(`bore on the enemy in only ${percent(bore, 0)} of turns`);
  }
  return fired === 0 ? about('was never fired') : [];
}

export function adviceOn(anatomy: Anatomy, scorecard: Scorecard): Advice {
  const debrief = debriefOf(anatomy, scorecard);
  const { losses, duels, damage } = debrief;
  const all = counted(losses, 'loss', 'losses');
  return {
    losses: traitsOf(anatomy, scorecard, debrief)
      .filter(({ count }) => count > 0 && count >= COMMON * losses)
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_NOTES)
      .map(({ count, what, fact, field, label = capitalised(field) }) => ({
        text: `${joined('; ', [`${what} in ${figure(count)} of ${all}`, fact])}.`,
        field,
        label,
      })),
    weapons: debrief.weapons.flatMap((weapon) => weaponNote(anatomy, weapon, duels)),
    damage: losses > 0 ? damage : undefined,
  };
}
