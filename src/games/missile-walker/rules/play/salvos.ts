import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { counted } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { nextKey, withoutKey } from '@/core/parts';
import { Refusal } from '@/core/refusal';
import { launchDraw } from '../derive';
import { packageLabel } from '../labels';
import { ECM, SHOTGUN } from '../terms';
import { inKillingLine, lettersText } from '../warheads';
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
import { drawPower, whyNoPower } from './power';
import {
  byWalker,
  isWrecked,
  SUGGESTED_PLAY,
  whyWrecked,
  type WalkerFighter,
  type Salvo,
  type WalkerFight,
} from './state';

const CRUISING_BONUS = 4;

export const isSpunUp = ({ stage }: Salvo): boolean => stage === 'spun up';
export const canAttack = ({ stage }: Salvo): boolean => stage.endsWith('ready to attack');
const isCruising = ({ stage }: Salvo) => stage.startsWith('cruising');

export type Armed = Pick<WalkerFighter, 'design' | 'state'>;

export function allTubes({ design }: Pick<WalkerFighter, 'design'>): number {
  return sumBy(design.batteries, ({ tubes }) => tubes);
}

function missilesAt({ state }: Armed, stage: Salvo['stage']): number {
  return sumBy(state.salvos, (salvo) => (salvo.stage === stage ? salvo.missiles.length : 0));
}

export function emptyTubes(machine: Armed): number {
  return Math.max(0, allTubes(machine) - missilesAt(machine, 'spun up'));
}

/** Loading comes before launching, so a tube that was fired this turn waits for the next. */
export function loadableTubes(machine: Armed): number {
  return Math.max(0, emptyTubes(machine) - missilesAt(machine, 'launched'));
}

export function spinUp({ state }: Armed, name: string, missiles: string): void {
  const key = nextKey(state.salvos);
  state.salvos.push({ key, name, missiles: inKillingLine(missiles), stage: 'spun up' });
}

const mixedName = ({ state }: WalkerFighter) => `Mixed salvo ${nextKey(state.salvos)}`;

/** The slinger may roll Battle or Boating, so takes the better. */
export function loadingRoll(hand: CrewHand): CrewRoll {
  const { boating = 0, battle = 0 } = hand.member ?? {};
  return crewRoll(hand, boating > battle ? 'boating' : 'battle');
}

/** One of a walker's salvos, by its key. */
interface WithSalvo {
  salvo: number;
}

export function salvoOf({ state }: WalkerFighter, args: WithSalvo): Salvo {
  const salvo = state.salvos.find(({ key }) => key === args.salvo);
  if (!salvo) throw new Refusal('That salvo is gone.');
  return salvo;
}

export function eachSalvo({ state }: WalkerFighter, fits: (salvo: Salvo) => boolean): WithSalvo[] {
  return state.salvos.filter(fits).map(({ key }) => ({ salvo: key }));
}

const STAGE_REFUSALS: Record<Salvo['stage'], string> = {
  'spun up': 'has not been launched',
  launched: 'was launched this turn, and attacks in the next',
  'ready to attack': 'is already in the air',
  cruising: 'is cruising this turn',
  'cruising, ready to attack': 'is already in the air',
};

export function whyNotSalvo(salvo: Salvo, fits: (salvo: Salvo) => boolean): string | undefined {
  if (salvo.missiles === '') return `${salvo.name} has no missiles.`;
  if (!fits(salvo)) return `${salvo.name} ${STAGE_REFUSALS[salvo.stage]}.`;
}

/** A salvo with no missile left is gone. */
export function leaveMissiles({ state }: WalkerFighter, salvo: Salvo, missiles: string): void {
  salvo.missiles = missiles;
  if (missiles === '') state.salvos = withoutKey(state.salvos, salvo.key);
}

interface AtQuarry {
  /** Another walker's cruising salvo. */
  quarry: By & WithSalvo;
}

export function quarriesOf({ machines }: WalkerFight, { side }: WalkerFighter): AtQuarry[] {
  return machines
    .filter((owner) => owner.side !== side && !isWrecked(owner))
    .flatMap((owner) =>
      eachSalvo(owner, isCruising).map(({ salvo }) => ({ quarry: { machine: owner.id, salvo } })),
    );
}

