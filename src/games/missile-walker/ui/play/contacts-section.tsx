import { Plus } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { capitalised, listed } from '@/core/format';
import { groupBy, nextKey, withKey, withoutKey } from '@/core/parts';
import { Button } from '@/ui/button';
import { wordOptions } from '@/ui/fields/options';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { TextField } from '@/ui/fields/text-field';
import { Reminders } from '@/ui/play/reminders';
import { Track } from '@/ui/play/track';
import { Disclosure, PartCard, Section } from '@/ui/section';
import { sensorRows } from '../../rules/catalogue';
import { COLOURS, inPictureOrder, STRENGTHS, type Contact } from '../../rules/play/state';
import { DRONES_IN_CUBE, FLOCKS } from '../../rules/terms';
import type { ScreenProps } from './props';

const MEANINGS = { red: 'hostile', grey: 'neutral', green: 'friendly' };

export function ContactsSection(play: ScreenProps): ReactNode {
  const { design, state, adjust } = play;
  const contacts = inPictureOrder(state.contacts);
  const picture = [...groupBy(contacts, ({ colour }) => colour)].map(
    ([colour, alike]) => `${alike.length} ${colour}`,
  );
  const sensors = sensorRows(design.sensors).map(({ name }) => name.toLowerCase());
  const key = nextKey(contacts);
  const add = () =>
    adjust('A new contact: weak, grey', (draft) =>
      draft.contacts.push({ key, name: '', strength: 'weak', colour: 'grey' }),
    );
  return (
    <Section title="Picture" summary={picture.join(', ') || 'No joy'}>
      {contacts.map((contact) => (
        <ContactCard key={contact.key} contact={contact} adjust={adjust} />
      ))}
      <Button icon={Plus} className="justify-self-start" onClick={add}>
        Add contact
      </Button>
      <div>
        {design.droneCubes > 0 && <Drones {...play} />}
        <Reminders>
          {[
            `Sensors fitted: ${listed(sensors) || 'none'}. A gravimetric sensor finds only what is large and moving.`,
            'A search that finds nothing new is “no joy”. A large change is a “new picture”. Grey also covers what is in doubt.',
            'Ravens fly the outer shell and scout. They are unarmed, but can ram a hostile raven.',
            'Wolves fly the inner shell, and shoot drones and people. They are too slow for a hypersonic missile.',
            'Drones leave by the missile tubes and land on the flight deck. Ones kept outside launch at once, but weather may damage them.',
          ]}
        </Reminders>
      </div>
    </Section>
  );
}

function ContactCard({ contact, adjust }: Pick<ScreenProps, 'adjust'> & { contact: Contact }) {
  const { key, name, strength, colour } = contact;
  const title = name || `Contact ${key}`;
  const set = (line: string, change: Partial<Contact>) =>
    adjust(line, (draft) => Object.assign(withKey(draft.contacts, key), change));
  return (
    <PartCard
      title={title}
      onRemove={() =>
        adjust(`${title} is lost`, (draft) => (draft.contacts = withoutKey(draft.contacts, key)))
      }
    >
      <Pairs>
        <SelectField
          label="Strength"
          value={strength}
          options={wordOptions(STRENGTHS)}
          onChange={(value) => set(`${title}: ${value}`, { strength: value })}
        />
        <SelectField
          label="Colour"
          value={colour}
          options={COLOURS.map((value) => ({
            value,
            label: `${capitalised(value)}: ${MEANINGS[value]}`,
          }))}
          onChange={(value) => set(`${title}: ${value}`, { colour: value })}
        />
      </Pairs>
      <TextField
        label="Called"
        value={name}
        onChange={(value) => set(`Contact ${key}: ${value || 'unnamed'}`, { name: value })}
      />
    </PartCard>
  );
}

function Drones({ design, state, act, adjust }: ScreenProps) {
  return (
    <Disclosure
      label="Drones"
      summary={`Flying: ${FLOCKS.map((flock) => `${flock} ${state[flock].flying}`).join(', ')}`}
    >
      <Pairs>
        {FLOCKS.map((flock) => (
          <Fragment key={flock}>
            {(['flying', 'aboard'] as const).map((place) => (
              <Track
                key={place}
                label={`${capitalised(flock)} ${place}`}
                value={state[flock][place]}
                max={Math.max(state[flock][place], design.droneCubes * DRONES_IN_CUBE)}
                onChange={(count, line) => adjust(line, (draft) => (draft[flock][place] = count))}
              />
            ))}
            {[true, false].map((out) => (
              <Button
                key={String(out)}
                disabled={state[flock][out ? 'aboard' : 'flying'] === 0}
                onClick={() => act({ type: 'drones', flock, out })}
              >
                {capitalised(flock)} {out ? 'out' : 'in'}
              </Button>
            ))}
          </Fragment>
        ))}
      </Pairs>
    </Disclosure>
  );
}
