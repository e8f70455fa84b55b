import type { ReactNode } from 'react';
import { DrawnPart } from './drawing';

interface LegendLine {
  field: string;
  title: string;
  name: string;
  note: string;
}

interface LegendProps {
  x: number;
  y: number;
  lineHeight: number;
  /** The room that there is, the line for "and 3 more" included. */
  mostLines: number;
  lines: readonly LegendLine[];
}

/** A list of parts inside a `Drawing`, each leading to its field. */
export function Legend({ x, y, lineHeight, mostLines, lines }: LegendProps): ReactNode {
  const shown = lines.length > mostLines ? lines.slice(0, mostLines - 1) : lines;
  return (
    <g transform={`translate(${x} ${y})`}>
      {shown.map(({ field, title, name, note }, index) => (
        <DrawnPart key={field} field={field} title={title}>
          <text y={lineHeight * index}>
            <tspan fontWeight={600}>{name} </tspan>
            <tspan className="note">{note}</tspan>
          </text>
        </DrawnPart>
      ))}
      {lines.length > shown.length && (
        <text className="note" y={lineHeight * shown.length}>
          and {lines.length - shown.length} more
        </text>
      )}
    </g>
  );
}
