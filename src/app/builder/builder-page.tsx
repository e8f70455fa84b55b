import { useCallback, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { createEditor, type Editor } from '@/garage/editor';
import { newId } from '@/garage/listing';
import { announceConflict } from '@/garage/storage';
import { notify } from '@/ui/notices';
import { useLoaded } from '@/ui/loading';
import type { Workshop } from '@/ui/workshop';
import { Problem } from '../page';
import { openRoute } from '../sources';
import { Builder } from './builder';

interface Opening {
  key: string;
  /** The route that names it now. */
  route: string;
  editor: Editor<Workshop>;
  note?: string;
}

// Kept, so that the move to a saved address, or a look at the record sheet, keeps the undo history.
let current: Opening | undefined;

/** A hidden page paints nothing, and may be closed without another event. */
function afterPaint(work: () => void): void {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

async function openingFor(route: string): Promise<Opening> {
  if (current?.route === route) return current;
  const opened = await openRoute(route);
  const editor = createEditor(opened, {
    onRefuse: notify,
    onWaiting: afterPaint,
    onMove: (id, conflict) => {
      opening.route = id ? `/design/${id}` : route;
      current = opening;
      navigate(opening.route, { replace: true, state: history.state as unknown });
      if (conflict) announceConflict();
    },
  });
  const opening: Opening = { key: newId(), route, editor, note: opened.note };
  return (current = opening);
}

export function BuilderPage(): ReactNode {
  const [route] = useLocation();
  const {
    value: opening,
    refusal,
    stale,
  } = useLoaded(useCallback(() => openingFor(route), [route]));
  if (refusal) {
    const what = route.startsWith('/shared') ? 'link' : 'design';
    return <Problem title={`This ${what} cannot be opened`}>{refusal}</Problem>;
  }
  if (!opening || (stale && opening.route !== route)) return null;
  return <Builder key={opening.key} route={route} editor={opening.editor} note={opening.note} />;
}
