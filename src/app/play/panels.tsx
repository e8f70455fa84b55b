import { History, Share2 } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { memo, useDeferredValue, useMemo, type ReactNode } from 'react';
import { owedIn } from '@/core/fight/actions';
import type { Fighter, RuleSet } from '@/core/fight/fight';
import { momentsOf } from '@/core/fight/history';
import { IconButton } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { DialogButton } from '@/ui/dialog-button';
import { FieldForm } from '@/ui/fields/field-form';
import { onDemand, useLoaded } from '@/ui/loading';
import { MachineLabel, SideDot } from '@/ui/play/label';
import { Replay } from '@/ui/play/replay';
import { useWide } from '@/ui/play/use-wide';
import { loadGame } from '../games';
import { Log, LastStep } from './steps';
import type { Referee } from './use-referee';

const ShareFightDialog = onDemand(
  async () => (await import('./by-link/share-fight-dialog')).ShareFightDialog,
);

export function ShareButton({ id, record }: Referee): ReactNode {
  const dialog = (close: () => void) => <ShareFightDialog {...{ id, record }} onClose={close} />;
  return (
    <DialogButton icon={Share2} title="Share fight" dialog={dialog}>
      <span className={record.fight.ended ? '' : 'xl:max-2xl:sr-only'}>Share fight</span>
    </DialogButton>
  );
}

type DrawnProps = { machine: Fighter; rules: RuleSet };

const Drawn = memo(function Drawn({ machine, rules }: DrawnProps) {
  const { design } = machine;
  const { value: game, stale } = useLoaded(loadGame, machine.game);
  const derived = useMemo(() => !stale && game?.derive(design), [game, stale, design]);
  return (
    game && derived && <game.Drawing {...{ design, derived }} damage={rules.damage(machine)} />
  );
});

/** The game's own drawing, with the damage. It follows a step, and never holds one up. */
function MachineDrawing({ machine, rules }: DrawnProps): ReactNode {
  return <Drawn machine={useDeferredValue(machine)} rules={rules} />;
}

function LogReplay({ map, kit, record, replayed, replay }: Referee): ReactNode {
  const moments = useMemo(
    () => momentsOf(kit.rules, record).filter(({ fight }) => map?.isUsed(fight)),
    [map, kit, record],
  );
  return (
    map && (
      <Replay moments={moments} Picture={map.Picture} from={replayed} onClose={() => replay()} />
    )
  );
}

/** The map to play on or, in its place, the log played over. */
export function MapPanel(referee: Referee): ReactNode {
  const { map, record, fight, shown, tab, replayed, replay, propsOf } = referee;
  const section = useWide() ? undefined : tab;
  if (!map) return null;
  const play = !fight.ended && propsOf(shown);
  const step = record.steps[record.done - 1];
  const tools = <IconButton label="Replay the fight" icon={History} onClick={() => replay(0)} />;
  return (
    <section
      aria-label="Map"
      tabIndex={-1}
      className="panel flex min-h-0 min-w-0 grow-2 basis-72 flex-col overflow-hidden"
    >
      {replayed !== undefined ? (
        <LogReplay key={replayed} {...referee} />
      ) : play ? (
        <map.Board {...play} {...{ section, step, tools }} />
      ) : (
        <map.Picture fight={fight} step={step} />
      )}
    </section>
  );
}

/** What is owed stays in view, whichever machine is chosen. */
function Prompt({ kit, fight, shown, propsOf }: Referee): ReactNode {
  const [owed] = owedIn(kit.rules, fight);
  const play = propsOf(owed?.machine ?? shown);
  if (!play || !kit.Prompt) return null;
  return (
    <div
      data-owed={owed?.machine}
      tabIndex={-1}
      className="grid shrink-0 grid-cols-1 gap-1.5 -outline-offset-2 empty:hidden max-xl:max-h-2/5 max-xl:overflow-y-auto xl:gap-3"
    >
      <kit.Prompt {...play} />
    </div>
  );
}

/** One that belongs to a machine carries its name. A `tight` one leaves that to its tab and the map. */
function Panel(props: { title: string; of?: Fighter; tight?: boolean; children: ReactNode }) {
  const { title, of, tight = !of, children } = props;
  return (
    <section aria-label={title} tabIndex={-1} className="panel min-w-0 p-2 xl:p-3">
      <h2 className={`ruled mb-1.5 max-xl:mb-1 max-xl:text-sm/4 ${tight ? 'max-xl:sr-only' : ''}`}>
        <span className="shrink-0 max-xl:sr-only">{title}</span>{' '}
        {of && (
          <span className="flex min-w-0 items-center gap-1.5 text-muted normal-case">
            <SideDot side={of.side} />
            <MachineLabel text={of.label} />
          </span>
        )}
      </h2>
      <FieldForm className="grid grid-cols-1 gap-2">{children}</FieldForm>
    </section>
  );
}

