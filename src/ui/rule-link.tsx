import type { ReactNode } from 'react';
import { create } from 'zustand';
import { splitAtCitations } from '@/core/rulings';

/** The address, under `#/rules/`, of the entry that is open over the page, if any is. */
export const useOpenEntry = create<string>(() => '');

interface RuleLinkProps {
  to: string;
  className?: string;
  children: ReactNode;
}

/** A link to an entry of the rules. It opens over the page, which so loses nothing. */
export function RuleLink({ to, ...link }: RuleLinkProps): ReactNode {
  return (
    <a
      href={`#/rules/${to}`}
      className="link relative"
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        useOpenEntry.setState(to);
      }}
      {...link}
    />
  );
}

interface CitedProps {
  /** For the words that cite no ruling of their own. */
  ruling?: string;
  children: string;
}

/** Text in which "suggested" and "estimate" are links to their rulings. */
export function Cited({ ruling = '', children }: CitedProps): ReactNode {
  return splitAtCitations(children).map((piece, index) =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <RuleLink key={index} to={`about/${piece.ruling ?? ruling}`}>
        {piece.word}
      </RuleLink>
    ),
  );
}
