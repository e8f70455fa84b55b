import { cure, error, warning, withSoundCures, type Finding } from '@/core/findings';
import { counted, figure, listed } from '@/core/format';
import type { Total } from '@/core/game';
import { columnTotal, type LedgerLine } from '@/core/ledger';
import { sumBy } from '@/core/numbers';
import { withKey } from '@/core/parts';
import { shownName } from '@/core/schema';
import { check } from './checks';
import { bought, derive, type WarbotFigures } from './derive';
import { setTechnologist } from './edits';
import { pointsText } from './labels';
import { limits, type WarbandEntry, type Warband } from './schema';
import { allWounds, pointsTotal } from './totals';

interface Member extends WarbandEntry {
  figures: WarbotFigures;
}

export interface WarbandFigures {
  members: Member[];
  /** How many bots, counting each copy. */
  size: number;
  ledger: LedgerLine<'points'>[];
  points: number;
}

/** The `data-field` of a bot's card. Those of its own fields follow it after a dot. */
export function entryField(key: number): string {
  return `bots.${key}`;
}

export function deriveWarband({ entries, technologist }: Warband): WarbandFigures {
  const members = entries.map((entry) => ({ ...entry, figures: derive(entry.bot) }));
  const ledger: LedgerLine<'points'>[] = members.map(({ key, count, bot, figures }) => ({
    name: shownName(bot.name),
    count,
    detail: figures.chassis.name,
    field: entryField(key),
    amounts: { points: count * figures.points },
  }));
  if (technologist) {
    const amounts = { points: technologist.cost ?? 0 };
    ledger.push({ name: 'Technologist', field: 'technologist', amounts });
  }
  const size = sumBy(entries, ({ count }) => count);
  return { members, size, ledger, points: columnTotal(ledger, 'points') };
}

/** A bot's own findings, led to and cured inside the warband. */
function memberFindings({ key, bot, figures }: Member): Finding<Warband>[] {
  return check(bot, figures).map(({ field, message, cure: remedy, ...finding }) => ({
    ...finding,
    field: `${entryField(key)}.${field}`,
    message: `${shownName(bot.name)}: ${message}`,
    cure:
      remedy &&
      cure(remedy.label, (band) => {
        const entry = withKey(band.entries, key);
        entry.bot = remedy.apply(entry.bot);
      }),
  }));
}

function* checkTechnologist({ entries, technologist }: Warband): Generator<Finding<Warband>> {
  const mindless = entries.filter(({ bot }) => !bought(bot, 'advanced-ai'));
  if (!technologist && mindless.length > 0) {
    const names = listed(mindless.map(({ bot }) => shownName(bot.name)));
    yield error(
      'technologist',
      'technologist',
      `The warband needs a technologist, because ${names} ${mindless.length > 1 ? 'have' : 'has'} no Advanced AI.`,
      cure('Add a technologist', (band) => setTechnologist(band, true)),
    );
  }
  if (technologist && technologist.cost === undefined) {
    const message =
      'The warbot rules give no cost for a technologist, so it counts as 0 until you enter one.';
    yield warning('technologist-cost', 'technologist.cost', message);
  }
}

function* checkLimit({ limit }: Warband, points: number): Generator<Finding<Warband>> {
  if (limit === undefined || points <= limit) return;
  yield error(
    'limit',
    'limit',
    `At ${pointsText(points)} the warband is ${figure(points - limit)} over its limit of ${figure(limit)}.`,
    points <= limits.pointsLimit.max &&
      cure(`Raise the limit to ${figure(points)}`, (band) => (band.limit = points)),
  );
}

function findingsOf(band: Warband, figures = deriveWarband(band)): Finding<Warband>[] {
  return [
    ...checkLimit(band, figures.points),
    ...checkTechnologist(band),
    ...figures.members.flatMap(memberFindings),
  ];
}

/** A cure that would take the warband over its limit is not offered. */
export function checkWarband(band: Warband, figures: WarbandFigures): Finding<Warband>[] {
  return withSoundCures(band, findingsOf(band, figures), findingsOf);
}

/** Adds up one figure over every copy of every bot. */
function overMembers(
  label: string,
  { members }: WarbandFigures,
  each: (figures: WarbotFigures) => number,
): Total {
  const value = sumBy(members, ({ count, figures }) => count * each(figures));
  const working = () =>
    members.map(({ key, count, bot, figures }) => ({
      label: `${count} × ${shownName(bot.name)}`,
      value: figure(count * each(figures)),
      field: entryField(key),
    }));
  return { label, value, text: figure(value), working };
}

export function warbandTotals(band: Warband, figures: WarbandFigures): Total[] {
  const limit = band.limit ? { value: band.limit, text: figure(band.limit) } : undefined;
  return [
    { ...pointsTotal(figures), headline: pointsText(figures.points), limit },
    { ...overMembers('Bots', figures, () => 1), headline: counted(figures.size, 'bot') },
    overMembers('Wounds', figures, allWounds),
  ];
}

export function warbandHeadroom({ limit }: Warband, { points }: WarbandFigures): string {
  if (limit === undefined) return 'No points limit is set';
  return points > limit
    ? `${pointsText(points - limit)} over the limit`
    : `${pointsText(limit - points)} left to spend`;
}
