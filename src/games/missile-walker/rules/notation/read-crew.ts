import { bracketed, capitalised, joined, multiple } from '@/core/format';
import type { Cursor } from '@/core/notation/cursor';
import { isMark } from '@/core/notation/tokens';
import { range } from '@/core/numbers';
import { nextKey } from '@/core/parts';
import { cite } from '@/core/rulings';
import { tidyName } from '@/core/schema';
import { roleRow, type Role } from '../catalogue';
import { skillsText } from '../labels';
import { skillDieSchema, type CrewMember } from '../schema';
import { SKILLS, UNTRAINED, type Skill } from '../terms';
import { PART_COUNT, skipOrdinal, type Draft, type ItemReader } from './draft';
import { LEADERS, ROLE_WORDS, SKILL_WORDS, takeKnown, WILD_CARD } from './vocabulary';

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
  } else {
    const message = 'A skill is given once, as d4, d6, d8, d10 or d12.';
    draft.reject(from, message);
  }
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
    const ends = cursor.done || cursor.startsLine || isMark(cursor.token, '(,;.:-');
    return cursor.at > from && ends ? cursor.wordsFrom(from) : undefined;
  });
}

/** `Guns "Vex" (Wild Card, Battle d8)`, "2 slingers: Boating d8", "Nav". */
export const readCrew: ItemReader = (draft) => {
  const { cursor, walker } = draft;
  const from = cursor.at;
  const before = cursor.count() ?? (cursor.accept('a|an') ? 1 : undefined);
  const wildCard = cursor.accept(WILD_CARD);
  const id = cursor.take(ROLE_WORDS);
  // "12 drones" are not twelve people.
  if (!id || (id === 'drones' && before !== undefined && before > 1)) return false;
  const count = before ?? cursor.times() ?? 1;
  skipOrdinal(cursor);
  const name = tidyName(takeName(cursor) ?? '');
  const person: Person = { role: roleRow(id), wildCard };
  readDetails(draft, person);
  if (!draft.allows(from, 'The number of crew', count, PART_COUNT)) return true;

  if (!person.skills)
    draft.assume(
      cite('missile-walker', 'Crew listed with no skills have the suggested dice for their role.'),
    );
  const untrained = { battle: UNTRAINED, boating: UNTRAINED, shooting: UNTRAINED } as const;
  const member = {
    role: id,
    name,
    wildCard: person.wildCard,
    ...untrained,
    ...(person.skills ?? person.role.suggested),
  };
  range(1, count).forEach(() => walker.crew.push({ key: nextKey(walker.crew), ...member }));
  const who = multiple(count, joined(' ', [person.role.name, name]));
  draft.buy(from, bracketed(who, [skillsText({ key: 1, ...member })]));
  return true;
};
