import { Flag, List, Printer, Settings, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { isByHand, owedIn, whoseMove } from '@/core/fight/actions';
import { shownName } from '@/core/schema';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { DialogButton } from '@/ui/dialog-button';
import { RefusedContext, useRefused } from '@/ui/fields/refused';
import { FieldScopeContext } from '@/ui/fields/scope';
import { onDemand } from '@/ui/on-demand';
import type { FightProps } from '@/ui/play/fight-kit';
import { Count } from '@/ui/play/label';
import { useWide } from '@/ui/play/use-wide';
import { useUndoKeys } from '@/ui/use-undo-keys';
import { useAccent, useTitle, useWholeWindow } from '../page';
import { EndedScreen } from './ending/ended-screen';
import { hasActor, shownAfter, useKeptFocus } from './follow';
import { fightProps, machineProps, useReferee } from './use-referee';
import { Log, Result } from './steps';
import { fightRoute, latest, type OpenFight } from './open-fight';
import { Overview, SideTotals } from './overview';
import { MapPanel } from './map-panel';
import { Panels } from './panels';
import { DiceDialog, RealDiceField, useRealDice } from './real-dice';
import { SetUpDialog } from './set-up-dialog';
import { useWakeLock } from './use-wake-lock';

const ShareFightDialog = onDemand(
  async () => (await import('./by-link/share-fight-dialog')).ShareFightDialog,
);

export function FightScreen({ open, shown }: { open: OpenFight; shown?: string }): ReactNode {
  const { record, ruleSet } = open;
  const { fight } = record;
  const { kit } = ruleSet;
  const [refused, reportRefused] = useRefused();
  const wide = useWide();
  const first = kit.sections[0]?.title ?? '';
  const [tab, setTab] = useState(first);
  const [replayed, setReplayed] = useState<number>();
  const map = kit.map?.isUsed(fight) ? kit.map : undefined;
  const show: FightProps['show'] = (id, { section, dials } = {}) => {
    if (id && dials) referee.dial(id, dials);
    if (section) setTab(section);
    navigate(fightRoute(open.id, id), { replace: true, state: history.state as unknown });
  };
  const referee = useReferee(open, {
    realDice: useRealDice(),
    shown,
    refusedField: refused,
    onStep(before, after, action) {
      const next = shownAfter(kit.rules, shown, [before, after], action);
      if (next !== shown) show(next);
      setReplayed(undefined);
      // On a phone the map shows the ways to move only with that tab.
      const called = action && !isByHand(kit.rules, action) && !hasActor(action);
      if (map && called && whoseMove(kit.rules, after).length > 0) setTab(first);
    },
  });
  const { goTo, refusal, awaited } = referee;
  const wind = (steps: number) => goTo(latest(open).record.done + steps);
  useTitle(shownName(record.name));
  useWholeWindow();
  useAccent(ruleSet.games[0]);
  useWakeLock();
  useUndoKeys(
    () => wind(-1),
    () => wind(1),
  );
  const noteFocus = useKeptFocus(awaited !== undefined);

  const common = fightProps(kit.rules, fight, referee.play, show);
  const propsOf = (id?: string) => {
    const machine = fight.machines.find((each) => each.id === id);
    return machine && machineProps(kit.rules, common, machine, referee);
  };
  const play = propsOf(shown);
  // What is owed stays in view, whichever machine is chosen.
  const [owed] = owedIn(kit.rules, fight);
  const prompted = owed ? propsOf(owed.machine) : play;
  const prompt = prompted && kit.Prompt && (
    <div
      data-owed={owed?.machine}
      tabIndex={-1}
      className="grid shrink-0 grid-cols-1 gap-1.5 -outline-offset-2 empty:hidden max-xl:max-h-2/5 max-xl:overflow-y-auto xl:gap-3"
    >
      <kit.Prompt {...prompted} />
    </div>
  );
  const last = record.steps[record.done - 1]?.action;
  const mapSwitch = kit.map && <kit.map.Switch {...common} />;
  const share = (
    <DialogButton
      icon={Share2}
      title="Share fight"
      dialog={(close) => <ShareFightDialog open={open} onClose={close} />}
    >
      <span className={fight.ended ? '' : 'xl:max-2xl:sr-only'}>Share fight</span>
    </DialogButton>
  );
  const end = (
    <Button
      icon={Flag}
      title="End fight"
      className="max-sm:px-0"
      onClick={() => common.moves.end()}
    >
      <span className="max-sm:sr-only">End fight</span>
    </Button>
  );
  const log = <Log record={record} goTo={goTo} onReplay={map && setReplayed} />;
  const mapPanel = map && (
    <MapPanel
      play={fight.ended ? undefined : play}
      replayed={replayed}
      kit={map}
      rules={kit.rules}
      history={record}
      section={wide ? undefined : tab}
      onReplay={setReplayed}
    />
  );
  if (fight.ended) {
    return <EndedScreen {...{ open, referee, share, log }} moves={common.moves} map={mapPanel} />;
  }
  const instead = (
    <Callout tone="warning" alert>
      {fight.machines.length === 0
        ? 'This fight has no machines. Add some under “Set up”.'
        : 'That machine is no longer in the fight. Choose another above.'}
    </Callout>
  );

  return (
    <FieldScopeContext value={referee.scope}>
      {/* With tabs or a map it fills what the header and any banner leave, so that the result stays in view. */}
      <div
        onFocus={noteFocus}
        className={`flex flex-col gap-1.5 py-1.5 xl:gap-3 xl:py-3 ${map || !wide ? 'h-0 min-h-[36rem] grow' : ''}`}
      >
        <div className="flex flex-wrap items-center gap-1 sm:gap-x-2 xl:gap-x-4">
          <h1 className="max-w-72 truncate text-2xl max-md:sr-only xl:max-w-fit xl:grow-100 xl:basis-28">
            {shownName(record.name)}
          </h1>
          <Count of="Turn" className="text-accent">
            {fight.turn}
          </Count>
          <div className="flex grow items-center gap-1 max-md:justify-end sm:gap-2">
            <kit.Clock {...common} />
          </div>
          <div className="flex items-center gap-4 max-xl:hidden">
            {!map && (
              <div className="max-[88rem]:hidden">
                <SideTotals open={open} />
              </div>
            )}
            {wide && mapSwitch}
            <RealDiceField />
          </div>
          <div className="flex gap-1 sm:gap-2">
            {play && (
              <Link
                href={`/sheet${fightRoute(open.id, shown)}`}
                title="Record sheet"
                className="button max-xl:hidden"
              >
                <Printer aria-hidden /> <span className="sr-only">Record sheet</span>
              </Link>
            )}
            {wide && share}
            {end}
            <DialogButton
              icon={Settings}
              className="max-sm:px-0"
              dialog={(close) => (
                <SetUpDialog {...{ open, referee, common, shown }} onClose={close} />
              )}
            >
              <span className="max-sm:sr-only">Set up</span>
            </DialogButton>
            <Link href="/play/all" title="All fights" className="button max-xl:hidden">
              <List aria-hidden /> <span className="sr-only">All fights</span>
            </Link>
          </div>
        </div>
        <Overview open={open} shown={shown} />
        <RefusedContext value={reportRefused}>
          <Panels
            {...{ kit, play, instead, prompt, mapSwitch, tab }}
            onTab={setTab}
            map={mapPanel}
            result={
              <Result
                {...{ refusal, goTo }}
                history={record}
                opening={kit.opening}
                low={map !== undefined}
                answer={last && kit.Answer && <kit.Answer {...common} last={last} />}
              />
            }
            log={
              <>
                {!wide && share}
                {log}
              </>
            }
          />
        </RefusedContext>
      </div>
      {awaited && <DiceDialog awaited={awaited} />}
    </FieldScopeContext>
  );
}
