import { useMemo, useRef, useState } from 'react';
import { DiceNeeded, randomDice, scriptedDice, type Roll } from '@/core/dice';
import type { Table } from '@/core/play';
import { Refusal } from '@/core/refusal';
import { rewound, withStep } from '@/garage/plays';
import { newId } from '@/garage/shelf';
import type { FieldScope } from '@/ui/fields/scope';
import { notify } from '@/ui/notices';
import { commit, latest, type TableMachine } from './open-table';

/** Works out a step from the machines as they stand, and returns each one's new state. */
type Step = (table: Table) => [TableMachine, unknown][];

/** A step that is waiting for the player's own dice. */
export interface AwaitedRoll {
  needed: DiceNeeded;
  /** The working so far. */
  lines: string[];
  answer: (faces: number[]) => void;
  /** Lets the app roll what is left of the step. */
  rollRest: () => void;
  cancel: () => void;
}

export interface Steps {
  run: (step: Step) => void;
  undo: (stepId: string) => void;
  awaited?: AwaitedRoll;
  scope: FieldScope;
}

const appDice = randomDice(Math.random);

/** The given faces first, then the app's own dice. */
function thenAppDice(faces: readonly number[]): Roll {
  const script = scriptedDice(faces);
  let left = faces.length;
  return (count, sides, purpose) => {
    left -= count;
    return (left >= 0 ? script : appDice)(count, sides, purpose);
  };
}

export function useSteps(machines: readonly TableMachine[], realDice: boolean): Steps {
  const [awaited, setAwaited] = useState<AwaitedRoll>();
  const [resets, setResets] = useState(0);
  const typing = useRef<{ step?: symbol; id?: string; active?: boolean }>({});

  const scope = useMemo<FieldScope>(
    () => ({
      resets,
      inStep: (step, change) => {
        if (typing.current.step !== step) typing.current = { step, id: newId() };
        typing.current.active = true;
        change();
        typing.current.active = false;
      },
    }),
    [resets],
  );

  function refuse(failure: unknown): void {
    if (!(failure instanceof Refusal)) throw failure;
    notify(failure.message);
    setResets((count) => count + 1);
  }

  function attempt(step: Step, faces: readonly number[], appRolls: boolean): void {
    const lines: string[] = [];
    const roll = appRolls ? thenAppDice(faces) : scriptedDice(faces);
    setAwaited(undefined);
    try {
      const states = step({ roll, say: (line) => lines.push(line) });
      const id = (typing.current.active && typing.current.id) || newId();
      commit(states.map(([machine, state]) => [machine, withStep(machine.play, id, lines, state)]));
    } catch (thrown) {
      if (!(thrown instanceof DiceNeeded)) return refuse(thrown);
      setAwaited({
        needed: thrown,
        lines,
        answer: (more) => attempt(step, [...faces, ...more], false),
        rollRest: () => attempt(step, faces, true),
        cancel: () => setAwaited(undefined),
      });
    }
  }

  function undo(stepId: string): void {
    const present = machines.map(latest);
    const earlier = rewound(new Map(present.map(({ id, play }) => [id, play])), stepId);
    try {
      commit(
        present.flatMap((machine) => {
          const play = earlier.get(machine.id);
          return play ? [[machine, play] as const] : [];
        }),
      );
      setResets((count) => count + 1);
    } catch (failure) {
      refuse(failure);
    }
  }

  return { run: (step) => attempt(step, [], !realDice), undo, awaited, scope };
}
