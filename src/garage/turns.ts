import { changesBetween } from '@/core/fight/changes';
import type { By, DialledFight } from '@/core/fight/fight';
import { goneTo, type History, type Step } from '@/core/fight/history';
import type { FightRecord, Post } from './fights';
import { checksum } from './link';

// A turn is a fight as it stands, with the end of its log. A place is a count of steps along one
// log. A mark is a hash of all the steps up to a place, so it names that moment in any player's
// log, wherever that log begins. Dials and the fight's name are no part of it.

export type Posted = FightRecord & { post: Post };

const MOST_MARKS_SENT = 8;
const MOST_MARKS_KEPT = 100;

/** A fight goes by the id that it had in the browser that first shared it. */
export function posted(id: string, record: FightRecord): Posted {
  return { ...record, post: record.post ?? { id, before: [id], ends: [], opened: [] } };
}

interface Place {
  mark: string;
  /** Marks that lie among missing steps just before it. */
  passed: string[];
}

function placesIn({ post, steps }: Posted): Place[] {
  const placeOf = (marks: string[]) => ({ mark: marks.at(-1) ?? '', passed: marks.slice(0, -1) });
  const places = [placeOf(post.before)];
  for (const { marks, action, verdict, lines, rolls, lots } of steps) {
    const told = JSON.stringify([places.at(-1)?.mark, action, verdict, lines, rolls, lots]);
    places.push(placeOf(marks ?? [checksum(told)]));
  }
  return places;
}

const marksAt = ({ passed, mark }: Place) => [...passed, mark];
const markNow = (record: Posted) => placesIn(record)[record.done]?.mark ?? '';

/** The place of each mark. One that was passed has the next place. */
function placesByMark(places: readonly Place[]): Map<string, number> {
  return new Map(places.flatMap((place, at) => marksAt(place).map((mark) => [mark, at] as const)));
}

const remembered = (...marks: string[]) => [...new Set(marks)].slice(-MOST_MARKS_KEPT);

/** The fight, once a link has been made of it. */
export function sent(record: Posted): Posted {
  const ends = remembered(...record.post.ends, markNow(record));
  return { ...record, post: { ...record.post, ends } };
}

/**
 * Where a turn may begin. `answered` is all that the others are not known to have, which makes up
 * for a link that never arrived. `lastSent` is the shorter stretch since the last link of all.
 */
export function beginnings(record: Posted): { answered: number; lastSent: number } {
  const earlier = placesIn(record).slice(0, record.done);
  const placesOf = (marks: string[]) =>
    earlier.flatMap(({ mark }, at) => (marks.includes(mark) ? at : []));
  // A third player may not have seen the link that was last opened here.
  const back = new Set(record.fight.machines.map(({ side }) => side)).size > 2 ? 2 : 1;
  return {
    answered: placesOf(record.post.opened).at(-back) ?? 0,
    lastSent: placesOf(record.post.ends).at(-1) ?? 0,
  };
}

/** The steps from a place on. Those that are undone stay at home. */
export function turnFrom(record: Posted, from: number): Posted {
  const { post, done } = record;
  const places = placesIn(record);
  const endsIn = (stretch: Place[]) =>
    stretch.flatMap(marksAt).filter((mark) => post.ends.includes(mark));
  const start = places[from]?.mark ?? '';
  const before = remembered(...endsIn(places.slice(0, from + 1)), start).slice(-MOST_MARKS_SENT);
  const ends = endsIn(places.slice(from + 1, done)).slice(-MOST_MARKS_SENT);
  const steps = record.steps.slice(from, done);
  return { ...record, steps, done: steps.length, post: { id: post.id, before, ends, opened: [] } };
}

/** What opening a turn comes to. */
export interface Arrival {
  /**
   * - `new`: there was no version of the fight here.
   * - `known`: a version has the turn already.
   * - `continued`: a version had not moved on, and takes the steps.
   * - `parted`: both have moved on, so the turn makes a version of its own.
   */
  outcome: 'new' | 'known' | 'continued' | 'parted';
  /** The version that it was compared with. If it is `known` or `continued`, `record` replaces it. */
  version?: Posted;
  record: Posted;
  /** Whether `version` has undone steps that `record` lacks, and so must be kept beside it. */
  undone?: boolean;
  /** The steps to tell of. */
  steps: readonly Step[];
  /** How many steps have been taken here since the turn ended. */
  since?: number;
}

