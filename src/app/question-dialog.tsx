import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

export interface Question {
  title: string;
  text: string;
  /** The last is the one to prefer. */
  answers: Record<string, () => void>;
}

export function QuestionDialog({
  question,
  close,
}: {
  question: Question;
  close: () => void;
}): ReactNode {
  return (
    <Dialog title={question.title} onClose={close}>
      <p>{question.text}</p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={close}>Cancel</Button>
        {Object.entries(question.answers).map(([label, run], index, all) => (
          <Button
            key={label}
            tone={index === all.length - 1 ? 'primary' : undefined}
            onClick={() => {
              close();
              run();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
