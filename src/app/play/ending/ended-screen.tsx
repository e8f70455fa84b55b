import { FileText, List, Swords } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { resultOf, type FightResult, type MachineResult } from '@/core/fight/result';
import { figure } from '@/core/format';
import { shownName } from '@/core/schema';
import { eventWith } from '@/garage/events';
import { useGarage } from '@/garage/storage';
import { Button } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { DataTable } from '@/ui/data-table';
import { Dialog } from '@/ui/dialog';
import { DialogButton } from '@/ui/dialog-button';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import type { FightProps } from '@/ui/play/fight-kit';
import { SideDot } from '@/ui/play/label';
import { Disclosure } from '@/ui/section';
import { CopyBox } from '../../builder/copy-box';
import { MapPanel, ShareButton } from '../panels';
import { startAgain } from '../start-fight';
import { Log, UndoRedo } from '../steps';
import type { Referee } from '../use-referee';
import { Repairs } from './repairs';
import { fateText, resultText, winnersText } from './result-text';

const [ALIVE, UNCREDITED] = ['alive', 'uncredited'];

function Corrections({ result, moves }: { result: FightResult } & Pick<FightProps, 'moves'>) {
  const { winner, machines } = result;
  const sides = wordOptions([...new Set(machines.map(({ side }) => side))]);
  const fates = ({ id }: MachineResult) => [
    { value: ALIVE, label: 'Not killed' },
    ...machines
      .filter((other) => other.id !== id)
      .map((other) => ({ value: other.id, label: `Killed by ${other.label}` })),
    { value: UNCREDITED, label: 'Killed, to nobody’s credit' },
  ];
  const rule = (victim: string, fate: string) => {
    const by = fate === ALIVE || fate === UNCREDITED ? undefined : fate;
    moves.setKill({ victim, killed: fate !== ALIVE, by });
  };
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,14rem),1fr))] gap-2">
      <SelectField<string | undefined>
        label="Winner"
        value={winner}
        options={[...sides, { value: undefined, label: 'No winner' }]}
        onChange={(side) => moves.setWinner({ side })}
      />
      {machines.map((machine) => (
        <SelectField
          key={machine.id}
          label={`Fate of ${machine.label}`}
          value={machine.killed ? (machine.killedBy ?? UNCREDITED) : ALIVE}
          options={fates(machine)}
          onChange={(fate) => rule(machine.id, fate)}
        />
      ))}
    </div>
  );
}

/** It stands in place of the fight's own screen until the fight is reopened. */
export function EndedScreen(referee: Referee): ReactNode {
  const { record, fight, kit, map, moves, goTo, replay } = referee;
  const { rules } = kit;
  const name = shownName(record.name);
  const { harmIn } = rules.aftermath;
  const result = useMemo(() => resultOf(rules, fight) as FightResult, [rules, fight]);
  const { turns, machines } = result;
  const event = useGarage(() => eventWith(record.round));
  const billed = machines.some(({ bill }) => bill);
  // The button that ended the fight has gone, and the keyboard's place with it.
  const verdict = useRef<HTMLElement>(null);
  useEffect(() => verdict.current?.focus({ preventScroll: true }), []);

  const rows = machines.map((machine) => [
    <>
      <span className="flex items-center gap-1.5">
        <SideDot side={machine.side} /> {machine.label}
      </span>
      <span className="block pl-4 text-xs font-normal text-muted">
        {machine.side} · {fateText(result, machine)}
      </span>
    </>,
    ...[machine.kills.length, machine.dealt, machine.taken].map(figure),
  ]);
  const exported = (close: () => void) => (
    <Dialog title="Export text" onClose={close}>
      <CopyBox label="Result" text={resultText(name, result, harmIn)} rows={14} />
    </Dialog>
  );

  return (
    <div className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-4 py-3 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="grow text-2xl max-sm:basis-full">{name}</h1>
        <UndoRedo {...referee} />
        <Button onClick={() => moves.reopen()}>Reopen fight</Button>
        <Link href="/play/all" className="button">
          <List aria-hidden /> All fights
        </Link>
      </div>
      <AlertCallout>{referee.refusal}</AlertCallout>
      <section
        ref={verdict}
        aria-label="Result"
        tabIndex={-1}
        className="panel grid grid-cols-1 gap-2 border-l-4 border-l-accent p-3 outline-none"
      >
        <div>
          <h2 className="font-heading text-3xl/tight font-semibold">{winnersText(result)}</h2>
          <p className="text-muted">
            It ended in turn {turns}. Damage is in {harmIn}.
          </p>
        </div>
        <div className="[&_td]:whitespace-nowrap [&_thead]:whitespace-nowrap">
          <DataTable
            label="Kills and damage"
            head={['Machine', 'Kills', 'Dealt', 'Taken']}
            figures={[1, 2, 3]}
            rows={rows}
          />
        </div>
        <Disclosure label="Correct the result">
          <Corrections {...{ result, moves }} />
        </Disclosure>
        <div className="flex flex-wrap gap-2">
          <DialogButton icon={FileText} dialog={exported}>
            Export text
          </DialogButton>
          <ShareButton {...referee} />
        </div>
      </section>
      {billed && <Repairs {...{ machines, moves }} />}
      {event ? (
        <section aria-label="Event" className="grid grid-cols-1 justify-items-start gap-2">
          <h2 className="ruled w-full">Event</h2>
          <p className="text-muted">
            This result is in its event’s standings{billed && ', with the ticked repairs'}. The next
            fight starts from there.
          </p>
          <Link href={`/event/${event}`} className="button">
            Back to the event
          </Link>
        </section>
      ) : (
        <section aria-label="Fight again" className="grid grid-cols-1 gap-2">
          <h2 className="ruled">Fight again</h2>
          <p className="text-muted">Each starts a new fight, and leaves this one as it is.</p>
          <div className="flex flex-wrap gap-2">
            <Button tone="primary" icon={Swords} onClick={() => void startAgain(referee, 'all')}>
              Fight again repaired
            </Button>
            {billed && (
              <Button onClick={() => void startAgain(referee, 'ticked')}>
                Fight again with the ticked repairs
              </Button>
            )}
            <Button onClick={() => void startAgain(referee, 'none')}>
              Fight again as it stands
            </Button>
          </div>
        </section>
      )}
      <Disclosure label={map ? 'Map and log' : 'Log'}>
        {map && (
          <div className="flex h-[min(32rem,70dvh)]">
            <MapPanel {...referee} />
          </div>
        )}
        <Log record={record} goTo={goTo} onReplay={map && replay} />
      </Disclosure>
    </div>
  );
}
