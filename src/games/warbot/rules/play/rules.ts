import * as z from 'zod/mini';
import { counted, joined } from '@/core/format';
import { range } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import type { InPlay, PlayRules } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { derive } from '../derive';
import type { Warband, Warbot } from '../schema';
import { applyToBot, type BotEvent } from './events';
import { botStateSchema, condition, fateOf, FRESH, type Bot, type BotState } from './state';

export const warbotPlayRules: PlayRules<Warbot, BotState, BotEvent> = {
  stateSchema: botStateSchema,
  start: () => FRESH,
  apply: ({ design, state }, event, table) =>
    applyToBot({ figures: derive(design), state }, event, table),
  status: ({ design, state }) => condition({ figures: derive(design), state }),
};

/** By each bot's place in the roster. One that nothing has happened to is left out. */
const warbandStateSchema = z.strictObject({ bots: z.record(z.string(), botStateSchema) });

export type WarbandState = z.infer<typeof warbandStateSchema>;
export type WarbandEvent = BotEvent & { unit: number };

export interface Unit extends Bot {
  /** "Gadfly 2". */
  label: string;
}

/** Every copy of every bot. Those that share a name are numbered. */
export function unitsOf({ design, state }: InPlay<Warband, WarbandState>): Unit[] {
  const copies = design.entries.flatMap(({ count, bot }) => {
    const figures = derive(bot);
    return range(1, count).map(() => ({ name: shownName(bot.name), figures }));
  });
  const namesakes = groupBy(copies, ({ name }) => name);
  return copies.map((copy, index) => {
    const same = namesakes.get(copy.name) ?? [];
    return {
      label: same.length > 1 ? `${copy.name} ${same.indexOf(copy) + 1}` : copy.name,
      figures: copy.figures,
      state: state.bots[index] ?? FRESH,
    };
  });
}

export const warbandPlayRules: PlayRules<Warband, WarbandState, WarbandEvent> = {
  stateSchema: warbandStateSchema,
  start: () => ({ bots: {} }),
  apply(machine, event, { roll, say }) {
    const unit = unitsOf(machine)[event.unit];
    if (!unit) throw new Refusal('That bot is not in this warband.');
    let lines = 0;
    const state = applyToBot(unit, event, {
      roll,
      say: (line) => say(lines++ === 0 ? `${unit.label} · ${line}` : line),
    });
    return { bots: { ...machine.state.bots, [event.unit]: state } };
  },
  status(machine) {
    const fates = unitsOf(machine).map(fateOf);
    const count = (fate: string) => fates.filter((each) => each === fate).length;
    return joined(', ', [
      `${count('in action')} of ${counted(fates.length, 'bot')} in action`,
      count('in reserve') > 0 && `${count('in reserve')} in reserve`,
    ]);
  },
};