/** A machine's sections beside the result and the log: as columns on a laptop, as tabs on a phone. */
export function Panels(referee: Referee): ReactNode {
  const { kit, map, record, fight, shown, tab, setTab, goTo, replay, propsOf } = referee;
  const wide = useWide();
  const play = propsOf(shown);
  // Where a map can be used, nearly every step calls another machine, so the sections are not built anew.
  // Their folds stay open, and a part with state of its own needs the machine's id as its key.
  const key = kit.map ? undefined : play?.machine.id;
  const sections = (map ?? kit).sections.map((section) => ({
    ...section,
    panel: play && (
      <Panel key={section.title} title={section.title} of={play.machine} tight={Boolean(map)}>
        <section.Body key={key} {...play} />
      </Panel>
    ),
  }));
  const column = (number: number) => sections.map((each) => each.column === number && each.panel);
  const plain = play && <MachineDrawing machine={play.machine} rules={kit.rules} />;
  const drawing = play && (
    <div className="panel graph-paper h-60 shrink-0">
      {kit.Drawing ? <kit.Drawing {...play}>{plain}</kit.Drawing> : plain}
    </div>
  );
  const logPanel = (
    <Panel title="Log">
      <div className="grid grid-cols-1 gap-2 xl:max-h-96 xl:overflow-y-auto">
        {!wide && <ShareButton {...referee} />}
        <Log record={record} goTo={goTo} onReplay={map && replay} />
      </div>
    </Panel>
  );
  const instead = (
    <AlertCallout tone="warning">
      {fight.machines.length === 0
        ? 'This fight has no machines. Add some under “Set up”.'
        : 'That machine is no longer in the fight. Choose another above.'}
    </AlertCallout>
  );

  if (wide && map) {
    const flank = 'relative w-80 shrink-0 space-y-3 overflow-y-auto';
    const [first, ...rest] = column(3).filter(Boolean);
    return (
      <div className="flex min-h-0 grow gap-3">
        <div className={flank}>
          {play ? column(1) : instead}
          {logPanel}
        </div>
        <div className="flex min-w-0 grow flex-col gap-3">
          <MapPanel {...referee} />
          <Prompt {...referee} />
          <LastStep {...referee} />
        </div>
        <div className={flank}>
          {first}
          {drawing}
          {rest}
        </div>
      </div>
    );
  }
  if (wide) {
    return (
      <div className="grid grid-cols-4 items-start gap-3 *:grid *:grid-cols-1 *:gap-3">
        {play ? (
          [1, 2, 3].map((number) => <div key={number}>{column(number)}</div>)
        ) : (
          <div className="col-span-3">{instead}</div>
        )}
        <div>
          <LastStep {...referee} />
          <Prompt {...referee} />
          {drawing}
          {logPanel}
        </div>
      </div>
    );
  }
  const tabs = [...sections, { title: 'Log', panel: logPanel }];
  return (
    <div className="flex min-h-0 grow flex-col gap-1.5 md:landscape:flex-row">
      <MapPanel {...referee} />
      <Tabs.Root
        value={tabs.some(({ title }) => title === tab) ? tab : tabs[0]?.title}
        onValueChange={setTab}
        className={`flex min-h-0 min-w-0 grow basis-64 flex-col gap-1.5 ${map ? '-mt-1.5' : ''}`}
      >
        <div className="flex shrink-0 flex-wrap border-b border-line">
          <Tabs.List aria-label="Sections" className="flex grow flex-wrap">
            {tabs.map(({ title }) => (
              <Tabs.Trigger
                key={title}
                value={title}
                className="min-h-11 min-w-11 grow border-b-3 border-transparent font-heading text-base font-semibold tracking-wide text-muted uppercase -outline-offset-2 aria-selected:border-accent aria-selected:text-ink"
              >
                {title}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {kit.map && <kit.map.Switch {...referee} />}
        </div>
        {tabs.map(({ title, panel }) => (
          <Tabs.Content
            key={title}
            value={title}
            className="relative min-h-0 grow space-y-1.5 overflow-y-auto"
          >
            {panel ?? instead}
            {title !== 'Log' && drawing}
          </Tabs.Content>
        ))}
        <Prompt {...referee} />
        <LastStep {...referee} />
      </Tabs.Root>
    </div>
  );
}
