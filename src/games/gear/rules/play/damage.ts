import type { Table } from '@/core/fight/table';
import { bracketed, figure } from '@/core/format';
import { cite } from '@/core/rulings';
import { perkName } from '../catalogue';
import { thresholds, thresholdsText } from '../derive';
import { ABSORBERS, BOOSTERS, type Backup, type Facing, type Quality } from '../terms';
import { has, haywirePenalty, ratingOf } from '../traits';
import { byGear, intact, worsened, type GearInPlay } from './state';

export interface Impact {
  /** A fall has none. */
  facing?: Facing;
  qualities: readonly Quality[];
}

/** Each is both the armour lost and the penalty. */
const SEVERITIES = { Light: 1, Heavy: 2 };

/** By what it adds. */
const HAYWIRE_TEXTS = [
  cite('haywire', 'nothing to a resistant Gear (suggested)'),
  '−1',
  cite('haywire', '−2 to a vulnerable Gear (suggested)'),
];

/** The armour that a hit meets, and why it is not simply what is left. */
export function armourAgainst(
  { design, state }: GearInPlay,
  { facing, qualities }: Impact,
): { armour: number; reasons: (string | false)[] } {
  const reinforced = facing ? ratingOf(design, 'reinforced-armour', facing) : 0;
  const resistant = qualities.includes('heat') ? ratingOf(design, 'heat-resistant-armour') : 0;
  const weak = facing !== undefined && ratingOf(design, 'weak-facing', facing) > 0;
  const pierced = qualities.includes('armour-piercing');
  let armour = state.armour + reinforced + resistant;
  if (weak) armour = Math.ceil(armour / 2);
  if (pierced) armour = Math.ceil(armour / 2);
  const reasons = [
    reinforced > 0 && `reinforced +${reinforced}`,
    resistant > 0 && `HEAT-resistant +${resistant}`,
    weak && 'halved on a weak facing',
    pierced && 'halved by armour-piercing',
  ];
  return { armour, reasons };
}

export function takeDamage(
  machine: GearInPlay,
  damage: number,
  impact: Impact,
  table: Table,
): void {
  const { design, label, state } = machine;
  const { armour, reasons } = armourAgainst(machine, impact);
  const { light, heavy, overkill } = thresholds(armour);
  table.say(() => `${figure(damage)} against ${bracketed(thresholdsText(armour), reasons)}.`);
  if (damage < light) return table.verdict('The armour holds.');
  if (damage >= overkill) {
    state.overkill = true;
    return table.verdict(`Overkill: ${label} is destroyed.`);
  }

  const grade = damage >= heavy ? 'Heavy' : 'Light';
  const lost = SEVERITIES[grade] * (impact.qualities.includes('armour-crushing') ? 2 : 1);
  state.armour = Math.max(0, state.armour - lost);
  table.verdict(`${grade}: armour ${state.armour}.`);
  if (state.armour === 0) return table.verdict(`${label} is destroyed.`);

  let penalty = SEVERITIES[grade];
  if (impact.qualities.includes('haywire')) {
    const extra = haywirePenalty(design);
    penalty += extra;
    table.say(`Haywire adds ${HAYWIRE_TEXTS[extra]}.`);
  }

  const absorbers = intact(machine, ABSORBERS).length;
  if (absorbers === 0) return takePenalty(machine, penalty, table);
  const [die = 6] = table.roll(1, 6, 'Backup roll');
  table.say(`Backup roll: ${die}, needing ${absorbers} or less.`);
  state.pending = { penalty, die };
  offerChoice(machine, table);
}

/** What the backup roll leaves open: which perk is lost, or whether to spend one to absorb the hit. */
export function choices(machine: GearInPlay): { absorbed: boolean; perks: Backup[] } {
  const die = machine.state.pending?.die ?? Infinity;
  const absorbers = intact(machine, ABSORBERS);
  if (die <= absorbers.length) return { absorbed: true, perks: absorbers };
  const oneShort = absorbers.length > 0 && die === absorbers.length + 1;
  return { absorbed: false, perks: oneShort ? intact(machine, BOOSTERS) : [] };
}

/** Decides the pending hit, unless the player has a real choice to make. */
function offerChoice(machine: GearInPlay, table: Table): void {
  const { absorbed, perks } = choices(machine);
  if (perks.length <= Number(absorbed)) decideHit(machine, perks[0], table);
  else if (absorbed) table.verdict('Absorbed: choose the perk that is lost.');
  else table.verdict('A backup system can still absorb it.');
}

function decideHit(machine: GearInPlay, perk: Backup | undefined, table: Table): void {
  const { state } = machine;
  const { pending } = state;
  const { absorbed } = choices(machine);
  if (!pending) return;
  if (absorbed || !perk) delete state.pending;
  if (!perk) return takePenalty(machine, pending.penalty, table);
  state.spent.push(perk);
  if (absorbed) return table.verdict(`${perkName(perk)} absorbs the penalty, and is lost.`);
  table.say(`${perkName(perk)} is used up, and makes the die a ${--pending.die}.`);
  offerChoice(machine, table);
}

function takePenalty({ design, state }: GearInPlay, penalty: number, table: Table): void {
  const { roll, say, verdict } = table;
  let exposed = 0;
  if (has(design, 'exposed-auxiliary-systems')) {
    const [die] = roll(1, 6, 'Exposed AUX Systems');
    exposed = Number(die === 1);
    say(`Exposed AUX Systems: ${die}, ${exposed ? 'a further −1' : 'no further harm'}.`);
  }
  state.damageModifier = worsened(state.damageModifier, penalty + exposed);
  say(`The hit costs −${penalty + exposed}.`);
  verdict(() => `Now ${figure(state.damageModifier)} on every roll.`);
}

/** Loses or spends a perk on the pending hit or, with none, takes the hit. */
export const choose = byGear<{ perk?: Backup }>({
  list(_dials, machine) {
    const { absorbed, perks } = choices(machine);
    const declining = machine.state.pending && !absorbed ? [{}] : [];
    return [...perks.map((perk) => ({ perk })), ...declining];
  },
  whyNot(machine, { perk }) {
    const { absorbed, perks } = choices(machine);
    if (!machine.state.pending) return 'No hit is waiting for a choice.';
    if (perk ? !perks.includes(perk) : absorbed) return 'Choose one of the perks on offer.';
  },
  make(machine, { perk }, table) {
    table.say(`${machine.label} ${perk ? `gives up ${perkName(perk)}` : 'takes the hit'}`);
    decideHit(machine, perk, table);
  },
});
