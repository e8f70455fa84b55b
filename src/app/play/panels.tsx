import { Tabs } from 'radix-ui';
import {
  memo,
  useCallback,
  useDeferredValue,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import type { Fighter, RuleSet } from '@/core/fight/fight';
import { FieldForm } from '@/ui/fields/field-form';
import type { FightKit, MachineProps } from '@/ui/play/fight-kit';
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

/** Tailwind's `xl`: room for three columns of sections and one for the result. */
const WIDE = '(width >= 80rem)';

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} tabIndex={-1} className="panel min-w-0 p-2.5 xl:p-3">
      <h2 className="ruled mb-1.5 max-xl:sr-only">{title}</h2>
      <FieldForm className="grid grid-cols-1 gap-2">{children}</FieldForm>
    </section>
  );
}

interface PanelsProps {
  kit: FightKit;
  /** Left out when no machine is on screen, and `instead` says why. */
  play?: MachineProps;
  instead: ReactNode;
  result: ReactNode;
  prompt: ReactNode;
  log: ReactNode;
}

/** A machine's sections beside the result and the log: as columns on a laptop, as tabs on a phone. */
export function Panels({ kit, play, instead, result, prompt, log }: PanelsProps): ReactNode {
  const wide = useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
  const [tab, setTab] = useState(kit.sections[0]?.title);
  const key = play?.machine.id;
  const sections = kit.sections.map((section) => ({
    ...section,
    panel: play && (
      <Panel key={section.title} title={section.title}>
        <section.Body key={key} {...play} />
      </Panel>
    ),
  }));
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

  if (wide) {
    return (
      <div className="grid grid-cols-4 items-start gap-3 *:grid *:grid-cols-1 *:gap-3">
        {play ? (
          [1, 2, 3].map((number) => (
            <div key={number}>
              {sections.map(({ column, panel }) => column === number && panel)}
            </div>
          ))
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
    <Tabs.Root value={tab} onValueChange={setTab} className="flex min-h-0 grow flex-col gap-1.5">
      <Tabs.List aria-label="Sections" className="flex shrink-0 flex-wrap border-b border-line">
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
  );
}
