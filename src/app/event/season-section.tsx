import { FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { capitalised, counted, dollars, joined, signed } from '@/core/format';
import { cite } from '@/core/rulings';
import { shownName } from '@/core/schema';
import { nextLevelCost, training } from '@/games/car-wars/fight/career';
import { eventLimits, type EventRecord, type EventRound } from '@/garage/events';
import { Button } from '@/ui/button';
import { DataTable } from '@/ui/data-table';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { Cited } from '@/ui/rule-link';
import { Section } from '@/ui/section';
import { bound, ticked, within, type Edit } from '@/ui/workshop';
import { CopyBox } from '../builder/copy-box';
import { winnersText } from '../play/ending/result-text';
import { fightRoute } from '../play/open-fight';
import { isCarWars } from './judge';
import type { Fought } from './rounds';
import {
  seasonColumnsOf,
  correct,
  figureText,
  LABELS,
  standingsOf,
  standingsText,
  type SeasonFigures,
  type RoundResults,
  type Standing,
} from './season';

interface EventProps {
  event: EventRecord;
  edit: Edit<EventRecord>;
}

function Corrections(props: EventProps & { standing: Standing; results: RoundResults }) {
  const { event, edit, results, standing } = props;
  const { entrant, figures } = standing;
  const change = (by: (now: SeasonFigures) => Partial<SeasonFigures> | undefined) =>
    edit((draft) => correct(draft, results, entrant.id, by));
  return (
    <>
      <p className="text-muted">
        What you change is kept as a difference, so a fight that is corrected later still counts.
      </p>
      <div className="fields">
        {seasonColumnsOf(event).map((key) => (
          <NumberField
            key={key}
            label={LABELS[key]}
            value={figures[key]}
            schema={eventLimits.figure}
            onChange={(value) => change((now) => ({ [key]: value - now[key] }))}
          />
        ))}
      </div>
      {isCarWars(event.rules) && (
        <div className="flex flex-wrap gap-2">
          {(['driver', 'gunner'] as const).map((skill) => (
            <Button
              key={skill}
              disabled={!training(figures, skill)}
              onClick={() => change((now) => training(now, skill))}
            >
              Raise {capitalised(skill)} for {nextLevelCost(figures, skill)} points
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function RoundRow(
  props: EventProps & { round: EventRound; fought: Fought; standings: Standing[] },
) {
  const { event, edit, round, fought, standings } = props;
  const { fightId, open, result } = fought;
  const unfinished = open ? 'Under way' : 'It cannot be read, and does not count.';
  const editRound = within(edit, ({ rounds }) => rounds.find(({ id }) => id === round.id));
  const postings = standings.flatMap(({ entrant, posted }) => {
    const { kills = 0, prestige, prize, bill } = posted.get(round.id) ?? {};
    const sums = joined(', ', [
      counted(kills, 'kill'),
      prestige !== undefined && `prestige ${signed(prestige)}`,
      !!prize && `prize ${dollars(prize)}`,
      !!bill && `bill ${dollars(bill)}`,
    ]);
    return posted.has(round.id) ? `${shownName(entrant.name)}: ${sums}` : [];
  });
  return (
    <li className="flex flex-wrap items-start gap-3 border-t border-line py-2">
      <div className="min-w-0 grow basis-44 wrap-anywhere">
        <Link href={fightRoute(fightId)} className="link font-heading text-lg font-semibold">
          {shownName(open?.record.name ?? '')}
        </Link>
        <p className="font-semibold">{result ? winnersText(result) : unfinished}</p>
        {postings.map((line, at) => (
          <p key={at} className="text-xs text-muted">
            {line}
          </p>
        ))}
      </div>
      {isCarWars(event.rules) && (
        <NumberField
          label="Prize"
          className="w-28"
          schema={eventLimits.prize}
          {...bound(round, 'prize', editRound)}
        />
      )}
    </li>
  );
}

export function Season(props: EventProps & { fought: ReadonlyMap<string, Fought> }): ReactNode {
  const { event, edit, fought } = props;
  const [correcting, setCorrecting] = useState<string>();
  const results = new Map([...fought].map(([round, { result }]) => [round, result]));
  const standings = standingsOf(event, results);
  const standing = standings.find(({ entrant }) => entrant.id === correcting);
  const columns = seasonColumnsOf(event);
  const exported = (close: () => void) => (
    <Dialog title="Export text" onClose={close}>
      <CopyBox label="Standings" text={standingsText(event, standings)} rows={12} />
    </Dialog>
  );
  return (
    <Section title="Season" summary="Press a name to correct its figures">
      <div className="[&_td]:align-middle [&_td]:whitespace-nowrap">
        <DataTable
          label="Standings"
          head={['Duellist', ...columns.map((key) => LABELS[key])]}
          figures={columns.map((_, at) => at + 1)}
          rows={standings.map(({ entrant, figures }) => [
            <button
              key="name"
              type="button"
              className="link min-h-target w-24 text-left wrap-anywhere"
              onClick={() => setCorrecting(entrant.id)}
            >
              {shownName(entrant.name)}
            </button>,
            ...columns.map((key) => figureText(figures, key)),
          ])}
        />
      </div>
      {isCarWars(event.rules) && (
        <p className="text-xs text-muted">
          <Cited>
            {cite('season', 'Each duellist is scored as their machine’s driver (suggested).')}
          </Cited>
        </p>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <CheckField
          label="Unrepaired damage carries into the next fight"
          {...ticked(event, 'carriesDamage', edit)}
        />
        <DialogButton icon={FileText} dialog={exported}>
          Export text
        </DialogButton>
      </div>
      <ul aria-label="Fights" className="empty:hidden">
        {event.rounds.toReversed().map((round) => {
          const own = fought.get(round.id);
          return (
            own && <RoundRow key={round.id} fought={own} {...{ event, edit, round, standings }} />
          );
        })}
      </ul>
      {standing && (
        <Dialog title={shownName(standing.entrant.name)} onClose={() => setCorrecting(undefined)}>
          <Corrections {...{ event, edit, results, standing }} />
        </Dialog>
      )}
    </Section>
  );
}
