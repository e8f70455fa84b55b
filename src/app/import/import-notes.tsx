import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';

const notes = new Map<string, ReactNode>();

/** Leaves an import's audit and assumptions for the builder that is about to open. */
export function leaveImportNotes(route: string, content: ReactNode): void {
  notes.set(route, content);
}

export function ImportNotes({ route }: { route: string }): ReactNode {
  const [content, setContent] = useState(notes.get(route));
  const dismiss = () => {
    notes.delete(route);
    setContent(undefined);
  };
  return (
    content && (
      <Callout>
        <p className="font-semibold">Imported, and saved in your garage.</p>
        {content}
        <Button onClick={dismiss}>Dismiss</Button>
      </Callout>
    )
  );
}
