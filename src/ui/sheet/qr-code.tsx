import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** What version 25 holds. Its 117 modules at this size are 0.37 mm each: about a phone's limit. */
const LONGEST_LINK = 1273;

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Whether a link's address means "this computer" to whoever opens it. */
export function pointsHere(link: string): boolean {
  return URL.canParse(link) && LOOPBACK.test(new URL(link).hostname);
}

export function QrCode(props: { link: string; className?: string }): ReactNode {
  const { link, className = 'w-[46mm] text-[7pt]' } = props;
  if (link.length > LONGEST_LINK) {
    return (
      <p className={`shrink-0 text-center ${className}`}>
        This design is too large for a code that would scan.
      </p>
    );
  }
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const modules = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <figure className={`shrink-0 text-center ${className}`}>
      <svg role="img" aria-label="QR code of the share link" viewBox={`0 0 ${size} ${size}`}>
        <path d={modules.join('')} shapeRendering="crispEdges" />
      </svg>
      <figcaption>
        {pointsHere(link) ? 'Scan, then paste the text into Import' : 'Scan to open this design'}
      </figcaption>
    </figure>
  );
}
