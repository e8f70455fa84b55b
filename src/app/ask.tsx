import type { ReactNode } from 'react';
import { create } from 'zustand';
import { onDemand } from '@/ui/loading';
import type { Question } from './question-dialog';

const QuestionDialog = onDemand(async () => (await import('./question-dialog')).QuestionDialog);

const useQuestion = create<{ question?: Question }>(() => ({}));
const close = () => useQuestion.setState({ question: undefined });

/** For what Undo cannot take back. */
export function ask(question: Question): void {
  useQuestion.setState({ question });
}

export function OpenQuestion(): ReactNode {
  const { question } = useQuestion();
  return question && <QuestionDialog {...question} close={close} />;
}