export function quarryOf(
  fight: WalkerFight,
  { quarry }: AtQuarry,
): [owner: WalkerFighter, salvo: Salvo] {
  const owner = fighter(fight, quarry.machine);
  return [owner, salvoOf(owner, quarry)];
}

function whyNotQuarry(fight: WalkerFight, args: AtQuarry): string | undefined {
  const [, salvo] = quarryOf(fight, args);
  if (isCruising(salvo)) return undefined;
  return `${salvo.name} is not cruising, so only a CIWS at its target can catch it.`;
}

/** Shooting aims a CIWS at a cruising salvo, and Battle a Shotgun warhead. */
export function interceptRoll(
  { shared }: WalkerFight,
  hand: CrewHand,
  { missiles }: Salvo,
): CrewRoll {
  return crewRoll(hand, hand.job === 'intercept' ? 'shooting' : 'battle', [
    ['cruising', CRUISING_BONUS],
    ['ECM', missiles.includes(ECM) ? shared.conditions.ecm : 0],
    ['weather', shared.conditions.weather],
    multiAction(hand),
  ]);
}

function tellOfKills(salvo: Salvo, before: string, table: Table): void {
  const killed = before.length - salvo.missiles.length;
  if (killed === 0) return table.verdict('Miss.');
  const left = salvo.missiles ? `${lettersText(salvo.missiles)} flies on` : `${salvo.name} is gone`;
  table.verdict(`Hit: ${counted(killed, 'missile')} down. ${left}.`);
}

