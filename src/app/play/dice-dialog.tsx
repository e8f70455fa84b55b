import { useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { range } from '@/core/numbers';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { FieldFrame } from '@/ui/fields/field';
import { readFaces } from './read-faces';
import type { AwaitedRoll } from './use-steps';

/** Asks for real dice, one roll after another, until the step has all that it needs. */
export function DiceDialog({ awaited }: { awaited: AwaitedRoll }): ReactNode {
  const { needed, lines, answer, rollRest, cancel } = awaited;
  const { count, sides, purpose } = needed;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  const take = (typed: string, complain: boolean) => {
    const reading = readFaces(typed, count, sides);
    const done = 'faces' in reading;
    setText(done ? '' : typed);
    setProblem(!done && complain ? reading.problem : undefined);
    if (done) answer(reading.faces);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    take(text, true);
    box.current?.focus();
  };

  return (
    <Dialog title={`Roll ${count}d${sides}: ${purpose}`} onClose={cancel}>
      <form onSubmit={submit} className="grid gap-3">
        <FieldFrame
          id={id}
          label="Dice rolled"
          problem={problem}
          hint="Tap or type what each die shows."
        >
          <input
            ref={box}
            id={id}
            inputMode="none"
            autoComplete="off"
            aria-invalid={Boolean(problem)}
            aria-describedby={`${id}-message`}
            className="control"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </FieldFrame>
        <div className="grid grid-cols-6 gap-1.5">
          {range(1, sides).map((face) => (
            <Button
              key={face}
              className="min-h-11 px-0 text-lg"
              onClick={() => take(`${text} ${face}`.trim(), false)}
            >
              {face}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="primary">
            Use these dice
          </Button>
          <Button onClick={() => take('', false)}>Clear</Button>
          <Button onClick={rollRest}>Roll the rest for me</Button>
        </div>
      </form>
      <div aria-live="polite" className="text-xs text-muted">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </Dialog>
  );
}
