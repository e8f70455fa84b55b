import { fighter, type By } from '@/core/fight/fight';
import type { Table } from '@/core/fight/table';
import { bracketed, figure, joined } from '@/core/format';
import { cite } from '@/core/rulings';
import { perkName } from '../catalogue';
import { thresholds, thresholdsText } from '../derive';
import { ABSORBERS, BOOSTERS, type Backup, type Facing, type Quality } from '../terms';
import { has, haywirePenalty, ratingOf } from '../traits';
import { intact, worsened, type GearInPlay, type GearMove } from './state';

export interface Impact {
  /** A fall has none. */
  facing?: Facing;
  qualities: readonly Quality[];
}

/** Each is both the armour lost and the penalty. */
const SEVERITIES = { Light: 1, Heavy: 2 };

/** The armour that a hit meets, and why it is not simply what is left. */
export function armourAgainst(
  { design, state }: GearInPlay,
  { facing, qualities }: Impact,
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

export function takeDamage(
  machine: GearInPlay,
  damage: number,
  impact: Impact,
  table: Table,
): void {
  const { design, label, state } = machine;
  const { armour, reasons } = armourAgainst(machine, impact);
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
  const lost = SEVERITIES[grade] * (impact.qualities.includes('armour-crushing') ? 2 : 1);
  state.armour = Math.max(0, state.armour - lost);
  table.verdict(`${grade}: armour ${state.armour}.`);
  if (state.armour === 0) return table.verdict(`${label} is destroyed.`);

  let penalty = SEVERITIES[grade];
  if (impact.qualities.includes('haywire')) {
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
  else
    table.verdict(
      absorbed ? 'Absorbed: choose the perk that is lost.' : 'A backup system can still absorb it.',
    );
}

/** Loses or spends a perk on the pending hit or, with none, takes the hit. */
const choose: GearMove<By & { perk?: Backup }> = (fight, args, table) => {
  const machine = fighter(fight, args.machine);
  table.say(`${machine.label} ${args.perk ? `gives up ${perkName(args.perk)}` : 'takes the hit'}`);
  decideHit(machine, args.perk, table);
};

function decideHit(machine: GearInPlay, perk: Backup | undefined, table: Table): void {
  const { state } = machine;
  const { pending } = state;
  const { absorbed } = choices(machine);
  if (!pending) return;
  if (!perk) {
    delete state.pending;
    return takePenalty(machine, pending.penalty, table);
  }
  state.spent.push(perk);
  if (absorbed) {
    delete state.pending;
    return table.verdict(`${perkName(perk)} absorbs the penalty, and is lost.`);
  }
  pending.die -= 1;
  table.say(`${perkName(perk)} is used up, and makes the die a ${pending.die}.`);
  offerChoice(machine, table);
}

function takePenalty(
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

export const damageMoves = { choose };
