import { createContext, use, type Context, type MouseEvent, type ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';

type PartClick = ((field: string, piece?: string) => void) | undefined;

/** What a click on a part of a drawing does. Without one, as on paper, parts are inert. */
export const PartClickContext: Context<PartClick> = createContext<PartClick>(undefined);

/** Whether a fight has left nothing of something. */
export function isLost(damage: Damage | undefined, id: string): boolean {
  return damage?.[id]?.left === 0;
}

interface FrameProps {
  label: string;
  viewBox?: string;
  children: ReactNode;
}

/**
 * A line drawing that fills its box. Shapes may take the classes `thin` (construction lines),
 * `shaded` and `marked` (the accent), and text `note` and `hurt`. Lay captions out for 18 units,
 * about 8 to a letter: that is their size in a small box.
 */
export function Drawing({ label, viewBox = '0 0 510 340', children }: FrameProps): ReactNode {
  return (
    <div className="drawing size-full">
      <svg role="img" aria-label={label} viewBox={viewBox} className="size-full">
        {children}
      </svg>
    </div>
  );
}

interface DrawnPartProps {
  field: string;
  title: string;
  transform?: string;
  /** Which one it is, where several share a field. */
  piece?: string;
  /** Destroyed or used up: it is drawn as a ghost. */
  lost?: boolean;
  children: ReactNode;
}

/** A part that leads to its field. It is a short cut: the form is the keyboard's way there. */
export function DrawnPart(props: DrawnPartProps): ReactNode {
  const { field, title, transform, piece, lost, children } = props;
  const onClick = use(PartClickContext);
  const click = (event: MouseEvent) => {
    event.stopPropagation();
    onClick?.(field, piece);
  };
  return (
    <g
      data-part={field}
      data-lost={lost || undefined}
      transform={transform}
      className={onClick && 'part'}
      onClick={onClick && click}
    >
      {onClick && <title>{title}</title>}
      {children}
    </g>
  );
}

/** Shapes from the farthest to the nearest, each hiding what is behind it. */
export function Paths({ of }: { of: readonly string[] }): ReactNode {
  return of.map((d) => <path key={d} d={d} />);
}

/** One half of a symmetrical shape, and its reflection. */
export function Mirrored({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** What has befallen the whole machine, if anything: "Wrecked". */
export function Stamp({ x, y, text }: { x: number; y: number; text?: string | false }): ReactNode {
  if (!text) return null;
  return (
    <text className="hurt stamp" transform={`translate(${x} ${y}) rotate(-8)`}>
      {text}
    </text>
  );
}
