import { machineMoves } from '@/core/fight/fight';
import type { ActionOf, DialledFight, Legal, Owed } from '@/core/fight/fight';
import { mover } from '@/core/fight/order-of-play';
import { aimAt, ELSEWHERE, targetId } from '@/core/fight/targets';
import { counted, figure } from '@/core/format';
import { sensorRows } from '../catalogue';
import { FLOCKS, SHOTGUN, SKILLS } from '../terms';
import { crewMoves, NO_ORDERS, whyNoHand } from './crew';
import { damageMoves } from './damage';
import { chargeToHand, paysToRun, powerMoves } from './power';
import { readinessMoves } from './readiness';
import { quarriesOf, salvoMoves, salvoOf, type BySalvo } from './salvos';
import { HUNTS, searchMoves, type Hunt } from './search';
import { isWrecked } from './state';
import type { Job, Machine, MissileWalkers, Orders, Salvo, SalvoStage, WalkerFight } from './state';
import { benniesFor, strikeMoves } from './strike';
import { canAttack, emptyTubes, isCruising, loadableTubes } from './tubes';
import { byCard, cardName, ORDER, turnMoves, withoutCards } from './turn';

export const moves = {
  ...turnMoves,
  ...powerMoves,
  ...readinessMoves,
  ...salvoMoves,
  ...strikeMoves,
  ...damageMoves,
  ...crewMoves,
  ...searchMoves,
};

export type MissileWalkerMoves = typeof moves;

type Dials = MissileWalkers['dials'];

export function ordersFor({ jobs }: Dials, job: Job): Orders {
  return jobs[job] ?? NO_ORDERS;
}

const byWalker = machineMoves<MissileWalkers>((machine) =>
  isWrecked(machine) ? `${machine.label} is wrecked.` : undefined,
);

const isSpunUp = ({ stage }: Salvo) => stage === 'spun up';
const hasShotgun = (salvo: Salvo) => canAttack(salvo) && salvo.missiles.includes(SHOTGUN);

/** The arguments for each of its salvos that fits. */
function eachSalvo<Rest>({ state }: Machine, fits: (salvo: Salvo) => boolean, rest: Rest) {
  return state.salvos.filter(fits).map(({ key }) => ({ ...rest, salvo: key }));
}

const STAGE_REFUSALS: Record<SalvoStage, string> = {
  'spun up': 'has not been launched',
  launched: 'was launched this turn, and attacks in the next',
  'ready to attack': 'is already in the air',
  cruising: 'is cruising this turn',
  'cruising, ready to attack': 'is already in the air',
};

function whyNotSalvo(fight: WalkerFight, args: BySalvo, fits: (salvo: Salvo) => boolean) {
  const [, salvo] = salvoOf(fight, args);
  if (salvo.missiles === '') return `${salvo.name} has no missiles.`;
  if (!fits(salvo)) return `${salvo.name} ${STAGE_REFUSALS[salvo.stage]}.`;
}

function whyNotQuarry(fight: WalkerFight, quarry: BySalvo) {
  const [, salvo] = salvoOf(fight, quarry);
  if (isCruising(salvo)) return undefined;
  return `${salvo.name} is not cruising, so only a CIWS at its target can catch it.`;
}

function whyNoPower(machine: Machine, power: number, doing: string) {
  const charge = chargeToHand(machine);
  if (power <= charge) return undefined;
  return `${doing} draws ${figure(power)} power, and the capacitors hold ${figure(charge)}.`;
}

const otherJob = (dials: Dials) => ({ orders: ordersFor(dials, 'other') });
const whyNoOtherJob = (machine: Machine, { orders }: { orders: Orders }) =>
  whyNoHand(machine, 'other', orders);

const seeking = (dials: Dials, machine: Machine, fight: WalkerFight, job: Job) => ({
  sought: targetId(fight, machine, dials.sought, isWrecked),
  orders: ordersFor(dials, job),
});

