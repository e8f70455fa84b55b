import fc from 'fast-check';
import { names } from '@/core/testing/names';
import { TRAITS, traitRow, weaponRow, WEAPONS } from '../catalogue';
import { gearSchema } from '../schema';
import { BACKUPS, KINDS, QUALITIES } from '../terms';
import { detailChoices } from '../traits';
import { takesRounds } from '../weapons';

const between = (min, max) => fc.integer({ min, max });
const sometimes = (value) => fc.oneof(fc.constant(undefined), value);
const idOf = (rows) => fc.constantFrom(...rows.map(({ id }) => id));
const thousandths = (max) => between(0, max * 1000).map((count) => count / 1000);
const modifier = between(-4, 4);
const count = fc.oneof(fc.constant(1), between(1, 99));
const keyed = (part) =>
  fc
    .array(part, { maxLength: 7 })
    .map((parts) => parts.map((each, at) => ({ ...each, key: at + 1 })));

const customWeapon = fc.record({
  name: names,
  kind: fc.constantFrom(...KINDS),
  tv: between(0, 5000),
  tvPerRound: thousandths(20),
  minSize: between(1, 12),
  accuracy: modifier,
  multiplier: between(0, 40),
  rof: between(0, 10),
  range: between(0, 30),
  qualities: fc.subarray([...QUALITIES]),
});

const weapon = fc
  .record({
    part: fc.oneof({ arbitrary: idOf(WEAPONS), weight: 4 }, customWeapon),
    count,
    rounds: between(0, 2000),
  })
  .map((each) => (takesRounds(weaponRow(each.part)) ? each : { ...each, rounds: 0 }));

const trait = (list, ...favoured) =>
  fc
    .record({
      part: fc.oneof(
        { arbitrary: idOf(TRAITS[list]), weight: 4 },
        fc.constantFrom(...favoured),
        fc.record({ name: names }),
      ),
      count,
      rating: between(1, 12),
      detail: fc.oneof(fc.constant('Desert'), names),
      cost: sometimes(thousandths(30)),
    })
    .map(({ rating, detail, ...rest }) => {
      const row = traitRow(list, rest.part);
      const choices = detailChoices(row);
      return {
        ...rest,
        rating: row.rated ? rating : 1,
        detail: choices?.[rating % choices.length] ?? (row.appliesTo ? detail : ''),
      };
    });

const gears = fc
  .record({
    name: names,
    size: between(1, 15),
    armour: between(1, 999),
    manoeuvre: modifier,
    fireControl: modifier,
    sensors: modifier,
    communications: modifier,
    topSpeed: fc.record({ walker: between(0, 15), ground: between(0, 999) }),
    pilot: fc.record({
      piloting: between(0, 10),
      agility: modifier,
      gunnery: between(0, 10),
      perception: modifier,
    }),
    weapons: keyed(weapon),
    perks: keyed(trait('perks', ...BACKUPS, 'manipulator-arm', 'hostile-environment-protection')),
    flaws: keyed(trait('flaws', 'exposed-auxiliary-systems', 'weak-facing')),
    multipliers: fc.record({
      fireControl: sometimes(thousandths(9)),
      manoeuvre: sometimes(thousandths(9)),
    }),
    printedTv: sometimes(between(0, 20_000)),
  })
  .map((design) => gearSchema.parse(JSON.parse(JSON.stringify(design))));

/** By game id, for the suite that every game runs through. */
export const designs = { gear: gears };
