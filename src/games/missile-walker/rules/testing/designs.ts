import fc from 'fast-check';
import { upTo } from '@/core/testing/arbitraries';
import { names } from '@/core/testing/names';
import { EQUIPMENT, HULLS, SENSORS } from '../catalogue';
import { missileWalkerRules } from '../game';
import { missileWalkerSchema } from '../schema';
import { CIWS_KINDS, ROLE_IDS, SKILL_DICE, SPARE_LETTERS } from '../terms';
import { WARHEADS } from '../warheads';

const power = fc.oneof({ weight: 5, arbitrary: upTo(12) }, { weight: 1, arbitrary: upTo(9999) });
const keyed = <Part>(parts: Part[]) =>
  parts.map((part, index) => ({ ...part, key: 2 * index + 1 }));
const listOf = <Part>(part: fc.Arbitrary<Part>, maxLength: number) =>
  fc.array(part, { maxLength }).map(keyed);

const damage = fc.record({ dice: upTo(12, 1), sides: upTo(20, 2), bonus: upTo(5, -5) });
const payload = fc.record({ damage, ap: upTo(20) });
const generator = fc.record({ layers: upTo(5), draw: power });
const die = fc.constantFrom(...SKILL_DICE);

const hull = fc.oneof(
  fc.constantFrom(...HULLS).map(({ size, toughness, armour, pace, wounds }) => ({
    size,
    toughness,
    armour,
    pace,
    wounds,
  })),
  fc.record({
    size: upTo(40, 1),
    toughness: upTo(99, 1),
    armour: upTo(40),
    pace: upTo(60),
    wounds: upTo(30, 1),
  }),
);

const customWarheads = fc
  .uniqueArray(
    fc.record(
      { letter: fc.constantFrom(...SPARE_LETTERS), name: names, damage, ap: upTo(20) },
      { requiredKeys: ['letter', 'name'] },
    ),
    { maxLength: 3, selector: ({ letter }) => letter },
  )
  .map(keyed);

const walkers = customWarheads
  .chain((custom) => {
    const letter = fc.constantFrom(...[...WARHEADS, ...custom].map((warhead) => warhead.letter));
    return fc.record({
      name: names,
      hull,
      reactors: listOf(fc.record({ output: power }), 3),
      capacitors: fc.oneof(upTo(60), power),
      cloak: generator,
      shields: generator,
      draws: fc.record({ running: power, launch: power, ciws: power }),
      ciws: fc.record({ count: upTo(4), kind: fc.constantFrom(...CIWS_KINDS) }),
      batteries: listOf(fc.record({ tubes: fc.oneof(upTo(12, 1), upTo(999, 1)) }), 4),
      packages: listOf(fc.record({ name: names, missiles: fc.string({ unit: letter }) }), 4),
      frag: payload,
      piercer: payload,
      customWarheads: fc.constant(custom),
      droneCubes: upTo(3),
      sensors: fc.shuffledSubarray(SENSORS.map(({ id }) => id)),
      equipment: listOf(
        fc.record({
          part: fc.oneof(
            fc.constantFrom(...EQUIPMENT.map(({ id }) => id)),
            fc.record({ name: names, note: names }),
          ),
          draw: power,
        }),
        3,
      ),
      crew: listOf(
        fc.record({
          role: fc.constantFrom(...ROLE_IDS),
          name: names,
          wildCard: fc.boolean(),
          battle: die,
          boating: die,
          shooting: die,
        }),
        8,
      ),
    });
  })
  .map((design) => missileWalkerSchema.parse(design));

export const designs = { 'missile-walker': walkers };

/** The Twelve-Tube Walker, with some of its choices changed. */
export function twelveTube(changes: object = {}) {
  return missileWalkerSchema.parse({ ...missileWalkerRules.examples[0].design, ...changes });
}
