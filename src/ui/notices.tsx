import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button, IconButton } from './button';

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  lasting?: boolean;
  /** Takes it away, once its action would do nothing. */
  signal?: AbortSignal;
  shownAt: number;
}

const SHOWN_FOR_MS = 8000;
const SHOWN_WITH_ACTION_FOR_MS = 30_000;
const MOST_SHOWN = 3;

const useNotices = create<Notice[]>(() => []);

function dismiss(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

/** Tells the user something at the foot of the window. */
export function notify(text: string, options: Omit<Notice, 'text' | 'shownAt'> = {}): void {
  const notice = { text, shownAt: Date.now(), ...options };
  useNotices.setState((notices) => {
    const others = notices.filter((other) => other.action ?? other.text !== text);
    return [...others, notice].slice(-MOST_SHOWN);
  }, true);
  const remove = () => dismiss(notice);
  notice.signal?.addEventListener('abort', remove);
  if (!notice.lasting) setTimeout(remove, notice.action ? SHOWN_WITH_ACTION_FOR_MS : SHOWN_FOR_MS);
}

/** Clears what was said before a new page, dialog or edit, but not what was said on the way to it. */
export function clearOldNotices(): void {
  for (const notice of useNotices.getState()) {
    if (!notice.lasting && !notice.action && Date.now() - notice.shownAt > 1000) dismiss(notice);
  }
}

export function Notices(): ReactNode {
  const notices = useNotices();
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-2 bottom-20 z-50 mx-auto grid max-w-lg gap-2 print:hidden"
    >
      {notices.map((notice) => (
        <div
          key={`${notice.shownAt} ${notice.text}`}
          className="panel pointer-events-auto flex items-center gap-1 border-accent py-1 pr-1 pl-3 lifted"
        >
          <p className="grow py-1">{notice.text}</p>
          {notice.action && (
            <Button
              autoFocus
              tone="quiet"
              className="shrink-0"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <IconButton label="Dismiss" icon={X} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
