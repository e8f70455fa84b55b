import { bracketed, capitalised, joined, multiple } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { range } from '@/core/numbers';
import { nextKey, toggled } from '@/core/parts';
import { tidyName } from '@/core/schema';
import { equipmentRow, SUGGESTED, type Role } from '../catalogue';
import { addEquipment, addReactor } from '../edits';
import { ciwsText, skillsText } from '../labels';
import { limits, skillDieSchema, type CrewMember } from '../schema';
import { FLOCKS, LAYER_NAMES, SKILLS, UNTRAINED, type Skill } from '../terms';
import {
  atBoundary,
  CIWS,
  CUBES,
  figureAfter,
  FIGURES,
  LEADERS,
  PART_COUNT,
  skipOrdinal,
  takeKnown,
  UNITS,
  WILD_CARD,
  WORDS,
  type Draft,
  type ReadItem,
} from './vocabulary';

/** "Size 10", "Toughness: 30 (8)", "5 Wounds". */
export const readFigure: ReadItem = (draft, cursor, from) => {
  const before = cursor.number();
  const name = cursor.take(WORDS.figure);
  // "2 capacitors" counts them, and does not say what they hold.
  if (!name || (before !== undefined && name === 'capacitors')) return false;
  const value = before ?? figureAfter(cursor);
  if (value === undefined) return false;
  draft.record(from, FIGURES[name], value);
  const armour = name === 'toughness' ? cursor.bracketed(() => cursor.number()) : undefined;
  if (armour !== undefined) draft.record(from, FIGURES.armour, armour);
  return true;
};

/** "Titan hull", "Light missile walker". */
const readHullClass: ReadItem = (draft, cursor, from) => {
  const row = cursor.take(WORDS.hull);
  const ends = cursor.accept('hull|class|missile walker') || atBoundary(cursor) || cursor.mark('(');
  if (!row || !ends) return false;
  if (!draft.settles(from, 'hull', 'Two hull classes are given. The first is kept.')) return true;
  draft.buy(from, `${row.name} hull`);
  draft.hullClass = row;
  return true;
};

/** "2", "a" or "no" before a part. */
function countBefore(cursor: Cursor): number | undefined {
  return cursor.accept('no') ? 0 : cursor.howMany();
}

/** The figure of a part that needs none. In "cloak", then "3 shield layers", it is the next part's. */
function optionalFigureAfter(cursor: Cursor): number | undefined {
  const opensItem = () =>
    cursor.number() !== undefined && !cursor.endsWords && !cursor.sees(`${UNITS}|layers`);
  return cursor.startsLine && cursor.peek(opensItem) ? undefined : figureAfter(cursor);
}

/** "(draw 2)", ", drawing 2 a turn", "at 2 each", "(2 power a layer)". */
function readDraw(draft: Draft): number | undefined {
  const { cursor } = draft;
  const from = cursor.at;
  const draw = cursor.after('(,', () => {
    cursor.accept('each');
    const named = cursor.accept('draw|drawing|at');
    const value = cursor.after(LEADERS, () => cursor.number());
    if (!named && (cursor.startsLine || !cursor.sees(UNITS))) return undefined;
    while (cursor.accept(UNITS));
    return value;
  });
  return draw !== undefined && draft.allows(from, 'A draw', draw, limits.power) ? draw : undefined;
}

