import { fighter } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { bracketed, figure, joined } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { cite } from '@/core/rulings';
import { thresholds, thresholdsText } from '../armour';
import { perkName } from '../catalogue';
import { ABSORBERS, BOOSTERS, type Backup, type Facing, type Quality } from '../terms';
import { has, haywirePenalty, ratingOf } from '../traits';
import { intact, worsened, type By, type GearFight, type GearInPlay } from './state';

export interface Blow {
  /** A fall has none. */
  facing?: Facing;
  qualities: readonly Quality[];
}

/** Each is both the armour lost and the penalty. */
const SEVERITIES = { Light: 1, Heavy: 2 };

/** The armour that a blow meets, and why it is not simply what is left. */
export function armourAgainst(
  { design, state }: GearInPlay,
  { facing, qualities }: Blow,
): { armour: number; reasons: string } {
  const reinforced = facing ? ratingOf(design, 'reinforced-armour', facing) : 0;
  const resistant = qualities.includes('heat') ? ratingOf(design, 'heat-resistant-armour') : 0;
  const weak = facing !== undefined && ratingOf(design, 'weak-facing', facing) > 0;
  const pierced = qualities.includes('armour-piercing');
  let armour = state.armour + reinforced + resistant;
  if (weak) armour = Math.ceil(armour / 2);
  if (pierced) armour = Math.ceil(armour / 2);
  const reasons = joined(', ', [
    reinforced > 0 && `reinforced +${reinforced}`,
    resistant > 0 && `HEAT-resistant +${resistant}`,
    weak && 'halved on a weak facing',
    pierced && 'halved by armour-piercing',
  ]);
  return { armour, reasons };
}

export function takeDamage(machine: GearInPlay, damage: number, blow: Blow, table: Table): void {
  const { design, label, state } = machine;
  const { armour, reasons } = armourAgainst(machine, blow);
  const { light, heavy, overkill } = thresholds(armour);
  table.say(
    () => `${bracketed(`${figure(damage)} against ${thresholdsText(armour)}`, [reasons])}.`,
  );
  if (damage < light) return table.verdict('The armour holds.');
  if (damage >= overkill) {
    state.overkill = true;
    return table.verdict(`Overkill: ${label} is destroyed.`);
  }

  const grade = damage >= heavy ? 'Heavy' : 'Light';
  const lost = SEVERITIES[grade] * (blow.qualities.includes('armour-crushing') ? 2 : 1);
  state.armour = Math.max(0, state.armour - lost);
  table.verdict(`${grade}: armour ${state.armour}.`);
  if (state.armour === 0) return table.verdict(`${label} is destroyed.`);

  let penalty = SEVERITIES[grade];
  if (blow.qualities.includes('haywire')) {
    const extra = haywirePenalty(design);
    penalty += extra;
    table.say(
      joined(' ', [
        extra > 0 ? `Haywire adds −${extra}` : 'Haywire adds nothing',
        extra !== 1 &&
          cite('haywire', `to a ${extra > 0 ? 'vulnerable' : 'resistant'} Gear (suggested)`),
      ]) + '.',
    );
  }

  const absorbers = intact(machine, ABSORBERS).length;
  if (absorbers === 0) return suffer(machine, penalty, table);
  const [die = 6] = table.roll(1, 6, 'Backup roll');
  table.say(`Backup roll: ${die}, needing ${absorbers} or less.`);
  state.pending = { penalty, die };
  proceed(machine, table);
}

/** What the backup roll leaves open: which perk is lost, or whether to spend one to absorb the hit. */
export function choices(machine: GearInPlay): { absorbed: boolean; perks: Backup[] } {
  const die = machine.state.pending?.die ?? Infinity;
  const absorbers = intact(machine, ABSORBERS);
  if (die <= absorbers.length) return { absorbed: true, perks: absorbers };
  const oneShort = absorbers.length > 0 && die === absorbers.length + 1;
  return { absorbed: false, perks: oneShort ? intact(machine, BOOSTERS) : [] };
}

/** Settles the pending hit, unless the player has a real choice to make. */
function proceed(machine: GearInPlay, table: Table): void {
  const { absorbed, perks } = choices(machine);
  if (perks.length <= Number(absorbed)) settle(machine, perks[0], table);
  else
    table.verdict(
      absorbed ? 'Absorbed: choose the perk that is lost.' : 'A backup system can still absorb it.',
    );
}

/** Loses or spends a perk on the pending hit or, with none, takes the hit. */
export function choose(fight: GearFight, args: By & { perk?: Backup }, table: Table): void {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} ${args.perk ? `gives up ${perkName(args.perk)}` : 'takes the hit'}`);
  settle(machine, args.perk, table);
}

function settle(machine: GearInPlay, perk: Backup | undefined, table: Table): void {
  const { state } = machine;
  const { pending } = state;
  const { absorbed, perks } = choices(machine);
  if (!pending) throw new Refusal('No hit is waiting for a choice.');
  if (perk ? !perks.includes(perk) : absorbed)
    throw new Refusal('Choose one of the perks on offer.');
  if (!perk) {
    delete state.pending;
    return suffer(machine, pending.penalty, table);
  }
  state.spent.push(perk);
  if (absorbed) {
    delete state.pending;
    return table.verdict(`${perkName(perk)} absorbs the penalty, and is lost.`);
  }
  pending.die -= 1;
  table.say(`${perkName(perk)} is used up, and makes the die a ${pending.die}.`);
  proceed(machine, table);
}

function suffer(
  { design, state }: GearInPlay,
  penalty: number,
  { roll, say, verdict }: Table,
): void {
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
