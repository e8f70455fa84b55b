import type { ReactNode } from 'react';
import { clipped } from '@/core/format';
import { nextKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { admit, parseJson } from '@/garage/format';
import type { Listing } from '@/garage/listing';
import { designs } from '@/garage/shelf';
import { PartPicker, type PartChoice } from '@/ui/part-picker';
import { useLoaded } from '@/ui/loading';
import type { Edit } from '@/ui/workshop';
import { derive } from '../../rules/derive';
import { enlist } from '../../rules/edits';
import { warbotRules } from '../../rules/game';
import { pointsText } from '../../rules/labels';
import { buildText } from '../../rules/notation/write';
import type { Warband, Warbot } from '../../rules/schema';

interface Recruit {
  id: string;
  name: string;
  /** Missing when the saved design cannot be read. */
  bot?: Warbot;
  problem?: string;
}

async function openSaved({ id, name, text }: Listing): Promise<Recruit> {
  try {
    const { design } = await admit(parseJson(text), () => Promise.resolve(warbotRules));
    return { id, name, bot: design as Warbot };
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    return { id, name, problem: failure.message };
  }
}

function savedBots(): Promise<Recruit[]> {
  const saved = designs.list().filter(({ game }) => game === warbotRules.id);
  return Promise.all(saved.sort((a, b) => b.savedAt - a.savedAt).map(openSaved));
}

interface BotPickerProps {
  /** What may still be spent, if the warband has a limit. */
  pointsLeft?: number;
  edit: Edit<Warband>;
  onClose: () => void;
}

export function BotPicker({ pointsLeft, edit, onClose }: BotPickerProps): ReactNode {
  const saved = useLoaded(savedBots).value;
  if (!saved) return null;

  const choice = (group: string, { id, name, bot, problem }: Recruit): PartChoice => {
    const row = { id, group, name: shownName(name), banned: problem };
    if (!bot) return { ...row, figures: '', add: onClose };
    const figures = derive(bot);
    const over = figures.points - (pointsLeft ?? Infinity);
    return {
      ...row,
      figures: `${pointsText(figures.points)} · ${clipped(buildText(figures), 160)}`,
      fit: over > 0 ? { fits: false, text: `${pointsText(over)} over the limit` } : undefined,
      add: () => edit((band) => enlist(band, bot)),
    };
  };
  const blank: PartChoice = {
    id: 'blank',
    group: 'New',
    name: 'Blank bot',
    figures: 'A bare chassis, to build here',
    add: () =>
      edit((band) => enlist(band, { ...warbotRules.blank, name: `Bot ${nextKey(band.entries)}` })),
  };
  return (
    <PartPicker
      title="Add bot"
      choices={() => [
        blank,
        ...saved.map((recruit) => choice('Copy from your garage', recruit)),
        ...warbotRules.examples.map(({ id, design: bot }) =>
          choice('Examples', { id, name: bot.name, bot }),
        ),
      ]}
      onClose={onClose}
    />
  );
}
