import suggested from '@data/missile-walker/suggested.json';
import * as z from 'zod/mini';
import { keysAreUnique } from '@/core/parts';
import {
  idSchema,
  keySchema,
  listOf,
  namedFields,
  nameSchema,
  text,
  whole,
  withDefault,
} from '@/core/schema';
import { CIWS_KINDS, ROLE_IDS, SKILL_DICE, SPARE_LETTERS, UNTRAINED } from './terms';

export const LONGEST_SALVO = 99;

/** The limits of each kind of number, shared with the fields that take them. */
export const limits = {
  size: whole(1, 40),
  toughness: whole(1, 999),
  armour: whole(0, 999),
  pace: whole(0, 999),
  wounds: whole(1, 30),
  power: whole(0, 9999),
  layers: whole(0, 20),
  tubes: whole(1, 999),
  allTubes: whole(0, 99_999),
  ciws: whole(0, 12),
  droneCubes: whole(0, 20),
  ap: whole(0, 999),
  note: text(200),
};

/** One letter for each missile. A letter that names no warhead is kept and reported. */
export const missilesSchema: z.ZodMiniString<string> = text(LONGEST_SALVO).check(
  z.regex(/^[A-Z]*$/),
);

export const skillDieSchema = z.literal(SKILL_DICE);

export const damageSchema = z.strictObject({
  dice: whole(1, 40),
  sides: whole(2, 20),
  bonus: withDefault(whole(-99, 99), 0),
});

const hull = z.strictObject({
  size: withDefault(limits.size, suggested.hull.size),
  /** Armour included, as Savage Worlds prints it. */
  toughness: withDefault(limits.toughness, suggested.hull.toughness),
  armour: withDefault(limits.armour, suggested.hull.armour),
  pace: withDefault(limits.pace, suggested.hull.pace),
  /** How many it can take. One more wrecks it. */
  wounds: withDefault(limits.wounds, suggested.hull.wounds),
});

const generator = (usual: { layers: number; draw: number }) =>
  z.strictObject({
    layers: withDefault(limits.layers, usual.layers),
    /** For each layer, each turn. */
    draw: withDefault(limits.power, usual.draw),
  });

const payload = (usual: typeof suggested.frag) =>
  z.strictObject({
    damage: withDefault(damageSchema, usual.damage),
    ap: withDefault(limits.ap, usual.ap),
  });

const salvoPackage = z.strictObject({
  key: keySchema,
  name: withDefault(nameSchema, ''),
  missiles: withDefault(missilesSchema, ''),
});

const customWarhead = z.strictObject({
  key: keySchema,
  letter: z.enum(SPARE_LETTERS),
  name: nameSchema,
  damage: z.optional(damageSchema),
  ap: withDefault(limits.ap, 0),
});

const equipment = z.strictObject({
  key: keySchema,
  part: z.union([
    idSchema,
    z.strictObject({ name: nameSchema, note: withDefault(limits.note, '') }),
  ]),
  draw: withDefault(limits.power, 0),
});

const crewMember = z.strictObject({
  key: keySchema,
  role: z.enum(ROLE_IDS),
  name: withDefault(nameSchema, ''),
  wildCard: withDefault(z.boolean(), false),
  battle: withDefault(skillDieSchema, UNTRAINED),
  boating: withDefault(skillDieSchema, UNTRAINED),
  shooting: withDefault(skillDieSchema, UNTRAINED),
});

export const missileWalkerSchema = z
  .strictObject({
    ...namedFields,
    hull: withDefault(hull, {}),
    reactors: listOf(z.strictObject({ key: keySchema, output: limits.power }), 20, 'reactors'),
    capacitors: withDefault(limits.power, suggested.capacitors),
    cloak: withDefault(generator(suggested.cloak), {}),
    shields: withDefault(generator(suggested.shields), {}),
    /** For a turn of running, a missile launched and a CIWS roll. */
    draws: withDefault(
      z.strictObject({
        running: withDefault(limits.power, suggested.draws.running),
        launch: withDefault(limits.power, suggested.draws.launch),
        ciws: withDefault(limits.power, suggested.draws.ciws),
      }),
      {},
    ),
    ciws: withDefault(
      z.strictObject({
        count: withDefault(limits.ciws, 0),
        kind: withDefault(z.enum(CIWS_KINDS), 'cannon'),
      }),
      {},
    ),
    batteries: listOf(z.strictObject({ key: keySchema, tubes: limits.tubes }), 24, 'batteries'),
    packages: listOf(salvoPackage, 24, 'packages'),
    frag: withDefault(payload(suggested.frag), {}),
    piercer: withDefault(payload(suggested.piercer), {}),
    customWarheads: listOf(customWarhead, SPARE_LETTERS.length, 'custom warheads'),
    droneCubes: withDefault(limits.droneCubes, 0),
    sensors: listOf(idSchema, 30, 'sensors'),
    equipment: listOf(equipment, 60, 'pieces of equipment'),
    crew: listOf(crewMember, 60, 'crew'),
  })
  .check(
    z.refine(
      ({ reactors, batteries, packages, customWarheads, equipment, crew }) =>
        [reactors, batteries, packages, customWarheads, equipment, crew].every(keysAreUnique),
      { error: 'Two parts have the same key.' },
    ),
    z.refine(
      ({ customWarheads }) =>
        new Set(customWarheads.map(({ letter }) => letter)).size === customWarheads.length,
      { error: 'Two warheads have the same letter.' },
    ),
  );

export type MissileWalker = z.output<typeof missileWalkerSchema>;
export type Hull = MissileWalker['hull'];
export type Plating = Pick<Hull, 'toughness' | 'armour'>;
export type Package = z.output<typeof salvoPackage>;
export type CustomWarhead = z.output<typeof customWarhead>;
export type Equipment = z.output<typeof equipment>;
export type CrewMember = z.output<typeof crewMember>;
export type DamageDice = z.output<typeof damageSchema>;
