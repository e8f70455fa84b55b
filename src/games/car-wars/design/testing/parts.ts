import fc from 'fast-check';
import { idOf, oneOf, upTo } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import type { Body } from '../body';
import {
  ammoFor,
  ARMOUR_TYPES,
  armourTypesOf,
  gearRow,
  HAND_GEAR,
  mountRow,
  weaponRow,
  WEAPONS,
} from '../catalogue';
import { HAND_AMMO, HAND_OPTIONS, suiting } from '../hand-weapons';
import { equipmentIn } from '../links';
import {
  ammoOptions,
  crewOptions,
  HOUSED_WITH_PLANT,
  isCupola,
  isPod,
  mountOptions,
  podBoosters,
  SINGLE_WEAPON_COMPUTERS,
  TANK_OPTIONS,
  TANKS,
  weaponOptions,
} from '../options';
import { boosterOf, CELLS } from '../room';
import { BOOKS, CATEGORIES, INTERIOR, ROLES } from '../terms';

const SKILLS = { walkerSkill: [0, 0, 1, 3, null], driverSkill: [undefined, undefined, 1, 3] };

export const someIds = (rows: readonly { id: string }[]) =>
  fc.subarray(
    rows.map(({ id }) => id),
    { maxLength: Math.min(3, rows.length) },
  );
export const rarely = <Item>(item: fc.Arbitrary<Item>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary: item, weight: 1 });
export const few = <Item>(item: fc.Arbitrary<Item>, maxLength: number) =>
  fc.array(item, { maxLength });

const figures = {
  name: names,
  cost: upTo(20_000),
  weight: upTo(1500),
  spaces: oneOf([0, 0.5, 1, 2, 3]),
  dp: upTo(9),
};
const damage = oneOf(['', '2d', '1d+2', '3', 'see "notes", p. 4']);
export const partOf = (
  rows: readonly { id: string }[],
  custom: Record<string, fc.Arbitrary<unknown>>,
) => fc.oneof({ arbitrary: idOf(rows), weight: 5 }, { arbitrary: fc.record(custom), weight: 1 });
const platingOf = (rows, most) => ({ type: idOf(rows), points: upTo(most, 1) });
const plating = rarely(
  fc.oneof(
    fc.record(platingOf(ARMOUR_TYPES, 12)),
    fc.record({
      ...platingOf(armourTypesOf('plastic'), 6),
      metal: fc.record(platingOf(armourTypesOf('metal'), 2)),
    }),
  ),
);

const gear = partOf(HAND_GEAR, { name: names, cost: upTo(900), weight: upTo(60) }).chain((part) => {
  const rounds = suiting(HAND_AMMO, { part }).map(({ id }) => id);
  const line = fc.record({ part: oneOf([undefined, ...rounds]), shots: upTo(12) });
  return fc.record({
    part: fc.constant(part),
    count: upTo(2, 1),
    options: someIds(suiting(HAND_OPTIONS, { part })).map(
      (ids) => ids[0] && Object.fromEntries(ids.map((id) => [id, id === 'extra-clip' ? 2 : 1])),
    ),
    ammo: gearRow(part).shots
      ? fc.option(fc.array(line, { minLength: 1, maxLength: 2 }), { nil: undefined, freq: 2 })
      : fc.constant(undefined),
  });
});

const plant = (body: Body) =>
  partOf(body.plants, {
    ...figures,
    kind: oneOf(['electric', 'gas']),
    powerFactors: upTo(30_000),
  }).chain((part) =>
    fc.record({
      part: fc.constant(part),
      options: fc
        .tuple(someIds(body.plantOptions(body.plantRow(part))), fc.boolean())
        .map(([ids, twice]) => (twice && ids.includes(CELLS) ? [...ids, CELLS] : ids)),
      componentArmour: plating,
    }),
  );

