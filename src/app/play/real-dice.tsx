import { useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { range } from '@/core/numbers';
import { readSetting, useGarage, writeSetting } from '@/garage/storage';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { CheckField } from '@/ui/fields/check-field';
import { FieldFrame } from '@/ui/fields/field';
import { readFaces } from './read-faces';
import { Dice, StepWorking } from './steps';
import { DICE_SETTING, type AwaitedRoll } from './use-referee';

export function RealDiceField(): ReactNode {
  return (
    <CheckField
      label="Real dice"
      checked={useGarage(() => readSetting(DICE_SETTING) === 'real')}
      onChange={(real) => writeSetting(DICE_SETTING, real ? 'real' : 'app')}
    />
  );
}

/** With more totals than this, the keys are faces and a total is typed. */
const MOST_TOTAL_KEYS = 36;

/** Asks for real dice, one roll after another, until the step has all that it needs. */
export function DiceDialog({ needed, report, answer, rollRest, cancel }: AwaitedRoll): ReactNode {
  const { count, sides, purpose, kind } = needed;
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const takesTotal = kind === 'total' && count > 1;
  const totalKeys = takesTotal && count * (sides - 1) < MOST_TOTAL_KEYS;

  const show = (typed: string, message?: string) => {
    setText(typed);
    setProblem(message);
  };
  const take = (typed: string) => {
    const reading = readFaces(typed, needed);
    if ('problem' in reading) return show(typed, reading.problem);
    show('');
    answer(reading.faces);
  };
  const tap = (key: number) => {
    const typed = totalKeys ? String(key) : `${text} ${key}`.trim();
    if (totalKeys || typed.split(/\D+/).length >= count) take(typed);
    else show(typed);
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    take(text);
    box.current?.focus();
  };

  return (
    <Dialog title={`Roll ${count}d${sides}: ${purpose}`} onClose={cancel} insistent>
      <form onSubmit={submit} className="grid gap-3">
        <FieldFrame
          id={id}
          label="Dice rolled"
          problem={problem}
          hint={takesTotal ? 'The total will do.' : 'Tap or type what each die shows.'}
        >
          <input
            ref={box}
            id={id}
            inputMode={takesTotal && !totalKeys ? 'numeric' : 'none'}
            autoComplete="off"
            aria-invalid={Boolean(problem)}
            aria-describedby={`${id}-message`}
            className="control"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </FieldFrame>
        <div className="grid grid-cols-6 gap-1.5">
          {(totalKeys ? range(count, count * sides) : range(1, sides)).map((key) => (
            <Button
              key={key}
              data-stepper={(count > 1 && !totalKeys) || undefined}
              className="min-h-11 px-0 text-lg"
              onClick={() => tap(key)}
            >
              {key}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="primary">
            Use these dice
          </Button>
          <Button onClick={() => show('')}>Clear</Button>
          <Button onClick={rollRest}>Roll the rest for me</Button>
        </div>
      </form>
      <div aria-live="polite" className="grid gap-2">
        <Dice rolls={report.rolls} />
        <StepWorking lines={report.lines} />
      </div>
    </Dialog>
  );
}
