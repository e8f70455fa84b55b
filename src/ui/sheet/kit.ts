import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';

export interface SheetProps<Design, Result> {
  design: Design;
  derived: Result;
  /** The share link, for the QR code. */
  link: string;
  /** For a machine in a fight: what it has suffered. */
  damage?: Damage;
  /** The rules that its fight uses in place of the usual ones. */
  variants?: string[];
}

export interface SheetKit<Design, Result> {
  /** A `SheetPage`, or one for each of a warband’s bots. */
  Sheet(props: SheetProps<Design, Result>): ReactNode;
  /** Further pages, printed on request. */
  extra?: {
    label: string;
    Sheet(props: SheetProps<Design, Result>): ReactNode;
  };
}