/** "reactor 6", "2 reactors (4 each)", "no reactor". */
const readReactors: ReadItem = (draft, cursor, from) => {
  const before = countBefore(cursor);
  if (!cursor.accept('reactor')) return false;
  const plural = cursor.previous?.text.endsWith('s');
  const counted = before ?? cursor.times();
  draft.settled.add('reactors');
  if (counted === 0) return true;
  skipOrdinal(cursor);
  const stated = optionalFigureAfter(cursor);
  const [count, output] = [counted ?? 1, stated ?? SUGGESTED.reactor];
  if (stated === undefined)
    draft.suggested(`A reactor with no output adds the suggested ${output}.`);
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
const readScreen: ReadItem = (draft, cursor, from) => {
  cursor.accept('up to');
  const before = countBefore(cursor);
  const screen = cursor.take(WORDS.screen);
  if (!screen) return false;
  const none = cursor.attempt(() => cursor.mark(LEADERS) && cursor.accept('none'));
  const stated = none ? 0 : (before ?? cursor.times() ?? optionalFigureAfter(cursor));
  cursor.accept('layers');
  const draw = readDraw(draft);
  if (stated === undefined && draw === undefined && !atBoundary(cursor)) return false;

  const layer = LAYER_NAMES[screen];
  const layers = stated ?? SUGGESTED[screen].layers;
  if (stated === undefined) draft.suggested(`The number of ${layer}s is the suggested ${layers}.`);
  draft.record(from, FIGURES[screen], layers);
  if (draw !== undefined) draft.record(from, FIGURES[`${screen}Draw`], draw);
  return true;
};

const CIWS_KIND_WORDS = phrases({ cannon: 'cannon', laser: 'laser' });

/** "2 CIWS lasers", "CIWS: 1 cannon", "laser CIWS x2". */
const readCiws: ReadItem = (draft, cursor, from) => {
  const before = countBefore(cursor);
  const kindBefore = cursor.take(CIWS_KIND_WORDS);
  if (!cursor.accept(CIWS)) return false;
  const stated = before ?? cursor.times() ?? optionalFigureAfter(cursor);
  const kind = kindBefore ?? cursor.after(`${LEADERS}(`, () => cursor.take(CIWS_KIND_WORDS));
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
export const readDrones: ReadItem = (draft, cursor, from) => {
  cursor.attempt(() => cursor.accept('drones') && cursor.mark(LEADERS));
  const before = countBefore(cursor);
  const flock = FLOCKS.find((name) => cursor.accept(name));
  if (flock) {
    const count = before ?? figureAfter(cursor);
    if (count !== undefined) draft.record(from, FIGURES[flock], count);
    return count !== undefined;
  }
  if (!cursor.accept(before === 0 ? `${CUBES}|drones` : CUBES)) return false;
  const cubes = before ?? cursor.times() ?? optionalFigureAfter(cursor) ?? 1;
  draft.record(from, FIGURES.droneCubes, cubes);
  return true;
};

const readSensor: ReadItem = (draft, cursor, from) => {
  const row = cursor.take(WORDS.sensor);
  if (!row) return false;
  if (!cursor.startsLine) cursor.accept('sensors');
  draft.walker.sensors = toggled(draft.walker.sensors, row.id, true);
  draft.buy(from, `${row.name} sensors`);
  return true;
};

/** "Crane", "Heat sinks (draw 1)", `custom part "Shrine" (draw 1, "Wards off ghosts")`. */
const readEquipment: ReadItem = (draft, cursor, from) => {
  cursor.accept('a|an');
  const name = cursor.accept('custom part') ? cursor.quoted() : undefined;
  const part =
    name === undefined ? cursor.take(WORDS.equipment)?.id : { name: tidyName(name), note: '' };
  if (!part) return false;
  const draw = readDraw(draft);
  if (typeof part !== 'string') {
    const note = cursor.first(() => cursor.mark(draw === undefined ? '(' : ',') && cursor.quoted());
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
  const sides = cursor.accept('d') ? cursor.number() : undefined;
  const lessTwo = () => (cursor.mark('-') ? cursor.number() === 2 : cursor.number() === -2);
  return sides === 4 && cursor.attempt(lessTwo) ? UNTRAINED : sides;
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
  const named = cursor.take(WORDS.skill);
  if (named) cursor.skip(LEADERS);
  const sides = takeDie(cursor);
  if (sides === undefined) return false;
  const stated = named ?? cursor.take(WORDS.skill);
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
    if (!cursor.startsLine && cursor.peek(() => cursor.take(WORDS.role))) return false;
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
    else if (bracketed && !cursor.endsLine) {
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
  const quoted = cursor.token?.gap === 'bullet' ? undefined : cursor.quoted();
  if (quoted !== undefined) return quoted;
  const from = cursor.at;
  const isName = ({ token, text }: Cursor) =>
    token &&
    /^\p{Lu}./u.test(text.slice(token.start, token.end)) &&
    !(cursor.startsLine || takeKnown(cursor) || cursor.accept('extra|untrained'));
  while (cursor.at - from < LONGEST_BARE_NAME && cursor.peek(isName)) cursor.at++;
  return cursor.at > from && cursor.endsAt('(,;.:-') ? cursor.wordsFrom(from) : undefined;
}

/** `Guns "Vex" (Wild Card, Battle d8)`, "2 slingers: Boating d8", "Nav". */
const readCrew: ReadItem = (draft, cursor, from) => {
  const before = cursor.howMany();
  const wildCard = cursor.accept(WILD_CARD);
  const role = cursor.take(WORDS.role);
  // "12 drones" are not twelve people.
  if (!role || (role.id === 'drones' && before !== undefined && before > 1)) return false;
  const count = before ?? cursor.times() ?? 1;
  skipOrdinal(cursor);
  const name = tidyName(cursor.after(LEADERS, takeName) ?? '');
  const person: Person = { role, wildCard };
  readDetails(draft, person);
  if (!draft.allows(from, 'The number of crew', count, PART_COUNT)) return true;

  if (!person.skills)
    draft.suggested('Crew listed with no skills have the suggested dice for their role.');
  const dice = person.skills ?? role.suggested;
  const { battle = UNTRAINED, boating = UNTRAINED, shooting = UNTRAINED } = dice;
  const member = { role: role.id, name, wildCard: person.wildCard, battle, boating, shooting };
  const { crew } = draft.walker;
  range(1, count).forEach(() => crew.push({ key: nextKey(crew), ...member }));
  const who = multiple(count, joined(' ', [role.name, name]));
  draft.buy(from, bracketed(who, [skillsText({ key: 1, ...member })]));
  return true;
};

/** Crew come first, as a "CIWS operator" is no CIWS. */
export const SYSTEMS: readonly ReadItem[] = [
  readCrew,
  readReactors,
  readScreen,
  readCiws,
  readHullClass,
  readSensor,
  readEquipment,
];
