import { bracketed, capitalised, joined, multiple } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { range } from '@/core/numbers';
import { nextKey, toggled } from '@/core/parts';
import { cite } from '@/core/rulings';
import { tidyName } from '@/core/schema';
import { equipmentRow, SUGGESTED, type Role } from '../catalogue';
import { addEquipment, addReactor } from '../edits';
import { ciwsText, skillsText } from '../labels';
import { limits, skillDieSchema, type CrewMember } from '../schema';
import { LAYER_NAMES, SKILLS, UNTRAINED, type Skill } from '../terms';
import {
  atBoundary,
  CIWS_WORDS,
  CUBE_WORDS,
  DRONE_CUBES,
  EQUIPMENT_WORDS,
  FIGURE_WORDS,
  figureAfter,
  FLOCK_SIZES,
  HULL_FIGURES,
  HULL_WORDS,
  LEADERS,
  optionalFigureAfter,
  PART_COUNT,
  readDraw,
  ROLE_WORDS,
  SCREEN_SETTINGS,
  SCREEN_WORDS,
  SENSOR_WORDS,
  SETTINGS,
  SKILL_WORDS,
  skipOrdinal,
  takeKnown,
  WILD_CARD,
  type Draft,
  type ItemReader,
} from './vocabulary';

/** "Size 10", "Toughness: 30 (8)", "5 Wounds". */
export const readFigure: ItemReader = (draft, cursor, from) => {
  const before = cursor.number();
  const name = cursor.take(FIGURE_WORDS);
  // "2 capacitors" counts them, and does not say what they hold.
  if (!name || (before !== undefined && name === 'capacitors')) return false;
  const value = before ?? figureAfter(cursor);
  if (value === undefined) return false;
  draft.set(from, SETTINGS[name], value);
  if (name !== 'toughness') return true;
  const armour = cursor.bracketed(() => cursor.number());
  if (armour !== undefined) draft.set(from, SETTINGS.armour, armour);
  return true;
};

/** A class gives the figures that the text does not. */
export const readHullClass: ItemReader = (draft, cursor, from) => {
  const row = cursor.take(HULL_WORDS);
  const ends = cursor.accept('hull|class|missile walker') || atBoundary(cursor) || cursor.mark('(');
  if (!row || !ends) return false;
  if (!draft.settles(from, 'hull', 'Two hull classes are given. The first is kept.')) return true;
  draft.buy(from, `${row.name} hull`);
  for (const figure of HULL_FIGURES) {
    draft.walker.hull[figure] = draft.given(SETTINGS[figure]) ?? row[figure];
  }
  return true;
};

/** "2", "a" or "no" before a part. */
function countBefore(cursor: Cursor): number | undefined {
  return cursor.accept('no') ? 0 : cursor.howMany();
}

/** "reactor 6", "2 reactors (4 each)", "no reactor". */
export const readReactors: ItemReader = (draft, cursor, from) => {
  const before = countBefore(cursor);
  if (!cursor.accept('reactor')) return false;
  const plural = cursor.tokens[cursor.at - 1]?.text.endsWith('s');
  const counted = before ?? cursor.times();
  draft.settled.add('reactors');
  if (counted === 0) return true;
  skipOrdinal(cursor);
  const stated = optionalFigureAfter(cursor);
  const [count, output] = [counted ?? 1, stated ?? SUGGESTED.reactor];
  if (stated === undefined)
    draft.assume(cite('missile-walker', `A reactor with no output adds the suggested ${output}.`));
  else if (plural && counted === undefined) {
    draft.assume(`“${cursor.wordsFrom(from)}” is read as one reactor that adds ${output}.`);
  }
  if (
    draft.allows(from, 'The number of reactors', count, PART_COUNT) &&
    draft.allows(from, 'A reactor’s output', output, limits.power)
  ) {
    range(1, count).forEach(() => addReactor(draft.walker, output));
    draft.buy(from, multiple(count, `Reactor adding ${output}`));
  }
  return true;
};

/** "3 shield layers (draw 2)", "Cloak: 1 layer", "no cloak". */
export const readScreen: ItemReader = (draft, cursor, from) => {
  cursor.accept('up to');
  const before = countBefore(cursor);
  const screen = cursor.take(SCREEN_WORDS);
  if (!screen) return false;
  const none = cursor.attempt(() => cursor.mark(LEADERS) && cursor.accept('none'));
  const stated = none ? 0 : (before ?? cursor.times() ?? optionalFigureAfter(cursor));
  cursor.accept('layers');
  const draw = readDraw(draft);
  if (stated === undefined && draw === undefined && !atBoundary(cursor)) return false;

  const layer = LAYER_NAMES[screen];
  const layers = stated ?? SUGGESTED[screen].layers;
  if (stated === undefined)
    draft.assume(cite('missile-walker', `The number of ${layer}s is the suggested ${layers}.`));
  draft.set(from, SCREEN_SETTINGS[screen].layers, layers);
  if (draw !== undefined) draft.set(from, SCREEN_SETTINGS[screen].draw, draw);
  return true;
};

