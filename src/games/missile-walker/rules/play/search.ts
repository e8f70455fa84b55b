import { fighter, type By } from '@/core/fight/fight';
import { capitalised, counted } from '@/core/format';
import type { Modifier } from '@/core/modifiers';
import { nextKey, withoutKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { sensorRows } from '../catalogue';
import type { Flock } from '../terms';
import { crewRoll, handFor, multiAction, rollCrew, spendCrewAction } from './crew';
import type { CrewRoll, Ordered } from './crew';
import { COLOURS, STRENGTHS, SUGGESTED_PLAY } from './state';
import type { Contact, Machine, Orders, WalkerFight, WalkerMove } from './state';
import type { Armed } from './tubes';

const { search: FIGURES } = SUGGESTED_PLAY;

/** The sensors that a running walker stands out to. */
const MOTION_SENSORS = ['gravimetric', 'sound', 'thermal'];

interface Seeking extends Ordered {
  /** A walker's id, or `ELSEWHERE`. */
  sought: string;
}

function soughtIn({ machines }: WalkerFight, { sought }: Seeking): Machine | undefined {
  return machines.find(({ id }) => id === sought);
}

interface Search extends Seeking {
  sensor: string;
}

export function searchRoll(fight: WalkerFight, args: Search): CrewRoll {
  const { conditions } = fight.shared;
  const machine = fighter(fight, args.machine);
  const { state } = machine;
  const { sensor } = args;
  const sought = soughtIn(fight, args)?.state;
  const [thermal, sound] = [sensor === 'thermal', sensor === 'sound'];
  const hand = handFor(machine, 'search', args.orders);
  const circumstances: [applies: boolean | undefined, ...Modifier][] = [
    [state.ravens.flying > 0, 'ravens', FIGURES.ravens],
    [thermal && state.cold, 'running cold', FIGURES.selfHidden],
    [sound && state.silent, 'running silent', FIGURES.selfHidden],
    [thermal && sought?.cold, 'target cold', FIGURES.targetHidden],
    [sound && sought?.silent, 'target silent', FIGURES.targetHidden],
    [thermal && sought?.hot, 'target dumping heat', FIGURES.targetDumpedHeat],
    [MOTION_SENSORS.includes(sensor) && sought?.running, 'target running', FIGURES.targetRunning],
    [sought?.screen === 'cloak' && sought.layers > 0, 'cloak', conditions.cloak],
  ];
  return crewRoll(machine, hand, 'battle', [
    ...circumstances.filter(([applies]) => applies).map(([, ...modifier]) => modifier),
    ['weather', conditions.weather],
    ['sensors', conditions.sensors],
    multiAction(hand),
  ]);
}

/** A success is a weak contact, a raise a strong one and two raises a clear one. */
const search: WalkerMove<Search> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { contacts } = machine.state;
  const target = soughtIn(fight, args);
  const [sensor] = sensorRows([args.sensor]);
  const roll = searchRoll(fight, args);
  table.say(`${roll.hand.who} searches${target ? ` for ${target.label}` : ''}: ${sensor?.name}`);
  spendCrewAction(fight, machine, roll.hand, 'rolled', table);
  const { successes } = rollCrew(machine, roll, table);

  const rank = Math.max(0, STRENGTHS.length - successes);
  const strength = STRENGTHS[rank];
  const known = target && contacts.find((contact) => contact.machine === target.id);
  if (!strength || (known && STRENGTHS.indexOf(known.strength) <= rank))
    return table.verdict('No joy.');
  const friendly = target?.side === machine.side;
  const colour = !target || strength === 'weak' ? 'grey' : friendly ? 'green' : 'red';
  if (known) Object.assign(known, { strength, colour });
  else
    contacts.push({
      key: nextKey(contacts),
      name: '',
      strength,
      colour,
      ...(target && { machine: target.id }),
    });
  table.verdict(`${capitalised(strength)} contact, ${colour}.`);
};

/** Its own name, or else the label of the walker that it is. */
export function contactName({ machines }: WalkerFight, { key, name, machine }: Contact): string {
  return name || (machines.find(({ id }) => id === machine)?.label ?? `Contact ${key}`);
}