const member = ({ skill }: Body) =>
  oneOf(ROLES).chain((role) =>
    fc.record({
      role: fc.constant(role),
      ...(role === 'driver' && skill && { [skill.field]: oneOf(SKILLS[skill.field]) }),
      gunnerSkill: rarely(upTo(3)),
      options: someIds(crewOptions(role)),
      gear: few(gear, 2),
      componentArmour: plating,
      pick: fc.nat(),
    }),
  );

const mount = (body: Body) =>
  partOf(body.mounts, {
    ...figures,
    type: oneOf([...new Set(body.mounts.map(({ type }) => type))]),
    capacity: upTo(4),
  }).chain((part) => {
    const row = mountRow(part);
    return fc.record({
      part: fc.constant(part),
      position: oneOf(
        body.mountPositions(row).length > 0 ? body.mountPositions(row) : row.positions,
      ),
      facing: isPod(row) ? oneOf(['front', 'back']) : fc.constant('front'),
      options: someIds(mountOptions(row)),
      armour: row.ownArmour ? plating : fc.constant(undefined),
      booster: fc
        .tuple(oneOf([undefined, ...podBoosters(body, row)]), upTo(150, 1))
        .map(
          ([item, weight]) =>
            item && { part: item.id, position: item.positions[weight % 2], ...boosterOf(weight) },
        ),
    });
  });

const customWeapon = {
  ...figures,
  category: oneOf(CATEGORIES),
  toHit: rarely(upTo(12, 2)),
  damage,
  effect: rarely(oneOf(['area', 'burst'])),
  shots: upTo(20),
};

const weapon = (body: Body) =>
  partOf(WEAPONS, customWeapon).chain((part) => {
    const row = weaponRow(part);
    const customAmmo = { name: names, cost: oneOf([0, 12.5, 40]), weight: oneOf([0, 2.5]), damage };
    const line = fc.record({
      part: row.defaultAmmo ? partOf(ammoFor(row), customAmmo) : fc.record(customAmmo),
      shots: fc.oneof(fc.constant(row.shots), upTo(40)),
      options: someIds(ammoOptions(row)),
    });
    const sized = (id: string, size: number) =>
      id === 'extra-magazine' || id === 'rocket-magazine' ? size : 1;
    return fc.record({
      part: fc.constant(part),
      count: oneOf([1, 1, 2, 3]),
      side: oneOf(body.places),
      pick: fc.nat(),
      ammo: few(line, row.shots > 0 ? 2 : 0),
      options: fc
        .tuple(someIds(weaponOptions(row)), upTo(3, 1))
        .map(([ids, size]) => Object.fromEntries(ids.map((id) => [id, sized(id, size)]))),
      componentArmour: plating,
    });
  });

/** What a fake looks like, and where it is. */
function disguise(body: Body, part, pick: number) {
  const mount = body.mounts[pick % body.mounts.length];
  const [position] = body.mountPositions(mount);
  if (part === 'fake-turret') return position && { model: mount.type, position, count: 1 };
  const model = WEAPONS[pick % WEAPONS.length].id;
  return part === 'fake-weapon' && { model, position: body.places[pick % body.places.length] };
}

const accessory = (body: Body) =>
  fc
    .tuple(
      fc.oneof(
        {
          arbitrary: partOf([...body.accessories, ...body.banned.slice(0, 3)], figures),
          weight: 5,
        },
        oneOf(['fake-weapon', 'fake-turret']),
      ),
      upTo(3, 1),
      fc.boolean(),
      fc.nat(),
    )
    .map(([part, count, housed, pick]) => {
      const { positions, armourType, repeats, vehicles, per } = body.accessoryRow(part);
      const typed = (armourType === 'chosen' || armourType === 'matching') && pick % 3 === 0;
      return {
        part,
        count: vehicles && !repeats ? 1 : count,
        withPlant: housed && HOUSED_WITH_PLANT.includes(part),
        position: positions?.[pick % positions.length],
        armourType: typed ? armourTypesOf('plastic')[pick % 5].id : undefined,
        short: (per === '10-lb' && pick % 10) || undefined,
        ...(pick % 4 > 0 && disguise(body, part, pick)),
      };
    });

