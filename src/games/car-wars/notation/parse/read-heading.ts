import type { Cursor } from '@/core/notation/cursor';
import { phrases } from '@/core/notation/lexicon';
import { measure } from './read-fittings';
import type { Context, Meaning } from './term';

const HEADINGS = phrases<Meaning>({
  'weapons|weaponry|armament|arms|offence|offense|accessories|equipment|extras|other|misc|electronics|defences|mounts|links|ammo|ammunition|fuel|crew|frame|body|body type|body style|body size|vehicle type|size|class|type|performance|stats|statistics|totals|figures|systems|computers|mods|modifications|limits|plant|power plant|engine|power|chassis|suspension|tyres|wheels|gear':
    { kind: 'heading' },
  'personal gear|personal equipment|personal weapons|hand weapons|hand gear|crew equipment|crew gear':
    { kind: 'heading', of: 'gear' },
  "notes|remarks|comments|tactics|description|background|history|design notes|designer's notes|edit":
    { kind: 'heading', of: 'notes' },
  options: { kind: 'heading', of: 'options' },
});

/** "Weapons:", or the same alone on its line. */
export function readHeading(cursor: Cursor): Meaning | undefined {
  const { startsLine, token } = cursor;
  const capital = /\p{Lu}/u.test(cursor.text.charAt(token?.start ?? 0));
  const heading = cursor.take(HEADINGS);
  cursor.attempt(() => cursor.accept('and|/') && cursor.take(HEADINGS));
  const apart = startsLine && (cursor.afterTab || (capital && (cursor.done || cursor.startsLine)));
  return cursor.mark(startsLine ? ':=|-' : ':=|') || apart ? heading : undefined;
}

const SUBJECTS = "it|she|I|I've|it's|there|there's|this one";
const VERBS =
  'has|has got|got|is|are|carries|mounts|packs|sports|gets|uses|comes with|runs on|runs|rides on|rolls on|sits on|gave it|given it|added|put|fitted|went with|went for';
const PASSIVES =
  'armed with|fitted with|equipped with|powered by|crewed by|driven by|protected by|built on';

/** "It also has", "I gave it", "She is powered by": a list of parts follows, as after a heading. */
export function readLeadIn(cursor: Cursor, { opensItem }: Context): Meaning | undefined {
  const elided =
    /^(its|theres)$/.test(cursor.token?.text ?? '') &&
    /['’]/.test(cursor.wordsFrom(cursor.at, cursor.at + 1));
  const subject = cursor.accept(SUBJECTS);
  cursor.accept('also');
  const verb = subject && cursor.accept(VERBS);
  cursor.accept('also');
  const passive = (subject || opensItem) && cursor.accept(PASSIVES);
  if (verb || passive || elided) return { kind: 'heading', of: 'sentence' };
  // In "it weighs 5,000 lbs" the rest is the figure's label.
  return subject && cursor.sees('weighs|costs|comes to|comes in at|tops out at|accelerates at')
    ? { kind: 'filler' }
    : undefined;
}

/** "Crew: 2", "crew of two", "2-man crew". */
export function readCrewSize(cursor: Cursor): Meaning | undefined {
  const labelled = cursor.accept('crew of|crew:|crew');
  const value =
    labelled && !cursor.startsLine ? cursor.number() : measure(cursor, 'crew|man crew|person crew');
  const ends = cursor.token?.kind !== 'word' || cursor.startsLine;
  return value !== undefined && ends ? { kind: 'crewSize', value } : undefined;
}
