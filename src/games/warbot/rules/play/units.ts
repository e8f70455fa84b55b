import * as z from 'zod/mini';
import { cached } from '@/core/cached';
import type { Fighter } from '@/core/fight/fight';
import { freeName } from '@/core/fight/roster';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { shownName, whole } from '@/core/schema';
import { derive, type WarbotFigures } from '../derive';
import type { Warband, Warbot } from '../schema';
import { botStateSchema, freshBot, type Bot } from './state';

export const dialLimits = { dice: whole(1, 30), needs: whole(1, 6) };

export const schemas = {
  /** Both by each bot's place in the roster. A bot that nothing has happened to is left out. */
  state: z.strictObject({
    bots: z.record(z.string(), botStateSchema),
    acted: z.record(z.string(), z.literal(true)),
  }),
  dials: z.strictObject({
    /** The bot of a warband whose sheet is open. */
    unit: whole(0, 99_999),
    shots: dialLimits.dice,
    kills: dialLimits.dice,
    dice: dialLimits.dice,
    needs: z.optional(dialLimits.needs),
  }),
  shared: z.strictObject({}),
};

/** A machine is a warband, or a lone warbot as a roster of one. */
export interface Splinter {
  design: Warbot | Warband;
  state: z.infer<typeof schemas.state>;
  dials: z.infer<typeof schemas.dials>;
  shared: z.infer<typeof schemas.shared>;
}

/** One bot: its machine, and its place in that machine's roster. */
export interface Which {
  machine: string;
  unit: number;
}

export interface Unit extends Bot {
  machine: Fighter<Splinter>;
  place: number;
  /** As a move names it. */
  which: Which;
  /** Within its warband: "Gadfly 2". */
  name: string;
  /** In the whole fight: "Gadfly 2 of Iron Tithe". */
  label: string;
  acted: boolean;
}

export function isWarband(design: Splinter['design']): design is Warband {
  return 'entries' in design;
}

interface Copy {
  name: string;
  figures: WarbotFigures;
}

/** Every copy of every bot. Namesakes are numbered, past any number that another's name has. */
function muster({ entries }: Warband): Copy[] {
  const copies = entries.flatMap(({ count, bot }) => {
    const figures = derive(bot);
    return range(1, count).map(() => ({ name: shownName(bot.name), figures }));
  });
  const namesakes = groupBy(copies, ({ name }) => name);
  const taken = [...namesakes.keys()];
  return copies.map(({ name, figures }) => {
    if (namesakes.get(name)?.length === 1) return { name, figures };
    const first = `${name} 1`;
    const numbered = taken.includes(first) ? freeName(name, taken) : first;
    taken.push(numbered);
    return { name: numbered, figures };
  });
}

const rosterOf = cached((design: Splinter['design']): Copy[] =>
  isWarband(design) ? muster(design) : [{ name: design.name, figures: derive(design) }],
);

export function unitAt(machine: Fighter<Splinter>, place: number): Unit {
  const { design, label, state } = machine;
  const copy = rosterOf(design)[place];
  if (!copy) throw new Refusal('That bot is not in this warband.');
  return {
    ...copy,
    machine,
    place,
    which: { machine: machine.id, unit: place },
    label: isWarband(design) ? `${copy.name} of ${label}` : label,
    state: state.bots[place] ?? freshBot(),
    acted: place in state.acted,
  };
}

export function unitsOf(machine: Fighter<Splinter>): Unit[] {
  return rosterOf(machine.design).map((_copy, place) => unitAt(machine, place));
}
