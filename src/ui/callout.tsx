import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from './icon';

const TONES = {
  note: { icon: Info, label: 'Note', colour: 'border-l-accent [&>svg]:text-accent' },
  warning: {
    icon: TriangleAlert,
    label: 'Warning',
    colour: 'border-l-caution [&>svg]:text-caution',
  },
  error: { icon: CircleAlert, label: 'Error', colour: 'border-l-danger [&>svg]:text-danger' },
};

interface CalloutProps {
  tone?: keyof typeof TONES;
  /** Announced at once by screen readers. */
  alert?: boolean;
  children: ReactNode;
}

export function Callout({ tone = 'note', alert, children }: CalloutProps): ReactNode {
  const { icon, label, colour } = TONES[tone];
  return (
    <div
      role={alert ? 'alert' : undefined}
      className={`panel flex gap-2 border-l-4 px-3 py-2 ${colour}`}
    >
      <Icon of={icon} className="mt-0.5 size-4 shrink-0" />
      <span className="sr-only">{label}:</span>
      <div className="grid min-w-0 grow justify-items-start gap-2">{children}</div>
    </div>
  );
}

/** What has just gone wrong. With nothing to say, it shows nothing. */
export function AlertCallout({ tone = 'error', children }: Omit<CalloutProps, 'alert'>): ReactNode {
  return children ? <Callout alert {...{ tone, children }} /> : null;
}
