import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

export interface Question {
  title: string;
  text: string;
  /** The last is the one to prefer. */
  answers: Record<string, () => void>;
}

export function QuestionDialog(props: Question & { close: () => void }): ReactNode {
  const { title, text, answers, close } = props;
  return (
    <Dialog title={title} onClose={close}>
      <p>{text}</p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={close}>Cancel</Button>
        {Object.entries(answers).map(([label, run], index, all) => (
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
