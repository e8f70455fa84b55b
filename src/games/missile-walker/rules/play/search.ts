import { aimAt, targetId } from '@/core/fight/targets';
import { capitalised, counted } from '@/core/format';
import { nextKey, withoutKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { sensorRows } from '../catalogue';
import { FLOCKS, type Flock } from '../terms';
import {
  act,
  byCrew,
  crewRoll,
  multiAction,
  rollCrew,
  whyNoHand,
  type CrewRoll,
  type CrewHand,
} from './crew';
import type { Armed } from './salvos';
import {
  byWalker,
  COLOURS,
  isWrecked,
  STRENGTHS,
  SUGGESTED_PLAY,
  type Contact,
  type WalkerFighter,
  type WalkerFight,
} from './state';

const { search: FIGURES } = SUGGESTED_PLAY;

/** The sensors that a running walker stands out to. */
const MOTION_SENSORS = ['gravimetric', 'sound', 'thermal'];

interface Search {
  /** A walker's id, or `ELSEWHERE`. */
  sought: string;
  sensor: string;
}

export function searchRoll(
  fight: WalkerFight,
  hand: CrewHand,
  { sought, sensor }: Search,
): CrewRoll {
  const { conditions } = fight.shared;
  const own = hand.machine.state;
  const its = aimAt(fight, sought, isWrecked).target?.state;
  const [thermal, sound] = [sensor === 'thermal', sensor === 'sound'];
  return crewRoll(hand, 'battle', [
    ['ravens', own.ravens.flying > 0 ? FIGURES.ravens : 0],
    ['running cold', thermal && own.cold ? FIGURES.selfHidden : 0],
    ['running silent', sound && own.silent ? FIGURES.selfHidden : 0],
    ['target cold', thermal && its?.cold ? FIGURES.targetHidden : 0],
    ['target silent', sound && its?.silent ? FIGURES.targetHidden : 0],
    ['target dumping heat', thermal && its?.hot ? FIGURES.targetDumpedHeat : 0],
    ['target running', MOTION_SENSORS.includes(sensor) && its?.running ? FIGURES.targetRunning : 0],
    ['cloak', its?.screen === 'cloak' && its.layers > 0 ? conditions.cloak : 0],
    ['weather', conditions.weather],
    ['sensors', conditions.sensors],
    multiAction(hand),
  ]);
}

/** Its own name, or else the label of the walker that it is. */
export function contactName({ machines }: WalkerFight, { key, name, machine }: Contact): string {
  return name || (machines.find(({ id }) => id === machine)?.label ?? `Contact ${key}`);
}

function contactOf({ state }: WalkerFighter, key: number): Contact {
  const contact = state.contacts.find((each) => each.key === key);
  if (!contact) throw new Refusal('That contact is lost.');
  return contact;
}

/** Hostile first, and the surest first. */
export function inPictureOrder(contacts: readonly Contact[]): Contact[] {
  const rank = ({ colour, strength }: Contact) =>
    COLOURS.indexOf(colour) * STRENGTHS.length + STRENGTHS.indexOf(strength);
  return contacts.toSorted((a, b) => rank(a) - rank(b));
}

const SINGULARS: Record<Flock, string> = { ravens: 'raven', wolves: 'wolf' };

/** Sends a whole flock out or calls it in, and tells of it: "Ravens out: 6 flying". */
export function fly({ state }: Armed, flock: Flock, out: boolean): string {
  const all = state[flock].flying + state[flock].aboard;
  state[flock] = out ? { flying: all, aboard: 0 } : { flying: 0, aboard: all };
  return `${capitalised(flock)} ${out ? `out: ${all} flying` : `in: ${all} aboard`}`;
}

/** A wolf can shoot either kind. A raven has no gun, and can only ram another raven. */
const HUNTS = {
  'Wolves on ravens': { hunters: 'wolves', prey: 'ravens' },
  'Wolves on wolves': { hunters: 'wolves', prey: 'wolves' },
  'Ravens ram ravens': { hunters: 'ravens', prey: 'ravens' },
} as const;
type Hunt = keyof typeof HUNTS;

export function huntingRoll({ shared }: WalkerFight, hand: CrewHand): CrewRoll {
  return crewRoll(hand, 'battle', [['weather', shared.conditions.weather], multiAction(hand)]);
}

export const searchMoves = {
  /** A success is a weak contact, a raise a strong one and two raises a clear one. */
  search: byCrew<Search>('search', {
    list(dials, machine, fight) {
      const fitted = sensorRows(machine.design.sensors);
      const sensor = fitted.find(({ id }) => id === dials.sensor) ?? fitted[0];
      const sought = targetId(fight, machine, dials.sought, isWrecked);
      return sensor ? [{ sought, sensor: sensor.id }] : [];
    },
    whyNot: (hand, { sought }, fight) => aimAt(fight, sought, isWrecked).fault ?? whyNoHand(hand),
    make(hand, args, table, fight) {
      const { contacts } = hand.machine.state;
      const { target } = aimAt(fight, args.sought, isWrecked);
      const [sensor] = sensorRows([args.sensor]);
      const roll = searchRoll(fight, hand, args);
      act(fight, hand, `searches${target ? ` for ${target.label}` : ''}: ${sensor?.name}`, table);

      const rank = Math.max(0, STRENGTHS.length - rollCrew(roll, table).successes);
      const strength = STRENGTHS[rank];
      const known = target && contacts.find((contact) => contact.machine === target.id);
      const isNews = !known || rank < STRENGTHS.indexOf(known.strength);
      if (!strength || !isNews) return table.verdict('No joy.');
      const friendly = target?.side === hand.machine.side;
      const colour = !target || strength === 'weak' ? 'grey' : friendly ? 'green' : 'red';
      const found = target && { machine: target.id };
      if (known) Object.assign(known, { strength, colour });
      else contacts.push({ key: nextKey(contacts), name: '', strength, colour, ...found });
      table.verdict(`${capitalised(strength)} contact, ${colour}.`);
    },
  }),

  moveDrones: byWalker<{ flock: Flock; out: boolean }>({
    list: (_dials, { state }) => FLOCKS.map((flock) => ({ flock, out: state[flock].flying === 0 })),
    whyNot: ({ label, state }, { flock }) =>
      state[flock].flying + state[flock].aboard > 0 ? undefined : `${label} has no ${flock} left.`,
    make: (machine, { flock, out }, { say }) =>
      say(`${machine.label} · ${fly(machine, flock, out)}`),
  }),

  /** Each success and each raise downs a drone, one at most for each hunter. A kill pushes the Tilt. */
  hunt: byCrew<{ sought: string; hunt: Hunt }>('drones', {
    list(dials, machine, fight) {
      const sought = targetId(fight, machine, dials.sought, isWrecked);
      return (Object.keys(HUNTS) as Hunt[]).map((hunt) => ({ sought, hunt }));
    },
    whyNot(hand, { sought, hunt }, fight) {
      const { label, state } = hand.machine;
      const { hunters, prey } = HUNTS[hunt];
      const { target, fault } = aimAt(fight, sought, isWrecked);
      if (fault) return fault;
      if (state[hunters].flying === 0) return `${label} has no ${hunters} flying.`;
      if (target?.state[prey].flying === 0) return `${target.label} has no ${prey} flying.`;
      return whyNoHand(hand);
    },
    make(hand, { sought, hunt }, table, fight) {
      const { state } = hand.machine;
      const { hunters, prey } = HUNTS[hunt];
      const { target } = aimAt(fight, sought, isWrecked);
      const whose = target ? `${target.label}’s` : 'hostile';
      act(fight, hand, `sends ${hunters} at ${whose} ${prey}`, table);
      const { successes } = rollCrew(huntingRoll(fight, hand), table);
      const most = Math.min(state[hunters].flying, target?.state[prey].flying ?? Infinity);
      const kills = Math.min(successes, most);
      if (kills === 0) return table.verdict('Miss.');
      if (target) target.state[prey].flying -= kills;
      table.verdict(`Hit: ${counted(kills, SINGULARS[prey], prey)} down.`);
      if (hunters === 'ravens') {
        state.ravens.flying -= kills;
        table.verdict(`That costs ${counted(kills, 'raven')}.`);
      }
      table.verdict(`The Tilt is ${++state.tilt}.`);
    },
  }),

  addContact: byWalker({
    byHand: true,
    make({ label, state: { contacts } }, _args, { say }) {
      contacts.push({ key: nextKey(contacts), name: '', strength: 'weak', colour: 'grey' });
      say(`${label} · A new contact: weak, grey`);
    },
  }),

  setContact: byWalker<{ key: number; changes: Partial<Contact> }>({
    byHand: true,
    make(machine, { key, changes }, { say }, fight) {
      const contact = Object.assign(contactOf(machine, key), changes);
      const { strength, colour } = contact;
      say(`${machine.label} · ${contactName(fight, contact)}: ${strength}, ${colour}`);
    },
  }),

  loseContact: byWalker<{ key: number }>({
    byHand: true,
    make(machine, { key }, { say }, fight) {
      say(`${machine.label} · ${contactName(fight, contactOf(machine, key))} is lost`);
      machine.state.contacts = withoutKey(machine.state.contacts, key);
    },
  }),
};
