import { ChevronRight, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { IconButton } from './button';
import { FieldForm } from './fields/field-form';
import { Icon } from './icon';
import { Cited } from './rule-link';

interface SectionProps {
  title: string;
  /** A figure or two at the right of the heading. */
  summary?: string;
  field?: string;
  children: ReactNode;
}

export function Section({ title, summary, field, children }: SectionProps): ReactNode {
  return (
    <section data-field={field} tabIndex={-1} className="panel min-w-0 p-3 contain-content sm:p-4">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <h2 className="font-heading text-lg font-semibold tracking-wide uppercase">{title}</h2>
        {summary && (
          <p className="text-xs text-muted">
            <Cited>{summary}</Cited>
          </p>
        )}
      </div>
      <FieldForm className="mt-3 grid grid-cols-1 gap-3 empty:hidden">{children}</FieldForm>
    </section>
  );
}

interface PartCardProps extends Omit<SectionProps, 'children'> {
  /** A small control beside the title, such as a count. */
  aside?: ReactNode;
  onRemove?: () => void;
  children?: ReactNode;
}

/** One part in a section's list. */
export function PartCard({
  title,
  summary,
  field,
  aside,
  onRemove,
  children,
}: PartCardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const remove = () => {
    // The button is about to go, and the keyboard's place with it.
    card.current?.closest('section')?.focus({ preventScroll: true });
    onRemove?.();
  };
  return (
    <div
      ref={card}
      role="group"
      aria-label={title}
      data-field={field}
      className="grid min-w-0 grid-cols-1 gap-2 rounded-md border border-line bg-paper/50 px-3 py-2"
    >
      <div className="flex items-center gap-2 has-[[role=alert]]:items-start">
        <div className="min-w-0 grow">
          <h3 className="text-base/5 font-semibold">{title}</h3>
          {summary && (
            <p className="text-xs text-muted">
              <Cited>{summary}</Cited>
            </p>
          )}
        </div>
        {aside && <div className="shrink-0">{aside}</div>}
        {onRemove && <IconButton label={`Remove ${title}`} icon={Trash2} onClick={remove} />}
      </div>
      {children}
    </div>
  );
}

interface DisclosureProps {
  label: string;
  /** What is chosen inside, so that nothing bought is out of sight. */
  summary?: string;
  /** Whether it starts open. After that it is the user's to open and close. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  /** Its contents exist only while it is open, for a screen that is drawn again at every step. */
  lazy?: boolean;
  children: ReactNode;
}

/** Rarer options, shown on request. */
export function Disclosure({
  label,
  summary,
  open,
  onToggle,
  lazy,
  children,
}: DisclosureProps): ReactNode {
  const [startsOpen] = useState(open);
  const [isOpen, setOpen] = useState(open);
  return (
    <details
      open={startsOpen}
      onToggle={({ currentTarget }) => {
        if (lazy) setOpen(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
      className="min-w-0 [&[open]>summary>svg]:rotate-90"
    >
      <summary className="flex min-h-target list-none items-center gap-1 [&::-webkit-details-marker]:hidden">
        <Icon of={ChevronRight} className="size-4 shrink-0 text-accent" />
        <span>
          <span className="font-medium text-accent">{label}</span>{' '}
          {summary && <span className="ml-1 text-xs text-muted">{summary}</span>}
        </span>
      </summary>
      <div className="grid grid-cols-1 gap-3 py-2">{(!lazy || isOpen) && children}</div>
    </details>
  );
}
