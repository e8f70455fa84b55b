import type { ReactNode } from 'react';

const COLOURS: Record<string, string> = {
  Red: '#d1453b',
  Blue: '#3b7dd8',
  Green: '#3d9a50',
  Gold: '#c9a227',
  Purple: '#9456c9',
  Orange: '#e07b26',
  Black: '#444b55',
  White: '#c4c8ce',
};

/** A name is always written beside it. */
export function sideColour(side: string): string {
  return COLOURS[side] ?? 'gray';
}

/** A machine's label on one line. A long one loses its middle, since copies differ at the end. */
export function MachineLabel({
  text,
  className = '',
}: {
  text: string;
  className?: string;
}): ReactNode {
  const [, name, number] = /^(.*?)( \(?\d+\)?)?$/.exec(text) ?? [];
  return (
    <span className={`flex min-w-0 ${className}`}>
      <span className="truncate">{name}</span>
      <span className="shrink-0 whitespace-pre">{number}</span>
    </span>
  );
}

export function SideDot({ side }: { side: string }): ReactNode {
  return (
    <span className="size-2.5 shrink-0 rounded-full" style={{ background: sideColour(side) }} />
  );
}

/** "Turn 3". On a phone the word stands over the number, to leave room for the clock's buttons. */
export function Count({
  of,
  className = '',
  children,
}: {
  of: string;
  className?: string;
  children: number;
}): ReactNode {
  return (
    <p
      className={`font-heading text-xl font-semibold whitespace-nowrap max-sm:text-center max-sm:leading-none xl:text-2xl ${className}`}
    >
      <span className="max-sm:block max-sm:text-xs">{of}</span> {children}
    </p>
  );
}
