import {
  createContext,
  memo,
  use,
  type Context,
  type FC,
  type MouseEvent,
  type ReactNode,
  type SVGProps,
} from 'react';
import type { Damage } from '@/core/fight/fight';
import { clipped } from '@/core/format';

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

/** Words, if there are any. */
export function Label(props: SVGProps<SVGTextElement> & { text?: string | false }): ReactNode {
  const { text, ...look } = props;
  return text && <text {...look}>{text}</text>;
}

/** What has befallen the whole machine, if anything: "Wrecked". */
export function Stamp({ x, y, text }: { x: number; y: number; text?: string | false }): ReactNode {
  return <Label className="hurt stamp" transform={`translate(${x} ${y}) rotate(-8)`} text={text} />;
}

/** A joint: its x, y and radius. */
export type Joint = readonly [x: number, y: number, radius: number];

interface LimbProps {
  from: Joint;
  to: Joint;
  /** Added all round, as for a sleeve of armour. */
  grow?: number;
  className?: string;
}

/** A tapered member with rounded ends, between two joints of a drawing. */
export const Limb: FC<LimbProps> = memo(function Limb({ from, to, grow = 0, className }) {
  const [x, y, near] = from;
  const [endX, endY, far] = to;
  const length = Math.hypot(endX - x, endY - y);
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const [a, b] = [near + grow, far + grow];
  return (
    <path
      className={className}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      d={`M0 ${-a}L${length} ${-b}a${b} ${b} 0 0 1 0 ${2 * b}L0 ${a}a${a} ${a} 0 0 1 0 ${-2 * a}z`}
    />
  );
});

const LINE_HEIGHT = 19;

export interface LegendLine {
  field: string;
  title: string;
  name: string;
  note: string;
  lost?: boolean;
}

interface LegendProps {
  x: number;
  y: number;
  /** The room in a line. */
  letters: number;
  /** The room that there is, the line for "and 3 more" included. */
  mostLines: number;
  lines: readonly LegendLine[];
}

/** A list of parts inside a `Drawing`, each leading to its field. */
export function Legend({ x, y, letters, mostLines, lines }: LegendProps): ReactNode {
  const shown = lines.length > mostLines ? lines.slice(0, mostLines - 1) : lines;
  const more = lines.length > shown.length && `and ${lines.length - shown.length} more`;
  return (
    <g transform={`translate(${x} ${y})`}>
      {shown.map(({ field, title, name, note, lost }, index) => (
        <DrawnPart key={field} field={field} title={title} lost={lost}>
          <text y={LINE_HEIGHT * index}>
            {name} <tspan className="note">{clipped(note, letters - name.length)}</tspan>
          </text>
        </DrawnPart>
      ))}
      <Label className="note" y={LINE_HEIGHT * shown.length} text={more} />
    </g>
  );
}
