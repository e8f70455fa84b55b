import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** What version 25 holds. Its 117 modules at this size are 0.37 mm each: about a phone's limit. */
const LONGEST_LINK = 1273;

export function QrCode({ link }: { link: string }): ReactNode {
  if (link.length > LONGEST_LINK) {
    return (
      <p className="w-[26mm] shrink-0 text-[7pt]">
        This design is too large for a code that would scan.
      </p>
    );
  }
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const modules = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <figure className="w-[46mm] shrink-0 text-center text-[7pt]">
      <svg role="img" aria-label="QR code of the share link" viewBox={`0 0 ${size} ${size}`}>
        <path d={modules.join('')} shapeRendering="crispEdges" />
      </svg>
      <figcaption>Scan to open this design</figcaption>
    </figure>
  );
}
