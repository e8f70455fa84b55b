import { createContext, use, type Context, type ReactNode } from 'react';

/** What a click on a part of a drawing does. Without one, as on paper, parts are inert. */
export const PartClickContext: Context<((field: string) => void) | undefined> = createContext<
  ((field: string) => void) | undefined
>(undefined);

interface FrameProps {
  label: string;
  viewBox: string;
  children: ReactNode;
}

/**
 * A line drawing that fills its box. Shapes may take the classes `thin` (construction lines) and
 * `marked` (the accent), and text `note`.
 */
export function Drawing({ label, viewBox, children }: FrameProps): ReactNode {
  return (
    <svg role="img" aria-label={label} viewBox={viewBox} className="drawing size-full">
      {children}
    </svg>
  );
}

interface DrawnPartProps {
  field: string;
  title: string;
  transform?: string;
  children: ReactNode;
}

/** A part that leads to its field. It is a short cut: the form is the keyboard's way there. */
export function DrawnPart({ field, title, transform, children }: DrawnPartProps): ReactNode {
  const onClick = use(PartClickContext);
  return (
    <g
      data-part={field}
      transform={transform}
      className={onClick && 'part'}
      onClick={
        onClick &&
        ((event) => {
          event.stopPropagation();
          onClick(field);
        })
      }
    >
      {onClick && <title>{title}</title>}
      {children}
    </g>
  );
}
