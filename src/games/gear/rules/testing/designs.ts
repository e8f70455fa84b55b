import fc from 'fast-check';
import { idOf, upTo, withKeys } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import { TRAITS, traitRow, weaponRow, WEAPONS } from '../catalogue';
import { gearSchema } from '../schema';
import { BACKUPS, KINDS, QUALITIES } from '../terms';
import { detailChoices } from '../traits';
import { takesRounds } from '../weapons';

const sometimes = (value) => fc.oneof(fc.constant(undefined), value);
const thousandths = (max) => upTo(max * 1000).map((count) => count / 1000);
const modifier = upTo(4, -4);
const count = fc.oneof(fc.constant(1), upTo(99, 1));
const keyed = (part) => fc.array(part, { maxLength: 7 }).map(withKeys);

const customWeapon = fc.record({
  name: names,
  kind: fc.constantFrom(...KINDS),
  tv: upTo(5000),
  tvPerRound: thousandths(20),
  minSize: upTo(12, 1),
  accuracy: modifier,
  multiplier: upTo(40),
  rof: upTo(10),
  range: upTo(30),
  qualities: fc.subarray([...QUALITIES]),
});

const weapon = fc
  .record({
    part: fc.oneof({ arbitrary: idOf(WEAPONS), weight: 4 }, customWeapon),
    count,
    rounds: upTo(2000),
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
      rating: upTo(12, 1),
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
    size: upTo(15, 1),
    armour: upTo(999, 1),
    manoeuvre: modifier,
    fireControl: modifier,
    sensors: modifier,
    communications: modifier,
    topSpeed: fc.record({ walker: upTo(15), ground: upTo(999) }),
    pilot: fc.record({
      piloting: upTo(10),
      agility: modifier,
      gunnery: upTo(10),
      perception: modifier,
    }),
    weapons: keyed(weapon),
    perks: keyed(trait('perks', ...BACKUPS, 'manipulator-arm', 'hostile-environment-protection')),
    flaws: keyed(trait('flaws', 'exposed-auxiliary-systems', 'weak-facing')),
    multipliers: fc.record({
      fireControl: sometimes(thousandths(9)),
      manoeuvre: sometimes(thousandths(9)),
    }),
    printedTv: sometimes(upTo(20_000)),
  })
  .map((design) => gearSchema.parse(JSON.parse(JSON.stringify(design))));

/** By game id, for the suite that every game runs through. */
export const designs = { gear: gears };
