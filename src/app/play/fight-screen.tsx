import { Flag, List, Printer, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { DialogButton } from '@/ui/dialog-button';
import { FieldScopeContext, RefusedContext, useRefused } from '@/ui/fields/field-form';
import { Count } from '@/ui/play/label';
import { useWide } from '@/ui/play/use-wide';
import { useUndoKeys } from '@/ui/use-undo-keys';
import { useAccent, useTitle, useWholeWindow } from '../page';
import { EndedScreen } from './ending/ended-screen';
import { useKeptFocus } from './follow';
import { fightRoute, latest, type OpenFight } from './open-fight';
import { Overview, SideTotals } from './overview';
import { Panels, ShareButton } from './panels';
import { DiceDialog, RealDiceField } from './real-dice';
import { SetUpDialog } from './set-up-dialog';
import { useReferee, type Referee } from './use-referee';
import { useWakeLock } from './use-wake-lock';

function Toolbar(referee: Referee): ReactNode {
  const { id, record, fight, kit, map, shown, moves } = referee;
  const wide = useWide();
  return (
    <div className="flex flex-wrap items-center gap-1 sm:gap-x-2 xl:gap-x-4">
      <h1 className="max-w-72 truncate text-2xl max-md:sr-only xl:max-w-fit xl:grow-100 xl:basis-28">
        {shownName(record.name)}
      </h1>
      <Count of="Turn" className="text-accent">
        {fight.turn}
      </Count>
      <div className="flex grow items-center gap-1 max-md:justify-end sm:gap-2">
        <kit.Clock {...referee} />
      </div>
      <div className="flex items-center gap-4 max-xl:hidden">
        {!map && (
          <div className="max-[88rem]:hidden">
            <SideTotals {...referee} />
          </div>
        )}
        {wide && kit.map && <kit.map.Switch {...referee} />}
        <RealDiceField />
      </div>
      <div className="flex gap-1 sm:gap-2">
        {fight.machines.some((machine) => machine.id === shown) && (
          <Link
            href={`/sheet${fightRoute(id, shown)}`}
            title="Record sheet"
            className="button max-xl:hidden"
          >
            <Printer aria-hidden /> <span className="sr-only">Record sheet</span>
          </Link>
        )}
        {wide && <ShareButton {...referee} />}
        <Button icon={Flag} title="End fight" className="max-sm:px-0" onClick={() => moves.end()}>
          <span className="max-sm:sr-only">End fight</span>
        </Button>
        <DialogButton
          icon={Settings}
          className="max-sm:px-0"
          dialog={(close) => <SetUpDialog {...referee} onClose={close} />}
        >
          <span className="max-sm:sr-only">Set up</span>
        </DialogButton>
        <Link href="/play/all" title="All fights" className="button max-xl:hidden">
          <List aria-hidden /> <span className="sr-only">All fights</span>
        </Link>
      </div>
    </div>
  );
}

export function FightScreen({ open, shown }: { open: OpenFight; shown?: string }): ReactNode {
  const [refused, reportRefused] = useRefused();
  const referee = useReferee(open, shown, refused);
  const { record, ruleSet, map, goTo, awaited } = referee;
  const wide = useWide();
  const noteFocus = useKeptFocus(awaited !== undefined);
  const undo = () => goTo(latest(open).record.done - 1);
  const redo = () => goTo(latest(open).record.done + 1);
  useUndoKeys(undo, redo);
  useTitle(shownName(record.name));
  useWholeWindow();
  useAccent(ruleSet.games[0]);
  useWakeLock();
  if (record.fight.ended) return <EndedScreen {...referee} />;
  return (
    <FieldScopeContext value={referee.scope}>
      {/* With tabs or a map it fills what the header and any banner leave, so that the result stays in view. */}
      <div
        onFocus={noteFocus}
        className={`flex flex-col gap-1.5 py-1.5 xl:gap-3 xl:py-3 ${map || !wide ? 'h-0 min-h-[36rem] grow' : ''}`}
      >
        <Toolbar {...referee} />
        <Overview {...referee} />
        <RefusedContext value={reportRefused}>
          <Panels {...referee} />
        </RefusedContext>
      </div>
      {awaited && <DiceDialog {...awaited} />}
    </FieldScopeContext>
  );
}