const addContact: WalkerMove<By> = (fight, by, table) => {
  const { label, state } = fighter(fight, by.machine);
  state.contacts.push({ key: nextKey(state.contacts), name: '', strength: 'weak', colour: 'grey' });
  table.say(`${label} · A new contact: weak, grey`);
};

interface ByContact extends By {
  key: number;
}

function contactOf({ state }: Machine, key: number): Contact {
  const contact = state.contacts.find((each) => each.key === key);
  if (!contact) throw new Refusal('That contact is lost.');
  return contact;
}

const setContact: WalkerMove<ByContact & { changes: Partial<Contact> }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const contact = Object.assign(contactOf(machine, args.key), args.changes);
  table.say(
    `${machine.label} · ${contactName(fight, contact)}: ${contact.strength}, ${contact.colour}`,
  );
};

const loseContact: WalkerMove<ByContact> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} · ${contactName(fight, contactOf(machine, args.key))} is lost`);
  machine.state.contacts = withoutKey(machine.state.contacts, args.key);
};

/** Hostile first, and the surest first. */
export function inPictureOrder(contacts: readonly Contact[]): Contact[] {
  const rank = ({ colour, strength }: Contact) =>
    COLOURS.indexOf(colour) * STRENGTHS.length + STRENGTHS.indexOf(strength);
  return contacts.toSorted((a, b) => rank(a) - rank(b));
}

const SINGULARS: Record<Flock, string> = { ravens: 'raven', wolves: 'wolf' };

/** Returns how many there are. */
export function fly({ state }: Armed, flock: Flock, out: boolean): number {
  const all = state[flock].flying + state[flock].aboard;
  state[flock] = out ? { flying: all, aboard: 0 } : { flying: 0, aboard: all };
  return all;
}

const moveDrones: WalkerMove<By & { flock: Flock; out: boolean }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { flock, out } = args;
  const all = fly(machine, flock, out);
  table.say(
    `${machine.label} · ${capitalised(flock)} ${out ? `out: ${all} flying` : `in: ${all} aboard`}`,
  );
};

/** A wolf can shoot either kind. A raven has no gun, and can only ram another raven. */
export const HUNTS = {
  'Wolves on ravens': { hunters: 'wolves', prey: 'ravens' },
  'Wolves on wolves': { hunters: 'wolves', prey: 'wolves' },
  'Ravens ram ravens': { hunters: 'ravens', prey: 'ravens' },
} as const;
export type Hunt = keyof typeof HUNTS;

export function huntingRoll({ shared }: WalkerFight, machine: Machine, orders: Orders): CrewRoll {
  const hand = handFor(machine, 'drones', orders);
  return crewRoll(machine, hand, 'battle', [
    ['weather', shared.conditions.weather],
    multiAction(hand),
  ]);
}

/** Each success and each raise downs a drone, one at most for each hunter. A kill pushes the Tilt. */
const hunt: WalkerMove<Seeking & { hunt: Hunt }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  const { state } = machine;
  const target = soughtIn(fight, args);
  const { hunters, prey } = HUNTS[args.hunt];
  const roll = huntingRoll(fight, machine, args.orders);
  const { hand } = roll;
  table.say(`${hand.who} sends ${hunters} at ${target ? `${target.label}’s` : 'hostile'} ${prey}`);
  spendCrewAction(fight, machine, hand, 'rolled', table);
  const { successes } = rollCrew(machine, roll, table);
  const kills = Math.min(successes, state[hunters].flying, target?.state[prey].flying ?? Infinity);
  if (kills === 0) return table.verdict('Miss.');
  if (target) target.state[prey].flying -= kills;
  table.verdict(`Hit: ${counted(kills, SINGULARS[prey], prey)} down.`);
  if (hunters === 'ravens') {
    state.ravens.flying -= kills;
    table.verdict(`That costs ${counted(kills, 'raven')}.`);
  }
  table.verdict(`The Tilt is ${++state.tilt}.`);
};

export const searchMoves = { search, moveDrones, hunt, addContact, setContact, loseContact };