/** A log with the steps that it was missing, at its start or in a gap, where the turn has them. */
function filledIn(mine: Posted, turn: Posted): Posted {
  const theirs = placesIn(turn).map(({ mark }) => mark);
  const there = placesIn(mine).map(({ mark }) => theirs.indexOf(mark));
  const opening = turn.steps.slice(0, Math.max(0, there[0] ?? 0));
  const fillings = mine.steps.map(({ marks }, at) => {
    const [from = -1, to = -1] = there.slice(at, at + 2);
    const steps = marks && from >= 0 && to > from ? turn.steps.slice(from, to) : [];
    return steps.some((step) => !step.marks) ? steps : undefined;
  });
  if (opening.length === 0 && !fillings.some(Boolean)) return mine;
  const { fight, steps: own } = goneTo(mine, mine.steps.length);
  const stretches = [opening, ...own.map((step, at) => fillings[at] ?? [step])];
  const steps = stretches.flat();
  const done = stretches.slice(0, mine.done + 1).flat().length;
  const before = (opening.length > 0 ? turn : mine).post.before;
  const history = goneTo({ fight, steps, done: steps.length }, done);
  return { ...mine, ...history, post: { ...mine.post, before } };
}

/** It leads from the last moment that a log has to the first that a turn has. */
function gap(from: DialledFight, to: DialledFight, marks: string[]): Step {
  const lines = ['Steps from a link that was not opened here'];
  return { verdict: '', lines, rolls: [], changes: changesBetween(to, from), marks };
}

/** A machine that took none of the new steps keeps its own dials, but for those that they spend. */
function withOwnDials(joined: History, own: History): History {
  const acted = joined.steps
    .slice(own.done)
    .map(({ action }) => (action?.args as By | undefined)?.machine);
  const back = goneTo(joined, own.done);
  const machines = back.fight.machines.map((machine) => {
    const kept = own.fight.machines.find(({ id }) => id === machine.id && !acted.includes(id));
    return kept ? { ...machine, dials: kept.dials } : machine;
  });
  return goneTo({ ...back, fight: { ...back.fight, machines } }, joined.done);
}

/** The last moment that a version shares with a turn, as a place in each. */
function meeting(version: Posted, theirs: Map<string, number>) {
  const places = placesIn(version);
  const here = places.findLastIndex(({ mark }) => theirs.has(mark));
  const mark = places[here]?.mark ?? '';
  // Marks are listed oldest first, so a higher one is a closer relative.
  const closeness = [...theirs.keys()].indexOf(mark);
  return { version, here, there: theirs.get(mark), mark, closeness };
}

function known(version: Posted, turn: Posted, end: string): Arrival {
  const filled = filledIn(version, turn);
  const place = placesByMark(placesIn(filled)).get(end) ?? 0;
  const record = place > filled.done ? { ...filled, ...goneTo(filled, place) } : filled;
  const passed = markNow({ ...record, done: place }) === end ? 0 : 1;
  const since = record.done - place + passed;
  return { outcome: 'known', version, record, steps: turn.steps, since };
}

/** Sets a turn beside each version of its fight, the latest first. No version loses a step. */
export function arrivalOf(turn: Posted, versions: readonly Posted[]): Arrival {
  const places = placesIn(turn);
  const end = markNow(turn);
  const holder =
    versions.find((version) => markNow(version) === end) ??
    versions.find((version) => placesByMark(placesIn(version)).has(end));
  if (holder) return known(holder, turn, end);

  const noted = (post: Post): Post => ({
    ...post,
    ends: remembered(...post.ends, ...turn.post.before, ...turn.post.ends, end),
    opened: remembered(...post.opened, end),
  });
  const theirs = placesByMark(places);
  const ahead = ({ version, here }: { version: Posted; here: number }) =>
    version.steps.length - here;
  const [nearest] = versions
    .map((version) => meeting(version, theirs))
    .sort((a, b) => b.closeness - a.closeness || ahead(a) - ahead(b));
  if (nearest?.there === undefined) {
    const record = { ...turn, post: noted(turn.post) };
    const outcome = nearest ? 'parted' : 'new';
    return { outcome, version: nearest?.version, record, steps: turn.steps };
  }

  const { version, here, there, mark } = nearest;
  const own = goneTo(version, here);
  const marks = marksAt(places[there] as Place);
  const missed = marks.slice(marks.indexOf(mark) + 1);
  const bridge = missed.length > 0 ? [gap(own.fight, goneTo(turn, there).fight, missed)] : [];
  const fresh = [...bridge, ...turn.steps.slice(there)];
  const steps = [...own.steps.slice(0, here), ...fresh];
  const fight = { ...turn.fight, joined: Math.max(turn.fight.joined, own.fight.joined) };
  const history = withOwnDials({ fight, steps, done: steps.length }, own);
  const record = filledIn({ ...version, ...history, post: noted(version.post) }, turn);
  if (here < version.done) return { outcome: 'parted', version, record, steps: fresh };
  return { outcome: 'continued', version, record, steps: fresh, undone: ahead(nearest) > 0 };
}
