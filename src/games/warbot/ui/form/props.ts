import type { ReactNode } from 'react';
import type { FormProps } from '@/ui/workshop';
import type { WarbotFigures } from '../../rules/derive';
import type { Warbot } from '../../rules/schema';

export interface BlockProps {
  title: string;
  summary?: string;
  field: string;
  children: ReactNode;
}

export interface BotProps extends FormProps<Warbot, WarbotFigures> {
  /** What each `data-field` starts with: nothing for a warbot, "bots.2." inside a warband. */
  prefix: string;
}
