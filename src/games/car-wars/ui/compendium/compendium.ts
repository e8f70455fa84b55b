import { ifGiven, type Compendium, type RuleTable } from '@/core/compendium';
import { capitalised, joined, mph, pounds, signed, yesOrNo } from '@/core/format';
import { groupBy } from '@/core/parts';
import { ACCESSORIES, optionRow } from '@/games/car-wars/design/catalogue';
import { SURFACES, WEATHERS } from '@/games/car-wars/fight/conditions';
import { ARENAS } from '@/games/car-wars/fight/map/arenas';
import { COUNTER_KINDS } from '@/games/car-wars/fight/map/counters';
import { aimText } from '@/games/car-wars/fight/movement/handling';
import { inches } from '@/games/car-wars/fight/rolls';
import {
  BRAKING,
  CONTROLLED_SKIDS,
  manoeuvreName,
  MANOEUVRES,
  maySkid,
  ROAD_HAZARDS,
} from '@/games/car-wars/fight/tables';
import {
  CONTROL_ROLLS,
  damageModifierText,
  MOVEMENT_CHART,
  RAM_TABLE,
  RANGE_MODIFIERS,
  SPEED_MODIFIERS,
} from '../sheet/tables';
import { ARMS } from './arms';
import { accessoryList, accessoryPart, fireText, type KindCompendium } from './part';

const difficulty = (level: number) => `D${level}`;

const TABLES: RuleTable[] = [
  MOVEMENT_CHART,
  CONTROL_ROLLS,
  {
    title: 'Manoeuvres',
    head: ['Manoeuvre', 'Difficulty', 'With a controlled skid'],
    rows: MANOEUVRES.map((row) => [
      manoeuvreName(row),
      row.type === 't-stop' ? 'By speed' : difficulty(row.difficulty),
      yesOrNo(maySkid(row)),
    ]),
  },
  {
    title: 'Braking',
    head: ['Slowing by up to', 'Difficulty', 'Damage to each tyre'],
    rows: BRAKING.map((row) => [mph(row.upTo), difficulty(row.difficulty), row.wear ?? '']),
  },
  {
    title: 'Controlled skids',
    head: ['Skid', 'Difficulty', 'Speed lost', 'Damage to each tyre', 'Firing'],
    rows: CONTROLLED_SKIDS.map((row) => [
      inches(row.inches),
      `+${difficulty(row.difficulty)}`,
      row.slows ? mph(row.slows) : '',
      row.wear || '',
      aimText(row.aim),
    ]),
  },
  {
    title: 'Road hazards',
    head: ['Counter', 'Hazard', 'Each tyre or foot', 'Underbody', 'Also'],
    rows: ROAD_HAZARDS.map((row) => [
      row.name,
      ifGiven(row.hazard, difficulty) ?? '',
      row.feet ?? '',
      row.underbody ?? '',
      capitalised(
        joined('; ', [
          row.surface && `+${difficulty(SURFACES[row.surface].difficulty)} while on it`,
          row.trigger && 'set off by a roll of 1d',
          row.oncePerPhase && 'one hazard a phase',
          row.paints && 'spoils the aim',
          fireText(row),
        ]),
      ),
    ]),
  },
  {
    title: 'Map counters',
    head: ['Counter', 'Length', 'Width'],
    rows: COUNTER_KINDS.map((row) => [row.name, inches(row.length), inches(row.width)]),
  },
  {
    title: 'Arenas',
    head: ['Arena', 'Size', 'What it is like'],
    rows: ARENAS.map((row) => [row.name, `${inches(row.width)} by ${inches(row.depth)}`, row.text]),
  },
  {
    title: 'Weather and ground',
    note: 'The difficulty is added to each manoeuvre and hazard. Off-road adds 1 to manoeuvres alone, and takes 3 off crash rolls.',
    head: ['Condition', 'Difficulty', 'To hit'],
    rows: Object.values({ ...WEATHERS, ...SURFACES }).map((row) => [
      row.name,
      row.difficulty ? `+${difficulty(row.difficulty)}` : '',
      row.toHit ? signed(row.toHit) : '',
    ]),
  },
  RANGE_MODIFIERS,
  SPEED_MODIFIERS,
  RAM_TABLE,
  {
    title: 'Damage modifiers',
    note: 'What a vehicle multiplies a ram’s roll by. Each further 4,000 lb adds 1.',
    head: ['Weighing up to', 'Modifier'],
    rows: [2000, 4000, 8000, 12_000, 16_000].map((most) => [
      pounds(most),
      damageModifierText(most),
    ]),
  },
];

/** Those of one title as one, with all that each holds under `key`. */
function byTitle<
  Key extends string,
  Item extends { title: string } & Record<Key, readonly unknown[]>,
>(items: Item[], key: Key): Item[] {
  return [...groupBy(items, ({ title }) => title).values()].map((same) => ({
    ...(same[0] as Item),
    [key]: same.flatMap((item) => item[key]),
  }));
}

const KINDS = Object.values(
  import.meta.glob<KindCompendium>('../../kinds/*/ui/compendium.ts', {
    import: 'compendium',
    eager: true,
  }),
);

const standing = (id: string) =>
  Object.fromEntries(KINDS.flatMap((kind) => Object.entries(kind.standingOf?.(id) ?? {})));

const accessories = ACCESSORIES.map((row) => accessoryPart(row, optionRow, standing(row.id)));
const kindLists = KINDS.flatMap((kind) => kind.lists(standing));
const kindTables = KINDS.flatMap((kind) => kind.tables);
const kindPages = KINDS.map(({ page }) => page);

export const carWars: Compendium = {
  rules: 'Car Wars',
  pages: new RegExp(`^(car-wars|map|repairs|design-for-me|${kindPages.join('|')})`),
  lists: [...ARMS, accessoryList('Accessories', accessories), ...byTitle(kindLists, 'parts')],
  tables: [...TABLES, ...byTitle(kindTables, 'rows')],
};