const armourType = (layer) =>
  partOf(armourTypesOf(layer), {
    name: names,
    costFactor: oneOf([1, 1.5, 3]),
    weightFactor: oneOf([0.5, 1, 4]),
    fireproof: fc.boolean(),
    laserReflective: fc.boolean(),
  });

const layer = ({ locations }: Body, max: number) =>
  fc.record(Object.fromEntries(locations.map(({ id }) => [id, upTo(max)])));

/** Whatever the form can put in a body of this kind, legal or not. */
export const hulls = (body: Body) =>
  fc
    .record({
      crew: few(member(body), 4),
      crewArmour: plating,
      armour: fc.record({
        plasticType: armourType('plastic'),
        metalType: armourType('metal'),
        plastic: fc.option(layer(body, 60), { nil: undefined }),
        metal: rarely(layer(body, 8)),
      }),
      mounts: few(mount(body), 3),
      weapons: few(weapon(body), 5),
      links: few(fc.record({ smart: fc.boolean(), mask: fc.nat(31) }), 2),
      accessories: few(accessory(body), 3),
      cargo: rarely(fc.record({ spaces: upTo(3), weight: upTo(500) })),
      interior: rarely(fc.shuffledSubarray([...INTERIOR], { minLength: 3 })),
    })
    .map((raw) => {
      let keys = 0;
      const keyed = <Part>(parts: Part[]) => parts.map((part) => ({ ...part, key: ++keys }));
      const mounts = keyed(raw.mounts);
      const weapons = keyed(raw.weapons).map(({ side, pick, ...rest }) => ({
        ...rest,
        place: mounts[pick % 4]?.key ?? side,
      }));
      const cupolas = mounts.filter(({ part }) => isCupola(mountRow(part)));
      const crew = keyed(raw.crew).map(({ pick, ...rest }) => ({
        ...rest,
        cupola: rest.role === 'gunner' ? cupolas[pick % 2]?.key : undefined,
        aims: rest.options.some((id) => SINGLE_WEAPON_COMPUTERS.includes(id))
          ? weapons[pick % 5]?.key
          : undefined,
      }));
      const links = keyed(raw.links).map(({ mask, ...rest }) => ({
        ...rest,
        weapons: weapons.filter((_, index) => mask & (1 << index)).map(({ key }) => key),
        equipment:
          mask % 3 > 0
            ? equipmentIn({ ...raw, mounts, weapons }).filter(
                (id) => id.startsWith('pop-up') || body.accessoryRow(id).switched,
              )
            : undefined,
      }));
      return { ...raw, mounts, weapons, crew, links, accessories: keyed(raw.accessories) };
    });

/** The fields that every vehicle has, with a kind's `own`, as they would be stored. */
export const vehicles = (body: Body, own: Record<string, fc.Arbitrary<unknown>>) =>
  fc
    .tuple(
      hulls(body),
      fc.record({
        name: names,
        allowMilitary: fc.boolean(),
        budget: rarely(oneOf([5000, 20_000, 41_800, 75_000])),
        books: rarely(fc.subarray(BOOKS, { minLength: 1, maxLength: BOOKS.length - 1 })),
        skillLimit: rarely(upTo(2)),
        plant: plant(body),
        tank: rarely(
          fc.record({
            part: partOf(TANKS, {
              name: names,
              cost: oneOf([0, 7.5, 30]),
              weight: oneOf([0.5, 4]),
              dp: upTo(9),
            }),
            gallons: upTo(40),
            options: someIds(TANK_OPTIONS),
            componentArmour: plating,
          }),
        ),
        ...own,
      }),
    )
    .map(([hull, rest]) => JSON.parse(JSON.stringify({ ...hull, ...rest })));