export const legal: Legal<MissileWalkers, MissileWalkerMoves> = {
  deal: {
    whyNot: (fight) => (withoutCards(fight)[0] ? undefined : 'Every walker has its Action Card.'),
  },
  callNext: {
    whyNot: (fight) => (mover(ORDER, fight) ? undefined : 'Every walker has had its turn.'),
  },
  changeScreen: byWalker({
    whyNot({ design, label, state }, { screen }) {
      if (screen === state.screen) return `${label} is already using its ${screen}.`;
      if (design[screen].layers === 0) return `${label} has no ${screen}.`;
    },
  }),
  run: byWalker({
    whyNot: (machine, { running }) =>
      running && paysToRun(machine)
        ? whyNoPower(machine, machine.design.draws.running, 'Running')
        : undefined,
  }),
  runCold: byWalker({
    whyNot: ({ label, state }, { cold }) =>
      cold && state.hot ? `${label} is dumping heat, and can run cold again next turn.` : undefined,
  }),
  setAlert: byWalker(),
  load: byWalker({
    /** The warheads that are dialled in, then each package that there is room for. */
    list(dials, machine) {
      const orders = ordersFor(dials, 'load');
      const packages = machine.design.packages
        .filter(({ missiles }) => missiles && missiles.length <= loadableTubes(machine))
        .map(({ key, missiles }) => ({ orders, missiles, package: key }));
      return [{ orders, missiles: dials.missiles }, ...packages];
    },
    whyNot(machine, { missiles, orders }) {
      const room = loadableTubes(machine);
      if (missiles === '') return 'Choose the warheads first.';
      if (missiles.length > room) {
        return `That is ${counted(missiles.length, 'missile')} for ${counted(room, 'empty tube')}. A tube fired this turn can be loaded next turn.`;
      }
      if (machine.state.batteriesLoaded >= machine.design.batteries.length) {
        return 'Each battery has been loaded once this turn.';
      }
      return whyNoHand(machine, 'load', orders);
    },
  }),
  launch: byWalker({
    list: (dials, machine) => eachSalvo(machine, isSpunUp, { orders: ordersFor(dials, 'launch') }),
    whyNot(machine, args, fight) {
      const power = salvoOf(fight, args)[1].missiles.length * machine.design.draws.launch;
      return (
        whyNotSalvo(fight, args, isSpunUp) ??
        whyNoHand(machine, 'launch', args.orders) ??
        whyNoPower(machine, power, 'The launch')
      );
    },
  }),
  cruise: byWalker({
    list: (_dials, machine) => eachSalvo(machine, canAttack, {}),
    whyNot: (_machine, args, fight) => whyNotSalvo(fight, args, canAttack),
  }),
  attack: byWalker({
    list(dials, machine, fight) {
      const { inSight, oneByOne } = dials;
      const target = targetId(fight, machine, dials.target, isWrecked);
      const orders = ordersFor(dials, 'attack');
      return eachSalvo(machine, canAttack, { target, orders, inSight, oneByOne });
    },
    whyNot(machine, args, fight) {
      const { toughness, armour } = machine.state.typed;
      if (args.target === ELSEWHERE && armour >= toughness) {
        return 'Toughness includes armour, so the target’s armour must be less.';
      }
      return (
        whyNotSalvo(fight, args, canAttack) ??
        aimAt(fight, args.target, isWrecked).fault ??
        whyNoHand(machine, 'attack', args.orders)
      );
    },
  }),
  strikeOn: {
    list: ({ shared }) => (shared.strike ? [{ oneByOne: true }, { oneByOne: false }] : []),
    whyNot: ({ shared }) => (shared.strike ? undefined : 'No salvo is striking.'),
  },
  spendBenny: {
    list: ({ shared }) => (shared.strike ? [{}] : []),
    whyNot(fight) {
      const { strike } = fight.shared;
      if (strike?.rolled?.critical) return 'A Critical Failure cannot be rerolled.';
      if (!strike?.rolled || benniesFor(fight, strike) === 0) return 'There is no Benny to spend.';
    },
  },
  intercept: byWalker({
    list: (dials, machine, fight) =>
      quarriesOf(fight, machine).map((quarry) => ({
        quarry,
        orders: ordersFor(dials, 'intercept'),
      })),
    whyNot(machine, { quarry, orders }, fight) {
      if (machine.state.ciws.mounts === 0) return `${machine.label} has no working CIWS.`;
      return (
        whyNotQuarry(fight, quarry) ??
        whyNoHand(machine, 'intercept', orders) ??
        whyNoPower(machine, machine.design.draws.ciws, 'The CIWS')
      );
    },
  }),
  sendShotguns: byWalker({
    list: (dials, machine, fight) =>
      quarriesOf(fight, machine).flatMap((quarry) =>
        eachSalvo(machine, hasShotgun, { quarry, orders: ordersFor(dials, 'attack') }),
      ),
    whyNot(machine, args, fight) {
      const [, { name, missiles }] = salvoOf(fight, args);
      if (!missiles.includes(SHOTGUN)) return `${name} has no Shotgun warhead.`;
      return (
        whyNotSalvo(fight, args, canAttack) ??
        whyNotQuarry(fight, args.quarry) ??
        whyNoHand(machine, 'attack', args.orders)
      );
    },
  }),
  defend: byWalker({
    list: ({ incoming }) => [incoming],
    whyNot: (_machine, { missiles }) =>
      missiles ? undefined : 'Enter the incoming warheads first.',
  }),
  takeDamage: byWalker({ list: ({ damage, ap }) => [{ damage, ap }] }),
  manoeuvre: byWalker({ list: (dials) => [{ orders: ordersFor(dials, 'helm') }] }),
  pushTilt: byWalker({ list: (dials) => [otherJob(dials)], whyNot: whyNoOtherJob }),
  configureCiws: byWalker({
    list: (dials, { design }) => (design.ciws.count > 0 ? [otherJob(dials)] : []),
    whyNot: whyNoOtherJob,
  }),
  addPower: byWalker({
    list: (dials) => [{ ...otherJob(dials), power: dials.power }],
    whyNot: whyNoOtherJob,
  }),
  rollSkill: byWalker({ list: (dials) => SKILLS.map((skill) => ({ ...otherJob(dials), skill })) }),
  search: byWalker({
    list(dials, machine, fight) {
      const fitted = sensorRows(machine.design.sensors);
      const sensor = fitted.find(({ id }) => id === dials.sensor) ?? fitted[0];
      return sensor ? [{ ...seeking(dials, machine, fight, 'search'), sensor: sensor.id }] : [];
    },
    whyNot: (machine, { sought, orders }, fight) =>
      aimAt(fight, sought, isWrecked).fault ?? whyNoHand(machine, 'search', orders),
  }),
  moveDrones: byWalker({
    list: (_dials, { state }) => FLOCKS.map((flock) => ({ flock, out: state[flock].flying === 0 })),
    whyNot: ({ label, state }, { flock }) =>
      state[flock].flying + state[flock].aboard > 0 ? undefined : `${label} has no ${flock} left.`,
  }),
  hunt: byWalker({
    list: (dials, machine, fight) =>
      (Object.keys(HUNTS) as Hunt[]).map((name) => ({
        ...seeking(dials, machine, fight, 'drones'),
        hunt: name,
      })),
    whyNot(machine, args, fight) {
      const { hunters, prey } = HUNTS[args.hunt];
      const { target, fault } = aimAt(fight, args.sought, isWrecked);
      if (fault) return fault;
      if (machine.state[hunters].flying === 0) return `${machine.label} has no ${hunters} flying.`;
      if (target?.state[prey].flying === 0) return `${target.label} has no ${prey} flying.`;
      return whyNoHand(machine, 'drones', args.orders);
    },
  }),
  setCard: byWalker({
    byHand: true,
    whyNot(machine, { card }, { machines }) {
      const holder = machines.find((other) => other !== machine && other.state.card === card);
      if (holder && card) return `${holder.label} holds the ${cardName(card)}.`;
    },
  }),
  knockOut: byWalker({
    byHand: true,
    whyNot({ state }, { part }) {
      const layersOf = (screen: string) => (screen === state.screen ? state.layers : 0);
      const left = {
        cloak: layersOf('cloak'),
        shields: layersOf('shields'),
        ciws: state.ciws.mounts,
        drones: 0,
      }[part];
      if (left === 0) return 'Tap the hull, a standing layer, a CIWS or a reactor to damage it.';
    },
  }),
  setSalvo: byWalker({
    byHand: true,
    whyNot(machine, args, fight) {
      const [, salvo] = salvoOf(fight, args);
      const { missiles = salvo.missiles, stage = salvo.stage } = args;
      const room = emptyTubes(machine) + (isSpunUp(salvo) ? salvo.missiles.length : 0);
      if (stage !== 'spun up' || missiles.length <= room) return undefined;
      return `That is ${counted(missiles.length, 'missile')} for ${counted(room, 'tube')}.`;
    },
  }),
  setCondition: { byHand: true },
  addSalvo: { byHand: true },
  removeSalvo: { byHand: true },
  addContact: { byHand: true },
  setContact: { byHand: true },
  loseContact: { byHand: true },
  freeCrew: { byHand: true },
};

