import { playAction, moveNamed } from '../fight/actions';
import { copyFight, type Fight, type RuleSet } from '../fight/fight';
import { newFight } from '../fight/roster';
import { reportingTable, type Table } from '../fight/table';
import { makeMove } from './fights';

/** A move by the first machine, and what it has dialled in first. Its list supplies other arguments. */
export type Deed = [name: string, args?: object, dials?: object];

/** Fights seen from their first machine. None is ever changed, so a test can branch from any. */
export function scenesOf(rules: RuleSet, game: string) {
  const scene = (fight: Fight) => ({
    ...fight.machines[0],
    fight,
    other: fight.machines[1]?.state,
  });

  function prepared({ fight }, [name, args, dials]: Deed) {
    const copy = copyFight(fight);
    const [machine] = copy.machines;
    Object.assign(machine.dials, structuredClone(dials));
    const listed = moveNamed(rules.moves, name)?.list?.(copy, machine, machine.dials) ?? [];
    const fits = (each) => Object.entries(args ?? {}).every(([key, is]) => each?.[key] === is);
    return [copy, name, { ...(listed.find(fits) ?? listed[0]), machine: machine.id, ...args }];
  }

  return {
    /** Each machine is a design, with changes to its state. They join Red and Blue by turns. */
    staged(...machines: { design; state?: object }[]) {
      const fight = newFight(
        rules,
        machines.map(({ design }) => ({ game, design })),
      );
      machines.forEach(({ state }, index) => Object.assign(fight.machines[index].state, state));
      return scene(copyFight(fight));
    },
    /** Makes the move with exactly these dice. `log` has the verdict last. */
    after(before, deed: Deed, ...faces: (number | number[])[]) {
      const [fight, name, args] = prepared(before, deed);
      const { verdict, log } = makeMove(rules, fight, name, args, faces.flat());
      return { ...scene(fight), verdict, log: `${log}\n${verdict}` };
    },
    /** The same with a simulation's dice. */
    tried(before, deed: Deed, { roll }: Pick<Table, 'roll'>) {
      const [fight, name, args] = prepared(before, deed);
      const { table, report } = reportingTable(roll);
      playAction(rules, fight, { move: name, args }, table);
      return { ...scene(fight), log: [...report.lines, report.verdict].join('\n') };
    },
    /** With changes to the first machine's dials, and to what the fight shares. */
    dialled(before, dials: object, shared: object = {}) {
      const [fight] = prepared(before, ['', {}, dials]);
      Object.assign(fight.shared, structuredClone(shared));
      return scene(fight);
    },
  };
}
