import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { freeName } from '@/core/fight/roster';
import { counted } from '@/core/format';
import type { Named } from '@/core/game';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { changeEvent, type EventEntry, type EventEntrant, type EventRecord } from '@/garage/events';
import { newId } from '@/garage/listing';
import { Button, IconButton } from '@/ui/button';
import { DataTable } from '@/ui/data-table';
import { Dialog } from '@/ui/dialog';
import { CheckField } from '@/ui/fields/check-field';
import { TextField } from '@/ui/fields/text-field';
import { notify } from '@/ui/notices';
import { Section } from '@/ui/section';
import { bound, within, type Edit } from '@/ui/workshop';
import { EntryPicker, EntryVerdict } from './entry-desk';
import type { Judged } from './judge';
import { isFighting } from './rounds';

interface EntrantsProps {
  id: string;
  event: EventRecord;
  edit: Edit<EventRecord>;
  /** By entrant. */
  verdicts?: ReadonlyMap<string, Judged>;
}

function enter({ entrants }: EventRecord, entry: EventEntry): void {
  const { author, name } = entry.design as Named;
  const taken = entrants.map((each) => each.name);
  const free = freeName(author ?? shownName(name), taken);
  entrants.push({ id: newId(), name: free, entry, corrections: {} });
}

export function Entrants({ id, event, edit, verdicts }: EntrantsProps): ReactNode {
  const { entrants, rules } = event;
  const [editing, setEditing] = useState<string>();
  const open = entrants.find((each) => each.id === editing);
  const editOf = (entrant: EventEntrant) =>
    within(edit, (draft) => draft.entrants.find((each) => each.id === entrant.id));

  const remove = (entrant: EventEntrant) => {
    const at = entrants.indexOf(entrant);
    edit((draft) => (draft.entrants = draft.entrants.filter((each) => each.id !== entrant.id)));
    const run = () => edit((draft) => draft.entrants.splice(at, 0, entrant));
    notify(`Removed ${shownName(entrant.name)}.`, { action: { label: 'Undo', run } });
  };
  const add = (entries: EventEntry[]) => {
    if (entries[0]) changeEvent(id, (draft) => entries.forEach((each) => enter(draft, each)));
  };
  const replace = ([entry, another]: EventEntry[]) => {
    if (another) throw new Refusal('An entrant has one design. Give just that one.');
    if (!open || !entry) return;
    // A new design is judged afresh, whatever the referee let pass before.
    editOf(open)((draft) => Object.assign(draft, { entry, fights: undefined }));
    setEditing(undefined);
  };

  const rowOf = (entrant: EventEntrant, judged: Judged) => {
    const [name, change] = [shownName(entrant.name), editOf(entrant)];
    const accept = () => change((draft) => (draft.entry.doubts = []));
    const openDialog = () => setEditing(entrant.id);
    return [
      <div key="entrant" className="w-24 py-1 wrap-anywhere sm:w-40">
        {name}
        <div className="flex flex-wrap items-center gap-x-2 font-normal">
          <CheckField
            label="Fights"
            checked={isFighting(entrant, judged)}
            disabled={!judged.machine}
            onChange={(on) => change((draft) => (draft.fights = on))}
          />
          <div className="flex">
            <IconButton label={`Edit ${name}`} icon={Pencil} onClick={openDialog} />
            <IconButton label={`Remove ${name}`} icon={Trash2} onClick={() => remove(entrant)} />
          </div>
        </div>
      </div>,
      <EntryVerdict key="entry" judged={judged}>
        {judged.doubts.length > 0 && <Button onClick={accept}>Accept as read</Button>}
      </EntryVerdict>,
    ];
  };
  const rows = entrants.flatMap((entrant) => {
    const judged = verdicts?.get(entrant.id);
    return judged ? [rowOf(entrant, judged)] : [];
  });
  const passed = [...(verdicts?.values() ?? [])].filter(({ verdict }) => verdict === 'Passed');

  return (
    <Section
      title="Entrants"
      summary={rows[0] && `${counted(rows.length, 'entry', 'entries')}, ${passed.length} passed`}
    >
      <EntryPicker rules={rules} action="Add entries" onEntries={add} />
      {rows[0] && (
        <div className="[&_td]:w-full">
          <DataTable label="Entrants" head={['Entrant', 'Design, cost and verdict']} rows={rows} />
        </div>
      )}
      {open && (
        <Dialog title="Edit entrant" onClose={() => setEditing(undefined)}>
          <TextField label="Entrant’s name" {...bound(open, 'name', editOf(open))} />
          <p className="text-muted">With another design, they keep their standing.</p>
          <EntryPicker rules={rules} action="Change design" onEntries={replace} />
        </Dialog>
      )}
    </Section>
  );
}
