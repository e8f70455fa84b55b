import { CopyPlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { edited } from '@/core/findings';
import type { Named } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { playLabel } from '@/garage/plays';
import { plays } from '@/garage/shelf';
import { read, useGarage, write } from '@/garage/storage';
import { IconButton } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { FieldScopeContext } from '@/ui/fields/scope';
import type { PlayProps } from '@/ui/play/kit';
import { useUndoKeys } from '@/ui/use-undo-keys';
import { useTitle } from '../page';
import { removeWithUndo } from '../stored-entry';
import { DiceDialog } from './dice-dialog';
import { LastStep, Log } from './log';
import { latest, type TableMachine } from './open-table';
import { putInPlay } from './put-in-play';
import { useSteps } from './use-steps';

const DICE_SETTING = 'workshop:dice';

/** A step must not use a figure other than the one on the screen. */
function refuseBadFields(): void {
  const label = document.querySelector<HTMLInputElement>('main [aria-invalid=true]')?.labels?.[0];
  if (label)
    throw new Refusal(
      `Nothing was done: “${label.textContent}” could not be read. Check it and try again.`,
    );
}

interface PlayScreenProps {
  machine: TableMachine;
  machines: readonly TableMachine[];
}

export function PlayScreen({ machine, machines }: PlayScreenProps): ReactNode {
  const { id, play, game, kit } = machine;
  const label = playLabel(play);
  const realDice = useGarage(() => read(DICE_SETTING) === 'real');
  const { run, undo, awaited, scope } = useSteps(machines, realDice);
  const others = machines.filter((other) => other.id !== id && other.game === game);
  const undoLast = () => {
    const last = latest(machine).play.log.at(-1);
    if (last) undo(last.id);
  };
  useTitle(`${label} in play`);
  useUndoKeys(undoLast);

  const props: PlayProps<Named, unknown, unknown> = {
    design: play.design,
    state: play.state,
    others: others.map((other) => ({ ...other.play, id: other.id, label: playLabel(other.play) })),
    act: (event) =>
      run((table) => {
        refuseBadFields();
        const own = latest(machine);
        return [[own, kit.rules.apply(own.play, event, table)]];
      }),
    adjust: (what, recipe) =>
      run((table) => {
        const own = latest(machine);
        table.say(what);
        return [[own, edited(own.play.state, recipe)]];
      }),
    attack: (targetId, event) =>
      run((table) => {
        refuseBadFields();
        const [own, target] = [machine, ...others.filter((other) => other.id === targetId)].map(
          latest,
        );
        const states = own && target && kit.rules.attack?.(own.play, target.play, event, table);
        return states
          ? [
              [own, states[0]],
              [target, states[1]],
            ]
          : [];
      }),
  };

  return (
    <>
      <div className="flex items-center gap-1">
        <h1 className="line-clamp-2 grow text-lg leading-tight font-semibold tracking-tight sm:text-xl">
          {label}
        </h1>
        <div className="mr-1 shrink-0">
          <CheckField
            label="Real dice"
            checked={realDice}
            onChange={(real) => write(DICE_SETTING, real ? 'real' : 'app')}
          />
        </div>
        <IconButton
          label="Add a fresh copy"
          icon={CopyPlus}
          onClick={() => void putInPlay({ game, design: play.design })}
        />
        <IconButton
          label="Take off the table"
          icon={Trash2}
          onClick={() => removeWithUndo(plays, id, `${label} is off the table.`)}
        />
      </div>
      <div className="gap-3 *:mb-3 *:break-inside-avoid md:columns-2 xl:columns-3">
        <FieldScopeContext value={scope}>
          <kit.Screen {...props} />
        </FieldScopeContext>
      </div>
      <Log log={play.log} onUndo={undo} />
      <LastStep step={play.log.at(-1)} onUndo={undoLast} />
      {awaited && <DiceDialog awaited={awaited} />}
    </>
  );
}
