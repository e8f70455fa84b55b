import { CopyPlus, List, Plus, Printer, RotateCcw, Swords, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Entrant } from '@/core/fight/fight';
import { nextId, SIDES, turnSchema } from '@/core/fight/roster';
import { Button, IconButton } from '@/ui/button';
import { AlertCallout } from '@/ui/callout';
import { Dialog } from '@/ui/dialog';
import { NumberField } from '@/ui/fields/number-field';
import { SelectField, wordOptions } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import { useDesignOptions } from '../design-options';
import { openRoute } from '../sources';
import { orNotify } from '../stored-entry';
import { entrantOf, fightRoute, latest } from './open-fight';
import { SideTotals } from './overview';
import { RealDiceField } from './real-dice';
import type { Referee } from './use-referee';

function AddMachine({
  games,
  onAdd,
}: {
  games: readonly string[];
  onAdd: (entrant: Entrant) => void;
}) {
  const options = useDesignOptions(games);
  const [chosen, setChosen] = useState<string>();
  const route = chosen ?? options[0]?.value ?? '';
  const add = () => orNotify(async () => onAdd(entrantOf(await openRoute(route))));
  return (
    <div className="flex items-end gap-2">
      <SelectField
        label="Add a machine"
        className="grow"
        value={route}
        options={options}
        onChange={setChosen}
      />
      <Button icon={Plus} className="shrink-0" disabled={!route} onClick={() => void add()}>
        Add
      </Button>
    </div>
  );
}

export function SetUpDialog({ onClose, ...referee }: Referee & { onClose: () => void }): ReactNode {
  const { id, record, ruleSet, fight, kit, moves, shown, rename, refusal } = referee;
  // A copy joins its original's side, unless that would leave it nobody to fight.
  const opposed = new Set(fight.machines.map(({ side }) => side)).size > 1;
  const add = (entrant: Entrant, side?: string) =>
    moves.add({ machine: nextId(latest(referee).record.fight), entrant, side });
  const reset = () => {
    moves.reset();
    onClose();
  };
  return (
    <Dialog title="Set up the fight" onClose={onClose}>
      <div className="grid grid-cols-[1fr_5rem] gap-2">
        <TextField label="Name" value={record.name} onChange={rename} />
        <NumberField
          label="Turn"
          value={fight.turn}
          schema={turnSchema}
          onChange={(turn) => moves.setTurn({ turn })}
        />
      </div>
      <RealDiceField />
      <h3 className="ruled">Machines</h3>
      <SideTotals {...referee} />
      {fight.machines.map(({ id: machine, label, side, game, design }) => (
        <div
          key={machine}
          role="group"
          aria-label={label}
          className="flex flex-wrap items-start gap-1"
        >
          <TextField
            label="Label"
            hideLabel
            className="grow basis-full sm:basis-48"
            value={label}
            onChange={(typed) => moves.relabel({ machine, label: typed })}
          />
          <SelectField
            label="Side"
            hideLabel
            className="w-22 max-sm:grow"
            value={side}
            options={wordOptions<string>(SIDES)}
            onChange={(chosen) => moves.changeSide({ machine, side: chosen })}
          />
          <IconButton
            label={`Add another ${label}`}
            icon={CopyPlus}
            onClick={() => add({ game, design }, opposed ? side : undefined)}
          />
          <IconButton
            label={`Remove ${label}`}
            icon={Trash2}
            onClick={() => moves.remove({ machine })}
          />
        </div>
      ))}
      <AlertCallout>{refusal}</AlertCallout>
      <AddMachine games={ruleSet.games} onAdd={add} />
      {kit.Settings && (
        <>
          <h3 className="ruled">Conditions and options</h3>
          <kit.Settings {...referee} />
        </>
      )}
      <div className="flex flex-wrap gap-2 border-t border-line pt-3">
        {fight.machines.length > 2 && (
          <Button icon={Swords} onClick={() => moves.freeForAll()}>
            Free-for-all
          </Button>
        )}
        <Button icon={RotateCcw} onClick={reset}>
          Reset to undamaged
        </Button>
        {shown && (
          <Link href={`/sheet${fightRoute(id, shown)}`} className="button">
            <Printer aria-hidden /> Record sheet
          </Link>
        )}
        <Link href="/play/all" className="button">
          <List aria-hidden /> All fights
        </Link>
      </div>
    </Dialog>
  );
}