export const salvoMoves = {
  /** The warheads that are dialled in, or any package that there is room for, by its key. */
  load: byCrew<{ missiles: string; package?: number }>('load', {
    list: (dials, machine) => [
      { missiles: dials.missiles },
      ...machine.design.packages
        .filter(({ missiles }) => missiles && missiles.length <= loadableTubes(machine))
        .map(({ key, missiles }) => ({ missiles, package: key })),
    ],
    whyNot(hand, { missiles }) {
      const { design, state } = hand.machine;
      const room = loadableTubes(hand.machine);
      if (missiles === '') return 'Choose the warheads first.';
      if (missiles.length > room) {
        return `That is ${counted(missiles.length, 'missile')} for ${counted(room, 'empty tube')}. A tube fired this turn can be loaded next turn.`;
      }
      if (state.batteriesLoaded < design.batteries.length) return whyNoHand(hand);
      return 'Each battery has been loaded once this turn.';
    },
    make(hand, args, table, fight) {
      const { design, state } = hand.machine;
      const chosen = design.packages.find(({ key }) => key === args.package);
      const name = chosen ? packageLabel(design.packages, chosen) : mixedName(hand.machine);
      const wanted = inKillingLine(args.missiles);
      act(fight, hand, `loads ${name}`, table);
      const { successes } = rollCrew(loadingRoll(hand), table);
      const missiles = successes > 0 ? wanted : wanted.slice(0, Math.floor(wanted.length / 2));
      state.batteriesLoaded++;
      if (missiles) spinUp(hand.machine, name, missiles);
      const outcome = successes > 0 ? 'Spun up' : 'Only half is spun up';
      table.verdict(`${outcome}: ${lettersText(missiles) || 'nothing'}.`);
      if (successes > 1) table.verdict(`The raise pushes the Tilt to ${++state.tilt}.`);
    },
  }),

  launch: byCrew<WithSalvo>('launch', {
    list: (_dials, machine) => eachSalvo(machine, isSpunUp),
    whyNot(hand, args) {
      const salvo = salvoOf(hand.machine, args);
      const noPower = whyNoPower(
        hand.machine,
        launchDraw(hand.machine.design, salvo),
        'The launch',
      );
      return whyNotSalvo(salvo, isSpunUp) ?? whyNoHand(hand) ?? noPower;
    },
    make(hand, args, table, fight) {
      const salvo = salvoOf(hand.machine, args);
      act(fight, hand, `launches ${salvo.name}`, table);
      drawPower(hand.machine, launchDraw(hand.machine.design, salvo), 'The launch', table);
      salvo.stage = 'launched';
      table.verdict(`${salvo.name} is away, and can attack next turn.`);
    },
  }),

  cruise: byWalker<WithSalvo>({
    list: (_dials, machine) => eachSalvo(machine, canAttack),
    whyNot: (machine, args) => whyNotSalvo(salvoOf(machine, args), canAttack),
    make(machine, args, { say, verdict }) {
      const salvo = salvoOf(machine, args);
      salvo.stage = 'cruising';
      say(`${machine.label}’s ${salvo.name} cruises`);
      verdict('It runs hot: attacks on it get +4.');
    },
  }),

  /** One of the crew aims a CIWS. Each success and each raise kills a missile, from the front. */
  intercept: byCrew<AtQuarry>('intercept', {
    list: (_dials, machine, fight) => quarriesOf(fight, machine),
    whyNot(hand, args, fight) {
      const { machine } = hand;
      if (machine.state.ciws.mounts === 0) return `${machine.label} has no working CIWS.`;
      const noPower = whyNoPower(machine, machine.design.draws.ciws, 'The CIWS');
      return whyNotQuarry(fight, args) ?? whyNoHand(hand) ?? noPower;
    },
    make(hand, args, table, fight) {
      const [owner, salvo] = quarryOf(fight, args);
      const before = salvo.missiles;
      act(fight, hand, `fires at ${owner.label}’s ${salvo.name}`, table);
      drawPower(hand.machine, hand.machine.design.draws.ciws, 'The CIWS', table);
      const { successes } = rollCrew(interceptRoll(fight, hand, salvo), table);
      leaveMissiles(owner, salvo, before.slice(successes));
      tellOfKills(salvo, before, table);
    },
  }),

  /** The Shotgun warheads leave their salvo one by one, until the quarry is dead. The rest fly on. */
  sendShotguns: byCrew<WithSalvo & AtQuarry>('attack', {
    list(_dials, machine, fight) {
      const armed = eachSalvo(machine, (own) => canAttack(own) && own.missiles.includes(SHOTGUN));
      return quarriesOf(fight, machine).flatMap((at) => armed.map((own) => ({ ...own, ...at })));
    },
    whyNot(hand, args, fight) {
      const own = salvoOf(hand.machine, args);
      if (!own.missiles.includes(SHOTGUN)) return `${own.name} has no Shotgun warhead.`;
      return whyNotSalvo(own, canAttack) ?? whyNotQuarry(fight, args) ?? whyNoHand(hand);
    },
    make(hand, args, table, fight) {
      const own = salvoOf(hand.machine, args);
      const [owner, salvo] = quarryOf(fight, args);
      const before = salvo.missiles;
      act(fight, hand, `sends Shotgun warheads at ${owner.label}’s ${salvo.name}`, table);
      while (own.missiles.includes(SHOTGUN) && salvo.missiles !== '') {
        const { successes } = rollCrew(interceptRoll(fight, hand, salvo), table);
        leaveMissiles(owner, salvo, salvo.missiles.slice(successes * SUGGESTED_PLAY.shotgunKills));
        leaveMissiles(hand.machine, own, own.missiles.replace(SHOTGUN, ''));
      }
      tellOfKills(salvo, before, table);
    },
  }),

  addSalvo: byWalker({
    byHand: true,
    make(machine, _args, { say }) {
      spinUp(machine, mixedName(machine), '');
      say(`${machine.label} · A salvo is added by hand`);
    },
  }),

  setSalvo: byWalker<WithSalvo & Partial<Pick<Salvo, 'missiles' | 'stage'>>>({
    byHand: true,
    whyNot(machine, args) {
      if (isWrecked(machine)) return whyWrecked(machine);
      const salvo = salvoOf(machine, args);
      const { missiles = salvo.missiles, stage = salvo.stage } = args;
      const room = emptyTubes(machine) + (isSpunUp(salvo) ? salvo.missiles.length : 0);
      if (stage !== 'spun up' || missiles.length <= room) return undefined;
      return `That is ${counted(missiles.length, 'missile')} for ${counted(room, 'tube')}.`;
    },
    make(machine, args, { say }) {
      const salvo = salvoOf(machine, args);
      const { missiles = salvo.missiles, stage = salvo.stage } = args;
      Object.assign(salvo, { stage, missiles: inKillingLine(missiles) });
      say(`${machine.label} · ${salvo.name}: ${lettersText(missiles) || 'empty'}, ${stage}`);
    },
  }),

  removeSalvo: byWalker<WithSalvo>({
    byHand: true,
    make(machine, args, { say }) {
      const salvo = salvoOf(machine, args);
      leaveMissiles(machine, salvo, '');
      say(`${machine.label} · ${salvo.name} is gone`);
    },
  }),
};