type WalkerAction = ActionOf<MissileWalkerMoves>;

/** A salvo strikes to its end. Then manoeuvring rolls come before all but the referee's changes. */
export function owed(fight: WalkerFight): Owed<WalkerAction>[] {
  const { attacker, target } = fight.shared.strike ?? {};
  const striker = attacker ?? target;
  if (striker !== undefined) {
    const holdsUp = ({ move }: WalkerAction) => move !== 'strikeOn' && move !== 'spendBenny';
    return [{ machine: striker, reason: 'A salvo is still striking. Finish it first.', holdsUp }];
  }
  return byCard(fight)
    .filter(({ state }) => state.controlRolls > 0)
    .map(({ id, label }) => ({
      machine: id,
      reason: `${label} must first make its manoeuvring roll.`,
      holdsUp: ({ move }) => move !== 'manoeuvre' && move !== 'takeDamage' && !legal[move]?.byHand,
    }));
}

/** Multi-Action lasts a turn, and time to prepare one change. Whoever was sought stays sought. */
export function spendDials(fight: DialledFight<MissileWalkers>, action: WalkerAction): void {
  for (const { id, dials } of fight.machines) {
    if (action.move === 'endTurn') {
      for (const orders of Object.values(dials.jobs)) orders.actions = 1;
    } else if (action.move === 'setAlert' && action.args.machine === id) {
      dials.prepared = false;
    } else if ((action.move === 'search' || action.move === 'hunt') && action.args.machine === id) {
      dials.sought = action.args.sought;
    }
  }
}
