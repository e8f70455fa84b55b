import { fighter, type Damage } from '@/core/fight/fight';
import type { Machine } from '@/core/game';
import type { Workshop } from '@/ui/workshop';
import { loadGame } from '../games';
import { openFight } from './open-fight';

/** A machine in a fight, under its label and with its damage, for its record sheet. */
export async function openMachine(
  id: string,
  machineId: string = '',
): Promise<Machine<Workshop> & { damage: Damage }> {
  const { record, ruleSet } = await openFight(id);
  const machine = fighter(record.fight, machineId);
  return {
    game: await loadGame(machine.game),
    design: { ...machine.design, name: machine.label },
    damage: ruleSet.rules.damage(machine),
  };
}
