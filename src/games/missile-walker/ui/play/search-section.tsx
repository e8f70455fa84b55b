import type { ReactNode } from 'react';
import { capitalised, percent, signed } from '@/core/format';
import { groupBy } from '@/core/parts';
import { cite } from '@/core/rulings';
import { AddButton } from '@/ui/add-part';
import { rowOptions, SelectField, wordOptions } from '@/ui/fields/select-field';
import { Pairs } from '@/ui/fields/pairs';
import { TextField } from '@/ui/fields/text-field';
import { ActionButtons } from '@/ui/play/action-button';
import { stateByHand } from '@/ui/play/bindings';
import { Reminders } from '@/ui/play/readouts';
import { TargetField } from '@/ui/play/target-field';
import { Track } from '@/ui/play/track';
import { Cited } from '@/ui/rule-link';
import { Disclosure, PartCard } from '@/ui/section';
import { sensorRows } from '../../rules/catalogue';
import { flockSize } from '../../rules/derive';
import { contactName, huntingRoll, inPictureOrder, searchRoll } from '../../rules/play/search';
import { crewOdds } from '../../rules/play/odds';
import {
  COLOURS,
  isWrecked,
  STRENGTHS,
  SUGGESTED_PLAY,
  type Contact,
} from '../../rules/play/state';
import { FLOCKS } from '../../rules/terms';
import { Buttons, dialledHand, OrdersFold, type WalkerProps } from './controls';

const { ravens, targetHidden, selfHidden, targetRunning, targetDumpedHeat } = SUGGESTED_PLAY.search;

const REMINDERS = [
  cite(
    'searches',
    'Suggested: a search is a crew action and a Battle roll. A success is a weak contact, a raise a strong one and two raises a clear one. Nothing new is “no joy”.',
  ),
  cite(
    'searches',
    `Suggested: a target that runs cold is ${signed(targetHidden)} to thermal, and one that runs silent the same to sound. The searcher’s own gives ${signed(selfHidden)}. Ravens give ${signed(ravens)}, a running target ${signed(targetRunning)} to gravimetric, sound and thermal, and dumped heat ${signed(targetDumpedHeat)} to thermal.`,
  ),
  'A gravimetric sensor finds only what is large and moving. A large change is a “new picture”. Grey also covers what is in doubt.',
  cite(
    'hunts',
    'Suggested: a hunt is a crew action and a Battle roll. Each success and raise downs a drone, and a kill pushes the Tilt. A raven that rams is lost.',
  ),
  'Wolves are too slow for a hypersonic missile. Drones leave by the missile tubes and land on the flight deck.',
];

const MEANINGS = { red: 'hostile', grey: 'neutral', green: 'friendly' };
const COLOUR_OPTIONS = COLOURS.map((value) => ({
  value,
  label: `${capitalised(value)}: ${MEANINGS[value]}`,
}));

function ContactCard({ play, contact }: { play: WalkerProps; contact: Contact }) {
  const { fight, machine, moves } = play;
  const of = { machine: machine.id, key: contact.key };
  const set = (changes: Partial<Contact>) => moves.setContact({ ...of, changes });
  return (
    <PartCard title={contactName(fight, contact)} onRemove={() => moves.loseContact(of)}>
      <Pairs>
        <SelectField
          label="Strength"
          value={contact.strength}
          options={wordOptions(STRENGTHS)}
          onChange={(strength) => set({ strength })}
        />
        <SelectField
          label="Colour"
          value={contact.colour}
          options={COLOUR_OPTIONS}
          onChange={(colour) => set({ colour })}
        />
      </Pairs>
      <TextField label="Called" value={contact.name} onChange={(name) => set({ name })} />
    </PartCard>
  );
}

function Picture(play: WalkerProps) {
  const { machine, moves } = play;
  const contacts = inPictureOrder(machine.state.contacts);
  const picture = [...groupBy(contacts, ({ colour }) => colour)].map(
    ([colour, alike]) => `${alike.length} ${colour}`,
  );
  return (
    <Disclosure label="Picture" summary={picture.join(', ') || 'no contacts'}>
      {contacts.map((contact) => (
        <ContactCard key={contact.key} play={play} contact={contact} />
      ))}
      <AddButton onClick={() => moves.addContact({ machine: machine.id })}>Add contact</AddButton>
    </Disclosure>
  );
}

function DroneOrders(play: WalkerProps) {
  const { fight, machine, actions } = play;
  const { design, state } = machine;
  const byHand = stateByHand(play);
  const lost = ({ flying, aboard }: typeof state.ravens) =>
    Math.max(0, flockSize(design) - flying - aboard);
  const { chance } = crewOdds('', huntingRoll(fight, dialledHand(play, 'drones')));
  return (
    <>
      <div className="grid grid-cols-2 gap-2 *:px-1">
        <ActionButtons of={actions.moveDrones()}>
          {({ flock, out }) => `${capitalised(flock)} ${out ? 'out' : 'in'}`}
        </ActionButtons>
      </div>
      <Buttons>
        <ActionButtons className="basis-0 px-1 leading-tight whitespace-normal" of={actions.hunt()}>
          {({ hunt }) => hunt}
        </ActionButtons>
      </Buttons>
      <p className="text-xs text-muted">
        Flying: {FLOCKS.map((flock) => `${flock} ${state[flock].flying}`).join(', ')}.{' '}
        <Cited ruling="hunts">{`A hunt needs drones flying on both sides, and hits ${percent(chance)} of the time (suggested).`}</Cited>
      </p>
      <OrdersFold play={play} job="drones" label="Drones">
        <Pairs>
          {FLOCKS.map((flock) =>
            (['flying', 'aboard'] as const).map((place) => (
              <Track
                key={place}
                {...byHand.within(flock).field(place, `${capitalised(flock)} ${place}`)}
                max={state[flock][place] + lost(state[flock])}
              />
            )),
          )}
        </Pairs>
      </OrdersFold>
    </>
  );
}

export function SearchSection(play: WalkerProps): ReactNode {
  const { fight, machine, actions, dial } = play;
  const { design } = machine;
  const [search] = actions.search();
  const odds = search && crewOdds('', searchRoll(fight, dialledHand(play, 'search'), search.args));
  return (
    <>
      <TargetField play={play} isOut={isWrecked} of="sought" label="Search or hunt for" />
      {odds && (
        <>
          <div className="grid grid-cols-2 items-end gap-2">
            <SelectField
              label="Sensor"
              value={search.args.sensor}
              options={rowOptions(sensorRows(design.sensors))}
              onChange={(value) => dial({ sensor: value })}
            />
            <ActionButtons of={[search]}>Roll search</ActionButtons>
          </div>
          <p className="text-xs text-muted">
            {percent(odds.chance)} <Cited ruling="searches">to find it (suggested).</Cited>{' '}
            {odds.detail}
          </p>
        </>
      )}
      {design.droneCubes > 0 && <DroneOrders {...play} />}
      <div>
        <OrdersFold play={play} job="search" label="On the sensors" />
        <Picture {...play} />
        <Reminders label="Search reminders">{REMINDERS}</Reminders>
      </div>
    </>
  );
}
