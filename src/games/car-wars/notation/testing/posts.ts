import fc from 'fast-check';
import { idOf, oneOf, upTo } from '@/core/testing/arbitraries';
import {
  ammoFor,
  armourTypesOf,
  optionRow,
  weaponRow,
  WEAPONS,
} from '@/games/car-wars/design/catalogue';
import { COMPUTERS, isDropped, VEHICLE_ACCESSORIES } from '@/games/car-wars/design/options';
import { few, rarely } from '@/games/car-wars/design/testing/parts';
import { TYRES } from '@/games/car-wars/kinds/road/catalogue';
import { FRAMES } from '@/games/car-wars/kinds/walker/catalogue';
import { walkerRules } from '@/games/car-wars/kinds/walker/game';
import { BODIES, chassisFor, suspensionsFor } from '@/games/car-wars/kinds/wheeled/catalogue';
import { carRules, cycleRules, trikeRules } from '@/games/car-wars/kinds/wheeled/game';

// Designs of the sort that players post, as plain choices that each manner can put into words.

const PAIRS = { sides: undefined, sponsons: 'sponson', EWPs: 'ewp' };
export const isPair = (place) => place in PAIRS;

const arms = (places) =>
  oneOf(WEAPONS.filter(({ spaces, military }) => spaces >= 1 && spaces <= 2 && !military)).chain(
    (row) =>
      fc.record({
        row: fc.constant(row),
        /** In each place. */
        count: oneOf([1, 1, 2]),
        place: oneOf(isDropped(row) ? places.filter((place) => /back|sides/.test(place)) : places),
        linked: fc.boolean(),
        ammo:
          row.shots > 1
            ? rarely(oneOf(ammoFor(row).filter(({ military }) => !military)))
            : fc.constant(undefined),
        magazine: row.shots > 1 ? rarely(fc.constant(true)) : fc.constant(undefined),
        plating: rarely(upTo(10, 1)),
      }),
  );

function postsOf(rules, base, places) {
  const { body } = rules.derive(rules.blank);
  return fc.record({
    rules: fc.constant(rules),
    base,
    plant: oneOf(body.plants.filter(({ kind }) => kind === 'electric')),
    catalysts: fc.boolean(),
    gunner: fc.boolean(),
    computer: rarely(oneOf(COMPUTERS)),
    arms: fc.uniqueArray(arms(places), {
      maxLength: 4,
      selector: ({ place }) => (/sponsons|EWPs/.test(place) ? 'pair' : place),
    }),
    accessories: few(oneOf(VEHICLE_ACCESSORIES.filter(({ id }) => id !== 'stealth-mode')), 2),
    armourType: idOf(armourTypesOf('plastic')),
    armour: fc.record(Object.fromEntries(body.locations.map(({ id }) => [id, upTo(60, 1)]))),
    /** Chooses among a manner's ways of saying the same thing. */
    whim: fc.nat(),
  });
}

const wheeled = (...kinds) =>
  oneOf(BODIES.filter(({ kind }) => kinds.includes(kind))).chain((body) =>
    fc.record({
      body: fc.constant(body),
      chassis: oneOf(chassisFor(body)),
      suspension: oneOf(suspensionsFor(body)),
      tyre: oneOf(TYRES),
      radial: fc.boolean(),
      guards: rarely(upTo(10, 1)),
    }),
  );

const EVERYWHERE = ['front', 'back', 'left', 'right', 'turret', ...Object.keys(PAIRS)];

export const posts = {
  walker: postsOf(walkerRules, fc.record({ frame: oneOf(FRAMES) }), EVERYWHERE),
  car: postsOf(carRules, wheeled('car', 'race-car'), EVERYWHERE),
  cycle: postsOf(cycleRules, wheeled('cycle'), ['front', 'back']),
  trike: postsOf(trikeRules, wheeled('trike', 'reversed-trike'), EVERYWHERE),
};

/** "Linked" is said only of two or more, and component armour only of weapons in the body. */
export const isLinked = ({ linked, count }) => linked && count > 1;
export const platingOf = ({ plating, place }) =>
  /front|back|left|right/.test(place) ? plating : undefined;

function baseOf({ frame, body, chassis, suspension, tyre, radial, guards }) {
  if (frame) return { frame: frame.id };
  const tyres = { part: tyre.id, options: radial ? ['radial'] : [] };
  const wheels = { front: tyres, back: { ...tyres, guards: { points: guards } } };
  return { body: body.id, chassis: chassis.id, suspension: suspension.id, wheels };
}

export function designOf(post) {
  const { rules, plant, catalysts, gunner, computer, armourType, armour } = post;
  const [mounts, weapons, links] = [[], [], []];
  let keys = 2;
  const add = (list, part) => (list.push({ key: ++keys, ...part }), keys);
  for (const arm of post.arms) {
    const { row, count, place, ammo, magazine } = arm;
    const type = place === 'turret' ? place : PAIRS[place];
    const magazines = magazine && type === 'ewp' ? optionRow('extra-magazine').spaces : 0;
    const part = `${type}-${Math.min(4, count * (row.spaces + magazines))}`;
    const shots = weaponRow(row.id).shots * (magazine ? 2 : 1);
    for (const side of isPair(place) ? ['left', 'right'] : [type ? 'top' : place]) {
      const key = add(weapons, {
        ...{ part: row.id, count, place: type ? add(mounts, { part, position: side }) : side },
        ammo: row.defaultAmmo ? [{ part: ammo?.id ?? row.defaultAmmo, shots }] : [],
        options: magazine ? { 'extra-magazine': 1 } : {},
        componentArmour: { points: platingOf(arm) },
      });
      if (isLinked(arm)) add(links, { weapons: [key] });
    }
  }
  return rules.schema.parse({
    ...{ name: 'Iron Heron', ...baseOf(post.base), mounts, weapons, links },
    plant: { part: plant.id, options: catalysts ? ['platinum-catalysts'] : [] },
    crew: [
      { key: 1, role: 'driver', options: computer ? [computer.id] : [] },
      ...(gunner ? [{ key: 2, role: 'gunner' }] : []),
    ],
    accessories: post.accessories.map(({ id }) => ({ key: ++keys, part: id })),
    armour: { plasticType: armourType, plastic: armour },
  });
}