const CIWS_KIND_WORDS = phrases({ cannon: 'cannon', laser: 'laser' });

/** "2 CIWS lasers", "CIWS: 1 cannon", "laser CIWS x2". */
export const readCiws: ItemReader = (draft, cursor, from) => {
  const before = countBefore(cursor);
  const kindBefore = cursor.take(CIWS_KIND_WORDS);
  if (!cursor.accept(CIWS_WORDS)) return false;
  const stated = before ?? cursor.times() ?? optionalFigureAfter(cursor);
  const kind =
    kindBefore ??
    cursor.attempt(() => {
      cursor.skip(`${LEADERS}(`);
      return cursor.take(CIWS_KIND_WORDS);
    });
  const count = stated ?? cursor.times() ?? 1;
  const twice = 'CIWS are given twice, and a design has one kind. The first are kept.';
  if (
    draft.allows(from, 'The number of CIWS', count, limits.ciws) &&
    draft.settles(from, 'ciws', twice)
  ) {
    draft.walker.ciws = { count, kind: kind ?? 'cannon' };
    draft.buy(from, ciwsText(draft.walker.ciws));
    if (!kind && count > 0) draft.assume('The CIWS is taken to be a cannon.');
  }
  return true;
};

/** "1 drone cube", "Drones: 2 cubes", "6 ravens". */
export const readDrones: ItemReader = (draft, cursor, from) => {
  cursor.attempt(() => cursor.accept('drones') && cursor.mark(LEADERS));
  const before = countBefore(cursor);
  const flock = FLOCK_SIZES.find(({ label }) => cursor.accept(label));
  if (flock) {
    const count = before ?? figureAfter(cursor);
    if (count !== undefined) draft.record(from, flock, count);
    return count !== undefined;
  }
  if (!cursor.accept(before === 0 ? `${CUBE_WORDS}|drones` : CUBE_WORDS)) return false;
  const cubes = before ?? cursor.times() ?? optionalFigureAfter(cursor) ?? 1;
  draft.set(from, DRONE_CUBES, cubes);
  return true;
};

export const readSensor: ItemReader = (draft, cursor, from) => {
  const row = cursor.take(SENSOR_WORDS);
  if (!row) return false;
  if (!cursor.startsLine) cursor.accept('sensors');
  draft.walker.sensors = toggled(draft.walker.sensors, row.id, true);
  draft.buy(from, `${row.name} sensors`);
  return true;
};

/** "Crane", "Heat sinks (draw 1)", `custom part "Shrine" (draw 1, "Wards off ghosts")`. */
export const readEquipment: ItemReader = (draft, cursor, from) => {
  cursor.accept('a|an');
  const name = cursor.accept('custom part') ? cursor.quoted() : undefined;
  const part =
    name === undefined ? cursor.take(EQUIPMENT_WORDS)?.id : { name: tidyName(name), note: '' };
  if (!part) return false;
  const draw = readDraw(draft);
  if (typeof part !== 'string') {
    const note = cursor.attempt(() =>
      cursor.mark(draw === undefined ? '(' : ',') ? cursor.quoted() : undefined,
    );
    part.note = tidyName(note ?? '');
  }
  addEquipment(draft.walker, part, draw);
  draft.buy(from, equipmentRow(part).name);
  return true;
};

const LONGEST_BARE_NAME = 4;

/** A person as far as they have been read. `skills` is absent until the text speaks of any. */
interface Person {
  role: Role;
  wildCard: boolean;
  skills?: Partial<Pick<CrewMember, Skill>>;
}

/** The sides of "d8". The untrained "d4−2" counts as none. */
function takeDie(cursor: Cursor): number | undefined {
  return cursor.attempt(() => {
    const sides = cursor.accept('d') ? cursor.number() : undefined;
    const untrained =
      sides === 4 &&
      cursor.attempt(() => {
        const dash = cursor.mark('-');
        return cursor.number() === (dash ? 2 : -2);
      });
    return untrained ? UNTRAINED : sides;
  });
}

