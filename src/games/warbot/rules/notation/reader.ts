import { familiarity } from '@/core/notation/passages';
import type { Reader, Span } from '@/core/notation/reader';
import { Refusal } from '@/core/refusal';
import { MOST_ENTRIES, type Warband, type Warbot } from '../schema';
import { mentionsWarband, passagesOf, type Passage } from './passages';
import { readBot } from './read-bot';
import { readWarband } from './read-warband';
import { GRAMMAR } from './vocabulary';

const score = (passage: string): number => familiarity(passage, GRAMMAR.knows);

function firstOf(kind: Passage['kind'], passages: readonly Passage[]): Passage {
  const [first] = passages;
  if (first?.kind !== kind) throw new Refusal(`No Splinter ${kind} was found here.`);
  return first;
}

/** What is left of a text after the part that was read, which buys nothing. */
function after(end: number, passages: readonly Passage[], text: string): Span[] {
  const next = passages.find(({ start }) => start >= end);
  return next ? [{ start: next.start, end: text.length }] : [];
}

export const warbotReader: Reader<Warbot> = {
  noun: 'bot',
  score,
  find: (text) =>
    passagesOf(text).flatMap(({ kind, start, end }) => (kind === 'bot' ? { start, end } : [])),
  read(text) {
    const passages = passagesOf(text);
    const passage = firstOf('bot', passages);
    const reading = readBot(text, passage);
    if (passage.count !== undefined) {
      reading.assumptions.push(
        `The count of ${passage.count} is left out: only a warband has counts.`,
      );
    }
    reading.prose.push(...after(passage.end, passages, text));
    return reading;
  },
};

/** How far a warband runs. One that will be refused takes the bots after it along. */
function warbandEnd(text: string, heading: Passage, following: readonly Passage[]): number {
  try {
    return readWarband(text, heading, following).end;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    const next = following.findIndex(({ kind }) => kind === 'warband');
    return (following.slice(0, next < 0 ? undefined : next).at(-1) ?? heading).end;
  }
}

export const warbandReader: Reader<Warband> = {
  score,
  find(text) {
    if (!mentionsWarband(text)) return [];
    return passagesOf(text).flatMap((passage, index, passages) => {
      if (passage.kind !== 'warband') return [];
      const following = passages.slice(index + 1, index + 2 + MOST_ENTRIES);
      return { start: passage.start, end: warbandEnd(text, passage, following) };
    });
  },
  read(text) {
    const passages = passagesOf(text);
    const { end, ...reading } = readWarband(text, firstOf('warband', passages), passages.slice(1));
    return { ...reading, prose: [...reading.prose, ...after(end, passages, text)] };
  },
};
