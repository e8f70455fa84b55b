import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from '@/ui/button';
import { onDemand } from '@/ui/on-demand';

const Dialog = onDemand(async () => (await import('@/ui/dialog')).Dialog);

interface Question {
  title: string;
  text: string;
  /** The last is the one to prefer. */
  answers: Record<string, () => void>;
}

const useQuestion = create<{ question?: Question }>(() => ({}));
const close = () => useQuestion.setState({ question: undefined });

/** For what Undo cannot take back. */
export function ask(question: Question): void {
  useQuestion.setState({ question });
}

export function OpenQuestion(): ReactNode {
  const { question } = useQuestion();
  if (!question) return null;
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