function mainSkill({ suggested }: Role): Skill {
  return SKILLS.reduce((best, skill) =>
    (suggested[skill] ?? 0) > (suggested[best] ?? 0) ? skill : best,
  );
}

/** "Battle d8", "d8 Battle", or a die alone for the role's main skill. */
function readSkill(draft: Draft, person: Person): boolean {
  const { cursor } = draft;
  const from = cursor.at;
  const named = cursor.take(SKILL_WORDS);
  if (named) cursor.skip(LEADERS);
  const sides = takeDie(cursor);
  if (sides === undefined) return false;
  const stated = named ?? cursor.take(SKILL_WORDS);
  const skill = stated ?? mainSkill(person.role);
  const die = skillDieSchema.safeParse(sides).data;
  if (!stated)
    draft.assume(`A die alone after ${person.role.name} is their ${capitalised(skill)}.`);
  if (die !== undefined && person.skills?.[skill] === undefined) {
    person.skills = { ...person.skills, [skill]: die };
  } else draft.reject(from, 'A skill is given once, as d4, d6, d8, d10 or d12.');
  return true;
}

function readDetail(draft: Draft, person: Person): boolean {
  const { cursor } = draft;
  if (cursor.accept(WILD_CARD)) {
    // "Wild Card Guns" is the next person.
    if (!cursor.startsLine && cursor.peek(() => cursor.take(ROLE_WORDS))) return false;
    person.wildCard = true;
  } else if (cursor.accept('untrained')) person.skills ??= {};
  else if (!cursor.accept('extra')) return readSkill(draft, person);
  return true;
}

/** Inside brackets, what is not understood is reported and the rest is still this person's. */
function readDetails(draft: Draft, person: Person): void {
  const { cursor } = draft;
  let bracketed = false;
  for (;;) {
    const from = cursor.at;
    bracketed ||= cursor.mark('([');
    cursor.skip(`${LEADERS},;/`);
    cursor.accept('and');
    if (cursor.attempt(() => readDetail(draft, person))) continue;
    if (bracketed && cursor.mark(')]')) bracketed = false;
    else if (bracketed && !cursor.done && !cursor.startsLine) {
      const stray = cursor.at;
      cursor.skipItem();
      draft.doubt(stray);
    } else {
      cursor.at = from;
      return;
    }
  }
}

/** A quoted name, or a few capitalised words that the game does not know. */
function takeName(cursor: Cursor): string | undefined {
  return cursor.attempt(() => {
    cursor.skip(LEADERS);
    const quoted = cursor.token?.gap === 'bullet' ? undefined : cursor.quoted();
    if (quoted !== undefined) return quoted;
    const from = cursor.at;
    const isName = () =>
      /^\p{Lu}./u.test(cursor.text.slice(cursor.token?.start, cursor.token?.end)) &&
      !cursor.done &&
      !cursor.startsLine &&
      !cursor.peek(() => takeKnown(cursor) || cursor.accept('extra|untrained'));
    while (cursor.at - from < LONGEST_BARE_NAME && isName()) cursor.at++;
    const ends = cursor.endsAt('(,;.:-');
    return cursor.at > from && ends ? cursor.wordsFrom(from) : undefined;
  });
}

/** `Guns "Vex" (Wild Card, Battle d8)`, "2 slingers: Boating d8", "Nav". */
export const readCrew: ItemReader = (draft, cursor, from) => {
  const before = cursor.howMany();
  const wildCard = cursor.accept(WILD_CARD);
  const role = cursor.take(ROLE_WORDS);
  // "12 drones" are not twelve people.
  if (!role || (role.id === 'drones' && before !== undefined && before > 1)) return false;
  const count = before ?? cursor.times() ?? 1;
  skipOrdinal(cursor);
  const name = tidyName(takeName(cursor) ?? '');
  const person: Person = { role, wildCard };
  readDetails(draft, person);
  if (!draft.allows(from, 'The number of crew', count, PART_COUNT)) return true;

  if (!person.skills)
    draft.assume(
      cite('missile-walker', 'Crew listed with no skills have the suggested dice for their role.'),
    );
  const untrained = { battle: UNTRAINED, boating: UNTRAINED, shooting: UNTRAINED } as const;
  const member = {
    role: role.id,
    name,
    wildCard: person.wildCard,
    ...untrained,
    ...(person.skills ?? role.suggested),
  };
  range(1, count).forEach(() =>
    draft.walker.crew.push({ key: nextKey(draft.walker.crew), ...member }),
  );
  const who = multiple(count, joined(' ', [role.name, name]));
  draft.buy(from, bracketed(who, [skillsText({ key: 1, ...member })]));
  return true;
};
