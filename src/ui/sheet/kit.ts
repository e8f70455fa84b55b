import type { ReactNode } from 'react';

export interface SheetProps<Design, Result> {
  design: Design;
  derived: Result;
  /** The share link, for the QR code. */
  link: string;
}

export interface SheetKit<Design, Result> {
  /** One `SheetPage` for each machine. */
  Sheet(props: SheetProps<Design, Result>): ReactNode;
  /** Further pages, printed on request. */
  extra?: {
    label: string;
    Sheet(props: SheetProps<Design, Result>): ReactNode;
  };
}
