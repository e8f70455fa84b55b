import { History as HistoryIcon } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { momentsOf, type History } from '@/core/fight/history';
import { IconButton } from '@/ui/button';
import type { FightKit, MachineProps } from '@/ui/play/fight-kit';
import { Replay } from '@/ui/play/replay';

interface MapPanelProps {
  kit: NonNullable<FightKit['map']>;
  rules: FightKit['rules'];
  history: History;
  play?: MachineProps;
  section?: string;
  /** How many steps are done where a replay begins, while one is on. */
  replayed?: number;
  onReplay: (from?: number) => void;
}

function LogReplay({ kit, rules, history, replayed, onReplay }: MapPanelProps): ReactNode {
  const Picture = useMemo(() => kit.Picture.bind(kit), [kit]);
  const moments = useMemo(
    () => momentsOf(rules, history).filter(({ fight }) => kit.isUsed(fight)),
    [kit, rules, history],
  );
  return <Replay {...{ moments }} Picture={Picture} from={replayed} onClose={() => onReplay()} />;
}

/** The map to play on or, in its place, the log played over. */
export function MapPanel(props: MapPanelProps): ReactNode {
  const { kit, history, play, section, replayed, onReplay } = props;
  const step = history.steps[history.done - 1];
  const tools = (
    <IconButton label="Replay the fight" icon={HistoryIcon} onClick={() => onReplay(0)} />
  );
  return (
    <section
      aria-label="Map"
      tabIndex={-1}
      className="panel flex min-h-0 min-w-0 grow-2 basis-72 flex-col overflow-hidden"
    >
      {replayed !== undefined ? (
        <LogReplay key={replayed} {...props} />
      ) : play ? (
        <kit.Board {...play} {...{ section, step, tools }} />
      ) : (
        <kit.Picture fight={history.fight} step={step} />
      )}
    </section>
  );
}
