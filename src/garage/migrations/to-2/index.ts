import * as z from 'zod/mini';
import { freeName } from '@/core/fight/roster';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { validate } from '../../format';
import { RULE_SET_OF, type Json, type Snapshot } from '../step';
import { CARRIERS } from './machines';

// Format 1 stored each machine in play alone, as a "play". Those become one fight for each rule set.

const MOST_MACHINES = 100;
const LONGEST_LABEL = 112;

const playSchema = z.object({
  format: z.literal(1),
  game: z.string(),
  design: z.looseObject({ name: z.string() }),
  /** Tells copies of one design apart: 1 for the first. */
  copy: z.int(),
  startedAt: z.number(),
  savedAt: z.number(),
  revision: z.int(),
  state: z.unknown(),
  log: z.array(z.object({ lines: z.array(z.string()) })),
});

export type OldPlay = z.infer<typeof playSchema> & { id: string };

export function readPlay(id: string, data: unknown): OldPlay {
  return { ...validate(playSchema, data), id };
}

function fightOf(ruleSet: string, group: readonly OldPlay[]) {
  const carrier = CARRIERS[ruleSet];
  if (!carrier) throw new Refusal('Its data is damaged at “game”.');
  const fight: Snapshot = { turn: 1, shared: carrier.shared(), machines: [], joined: group.length };
  const earlier = group.map(({ game, design, copy, revision, ...play }, index) => {
    const own = shownName(design.name);
    const label = freeName(
      copy > 1 ? `${own.slice(0, LONGEST_LABEL)} (${copy})` : own,
      fight.machines.map((machine) => machine.label),
    );
    const [id, side] = [String(index + 1), index % 2 === 0 ? 'Red' : 'Blue'];
    const adopted = carrier.adopt(play.state, design, fight);
    fight.machines.push({ id, game, design, label, side, ...adopted });
    const steps = play.log.map(({ lines }) => lines);
    return { play: play.id, revision, machine: id, label, steps };
  });
  const savedAt = Math.max(...group.map((play) => play.savedAt));
  const name = `${carrier.name} fight`;
  return {
    id: `${group[0]?.id}-${savedAt.toString(36)}`,
    entry: { format: 2, name, ruleSet, earlier, revision: 1, savedAt, fight, done: 0, pages: [] },
  };
}

/** Fights of format 2. They depend on the plays alone, so two tabs that do this at once agree. */
export function fightsOf(plays: readonly OldPlay[]): { id: string; entry: Json }[] {
  const inOrder = plays.toSorted((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
  return [...groupBy(inOrder, ({ game }) => RULE_SET_OF[game] ?? '')].flatMap(([ruleSet, same]) =>
    range(1, Math.ceil(same.length / MOST_MACHINES)).map((part) =>
      fightOf(ruleSet, same.slice((part - 1) * MOST_MACHINES, part * MOST_MACHINES)),
    ),
  );
}
