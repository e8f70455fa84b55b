import type { Part } from '@/core/compendium';
import { capitalised } from '@/core/format';
import { cite } from '@/core/rulings';
import { inches } from '@/games/car-wars/fight/rolls';
import { manoeuvreName } from '@/games/car-wars/fight/tables';
import {
  carrying,
  rowAsPart,
  plantPart,
  spacesText,
  targetingTable,
  type KindCompendium,
} from '@/games/car-wars/ui/compendium/part';
import { BANNED, FRAMES, PLANTS, walkerCatalogue, type Frame } from '../catalogue';
import { TARGETING, WALKER_MANOEUVRES } from '../fight/tables';
import { CRASH_TABLES } from './sheet/tables';

function frame(row: Frame): Part {
  return rowAsPart(row, {
    name: `${row.name} frame`,
    figures: { ...carrying(row), 'Leg DP': row.legDp, HC: row.hc },
    details: {
      'Largest mount': spacesText(row.largestMount),
      Height: inches(row.height),
      'Height of body weapons': inches(row.weaponHeight),
      Counter: inches(row.counter),
    },
  });
}

const banOf = (id: string) => cite('walker-bans', walkerCatalogue.banOf(id) ?? '');

export const compendium: KindCompendium = {
  page: 'walker',
  lists: () => [
    { title: 'Walker frames', parts: FRAMES.map(frame) },
    { title: 'Power plants', parts: PLANTS.map((row) => plantPart(row, 'For walkers')) },
  ],
  tables: [
    {
      title: 'Walker manoeuvres',
      note: 'A walker can make no other, and adds no controlled skid.',
      head: ['Manoeuvre', 'Difficulty'],
      rows: WALKER_MANOEUVRES.map((row) => [manoeuvreName(row), `D${row.difficulty}`]),
    },
    ...CRASH_TABLES,
    targetingTable(TARGETING.map((row) => ({ ...row, text: cite('large-legs', row.text) }))),
    {
      title: 'Banned on walkers',
      head: ['Part', 'Why'],
      rows: BANNED.map(({ id, name }) => [name, capitalised(banOf(id))]),
    },
  ],
  standingOf: (id) => ({ Walkers: banOf(id) && `Not allowed: ${banOf(id)}` }),
};
