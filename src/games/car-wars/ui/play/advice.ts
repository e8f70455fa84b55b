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

export function lossText(cause: string): string {
  if (/plant|leg|wheel|tyre/.test(cause)) return `${cause} destroyed`;
  return cause === 'driver' ? 'driver put out' : cause;
}

/** Something that befell it in so many losses, and the fact of its design that bears on it. */
interface Trait extends Omit<Note, 'text'> {
  count: number;
  what: string;
  fact?: string | false;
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
  const burn = { count, what: 'Burns', field: 'armour', label: 'Armour' };
  const flammable = wallsOf(anatomy).find(({ plates }) =>
    plates.some(({ metal, fireproof }) => !metal && !fireproof),
  );
  if (flammable) {
    const plastic = flammable.plates.length > 1 ? 'plastic armour' : 'armour';
    const fact = `its ${wordsIn(flammable.hull, plastic)} is not fireproof`;
    return { ...burn, fact, field: fieldIn(flammable.hull, 'armour') };
  }
  if (anatomy.extinguisher > 0) return burn;
  const fact = 'it has no fire extinguisher';
  return { ...burn, fact, field: 'accessories', label: 'Accessories' };
}

/**
 * The innermost layer of each armoured location, but for legs: an enemy aims at the weaker, so the
 * one that is left alone has nothing to spare.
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
function stripping(anatomy: Anatomy, debrief: Debrief): Trait[] {
  const linings = liningsOf(anatomy, debrief);
  const [worst] = linings.toSorted((a, b) => b.count - a.count);
  if (!worst) return [];
  return [
    {
      count: worst.count,
      what: `Has no ${worst.name} remaining`,
      fact: spareAmong(linings.filter((each) => each !== worst && each.layer === worst.layer)),
      field: fieldIn(worst.hull, `armour.${worst.layer}.${worst.id}`),
      label: capitalised(worst.name),
    },
  ];
}

function lostTo(scorecard: Scorecard, ...causes: string[]): number {
  return sumBy(outcomesOf(scorecard, 1), ({ cause, duels }) =>
    causes.includes(cause) ? duels : 0,
  );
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
      label: 'Crew',
    },
    {
      count: lostTo(scorecard, 'power plant'),
      what: `Its ${anatomy.plant.name.toLowerCase()} is destroyed`,
      fact: anatomy.plant.covers.length === 0 && 'it has no component armour',
      field: 'plant',
      label: anatomy.plant.name,
    },
  ].sort((a, b) => b.count - a.count) as [Trait, Trait];
  const unarmoured = {
    fact: `it has no ${EITHER.format(bare)} armour`,
    field: 'armour',
    label: 'Armour',
  };
  return [{ ...commoner, ...(bare.length > 0 && unarmoured) }, rarer];
}

/** Either leg brings a walker down, so the two count together. A tyre is named. */
function laming(anatomy: Anatomy, scorecard: Scorecard, debrief: Debrief): Trait[] {
  const { gone } = debrief;
  const [foot] = anatomy.feet.toSorted((a, b) => (gone[b.id] ?? 0) - (gone[a.id] ?? 0));
  if (!foot) return [];
  const [name, feet] = [foot.name.toLowerCase(), anatomy.feetName.toLowerCase()];
  const count = gone[foot.id] ?? 0;
  const wall = wallsOf(anatomy).find((each) => each.foot === foot);
  if (!wall) return [{ count, what: `Its ${name} is destroyed`, field: 'wheels', label: 'Wheels' }];
  const names = anatomy.feet.map((each) => each.name.toLowerCase());
  return [
    {
      count: Math.max(count, lostTo(scorecard, feet, ...names)),
      what: `One of its ${feet} is destroyed`,
      fact:
        wall.plates.length === 0
          ? `its ${name} has no armour`
          : spareAmong(liningsOf(anatomy, debrief)),
      field: `armour.plastic.${wall.id}`,
      label: 'Armour',
    },
  ];
}

function traitsOf(anatomy: Anatomy, scorecard: Scorecard, debrief: Debrief): Trait[] {
  const { rammed, unforced, disarmed } = debrief;
  const { field } = anatomy.figures.body;
  return [
    burning(anatomy, debrief),
    ...stripping(anatomy, debrief),
    ...piercing(anatomy, scorecard),
    ...laming(anatomy, scorecard, debrief),
    { count: rammed, what: 'Is finished by a collision', field: 'armour', label: 'Armour' },
    { count: unforced, what: 'Is finished by its own driving', field, label: capitalised(field) },
    {
      count: disarmed,
      what: 'Ends with no gun that can do harm',
      field: 'weapons',
      label: 'Weapons',
    },
  ];
}

function weaponNote(anatomy: Anatomy, weapon: WeaponDebrief, duels: number): Note[] {
  const { battery, bore, fired, ranDry } = weapon;
  // A hand weapon is a last resort, and a camera or a guiding laser is not there to do harm.
  const { guns = [] } = anatomy.volleys.find(({ id }) => id === battery.id) ?? {};
  const [gun] = guns;
  if (!battery.weapon || !gun || battery.guides) return [];
  const hull = battery.id.includes('.') ? (battery.id.split('.')[0] as string) : 'main';
  const field = fieldIn(hull, `weapon.${battery.weapon.key}`);
  const about = (text: string) => [{ text: `${battery.name} ${text}.`, field, label: 'Weapon' }];
  const ammo = (text: string) =>
    about(text).map((note) => ({ ...note, field: `${field}.ammo`, label: 'Ammunition' }));
  const shots = sumBy(gun.loads, ({ full }) => full);
  if (gun.loads.length > 0 && shots === 0) return ammo('has no ammunition');
  if (shots > 1 && ranDry >= COMMON * duels)
    return ammo(`ran dry in ${figure(ranDry)} of ${counted(duels, 'duel')}`);
  if (battery.toHit !== undefined && bore < SELDOM)
    return about(
      bore > 0
        ? `bore on the enemy in only ${percent(bore, 0)} of turns`
        : 'never bore on the enemy',
    );
  return fired === 0 ? about('was never fired') : [];
}

export function adviceOn(
  anatomy: Anatomy,
  scorecard: Scorecard,
  debrief: Debrief = debriefOf(anatomy, scorecard),
): Advice {
  const { losses, duels, damage } = debrief;
  const all = counted(losses, 'loss', 'losses');
  return {
    losses: traitsOf(anatomy, scorecard, debrief)
      .filter(({ count }) => count > 0 && count >= COMMON * losses)
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_NOTES)
      .map(({ count, what, fact, field, label }) => ({
        text: `${joined('; ', [`${what} in ${figure(count)} of ${all}`, fact])}.`,
        field,
        label,
      })),
    weapons: debrief.weapons.flatMap((weapon) => weaponNote(anatomy, weapon, duels)),
    damage: losses > 0 ? damage : undefined,
  };
}
