import type { ReactNode } from 'react';

export function Credits(): ReactNode {
  return (
    <footer className="grid gap-1 pt-8 pb-20 text-xs text-muted lg:pb-4 print:hidden">
      <p>
        Car Wars is a trademark of Steve Jackson Games, and its rules and art are copyrighted by
        Steve Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is the
        original creation of the Walker Workshop contributors and is released for free distribution,
        and not for resale, under the permissions granted in the{' '}
        <a className="link" href="https://www.sjgames.com/general/online_policy.html">
          Steve Jackson Games Online Policy
        </a>
        .
      </p>
      <p>
        Heavy Gear belongs to Dream Pod 9, Savage Worlds to Pinnacle Entertainment Group, Walker
        Combat to Cinero, and Splinter and the other fan rules to their authors. Your designs stay
        in this browser.
      </p>
    </footer>
  );
}
