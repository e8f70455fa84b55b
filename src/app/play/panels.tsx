import { Tabs } from 'radix-ui';
import { memo, useCallback, useDeferredValue, useMemo, type ReactNode } from 'react';
import type { Fighter, RuleSet } from '@/core/fight/fight';
import { FieldForm } from '@/ui/fields/field-form';
import type { FightKit, MachineProps } from '@/ui/play/fight-kit';
import { Label, SideDot } from '@/ui/play/label';
import { useWide } from '@/ui/play/use-wide';
import { useLoaded } from '@/ui/use-loaded';
import type { Workshop } from '@/ui/workshop';
import { loadGame } from '../games';

interface DrawnProps {
  machine: Fighter;
  rules: RuleSet;
}

const Drawn = memo(function Drawn({ game, machine, rules }: DrawnProps & { game: Workshop }) {
  const { design } = machine;
  const derived = useMemo(() => game.derive(design), [game, design]);
  return <game.Drawing design={design} derived={derived} damage={rules.damage(machine)} />;
});

/** The game's own drawing, with the damage. It follows a step, and never holds one up. */
function MachineDrawing(props: DrawnProps): ReactNode {
  const machine = useDeferredValue(props.machine);
  const { value: game } = useLoaded(useCallback(() => loadGame(machine.game), [machine.game]));
  return game?.id === machine.game && <Drawn game={game} machine={machine} rules={props.rules} />;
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
            <Label text={of.label} />
          </span>
        )}
      </h2>
      <FieldForm className="grid grid-cols-1 gap-2">{children}</FieldForm>
    </section>
  );
}

interface PanelsProps {
  kit: FightKit;
  /** Left out when no machine is on screen, and `instead` says why. */
  play?: MachineProps;
  instead: ReactNode;
  /** The region "Map", for a fight that has one. */
  map: ReactNode;
  /** On a phone, it stands after the tabs. */
  mapSwitch: ReactNode;
  result: ReactNode;
  prompt: ReactNode;
  log: ReactNode;
  tab: string;
  onTab: (title: string) => void;
}

/** A machine's sections beside the result and the log: as columns on a laptop, as tabs on a phone. */
export function Panels(props: PanelsProps): ReactNode {
  const { kit, play, instead, map, mapSwitch, result, prompt, log, tab, onTab } = props;
  const wide = useWide();
  // On a map nearly every step calls another machine, so its sections are kept and not built anew.
  const key = map ? undefined : play?.machine.id;
  const sections = ((map && kit.map) || kit).sections.map((section) => ({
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
      <div className="grid grid-cols-1 gap-2 xl:max-h-96 xl:overflow-y-auto">{log}</div>
    </Panel>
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
          {map}
          {prompt}
          {result}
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
          {result}
          {prompt}
          {drawing}
          {logPanel}
        </div>
      </div>
    );
  }
  const tabs = [...sections, { title: 'Log', panel: logPanel }];
  return (
    <div className="flex min-h-0 grow flex-col gap-1.5 md:landscape:flex-row">
      {map}
      <Tabs.Root
        value={tabs.some(({ title }) => title === tab) ? tab : tabs[0]?.title}
        onValueChange={onTab}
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
          {mapSwitch}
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
        {prompt}
        {result}
      </Tabs.Root>
    </div>
  );
}
