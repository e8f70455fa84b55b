import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import type { WarbotFigures } from '../../rules/derive';
import type { Build } from './builds';

/** One half of a symmetrical shape, and its reflection. */
export function Mirrored({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

interface Fitting {
  /** Whether it is drawn before the bot, straight after its body, or last of all. */
  layer: 'behind' | 'body' | 'front';
  draw: (build: Build) => ReactNode;
}

const marked = (d: string, x = 0, y = 0) => (
  <path className="marked" d={d} transform={`translate(${x} ${y})`} />
);

function shield(size: number): Fitting {
  return {
    layer: 'front',
    draw: ({ limbs }) => {
      const [x, y] = limbs?.arm[1] ?? [52, -76];
      return (
        <g transform={`translate(${x - 6} ${y + 24})`}>
          {[size, size - 5].map((r) => (
            <path
              key={r}
              className="marked"
              d={`M0 ${-1.25 * r}L${r} ${-r}V${r / 3}Q${r} ${r} 0 ${1.5 * r}Q${-r} ${r} ${-r} ${r / 3}V${-r}z`}
            />
          ))}
          {marked('M0-7L5 0L0 7L-5 0z')}
        </g>
      );
    },
  };
}

/** The add-ons that show, by id. */
const FITTINGS: Record<string, Fitting> = {
  'jet-pack': {
    layer: 'behind',
    draw: ({ chest: [y, half] }) => (
      <Mirrored>
        {marked('M-14-12L26-52L78-66L58-42L26-30L52-34L36-16L-8 10z', half, y)}
        {marked('M-8 0h16v34l4 10h-24l4-10zM-6 49l6 16l6-16z', half - 2, y + 6)}
      </Mirrored>
    ),
  },
  'advanced-ai': {
    layer: 'behind',
    draw: ({ chin: [x, y], headHeight }) =>
      marked('M7 6V-14a3 3 0 1 1 .1 0M-7 6V-6a3 3 0 1 1 .1 0', x, y - headHeight),
  },
  arm: { layer: 'body', draw: ({ plate }) => <Mirrored>{marked(plate)}</Mirrored> },
  'heat-vent': {
    layer: 'body',
    draw: ({ chest: [y, half] }) => (
      <Mirrored>{marked('M-6-8h12v16h-12zM-6-4h12M-6 0h12M-6 4h12', half * 0.58, y)}</Mirrored>
    ),
  },
  'magic-node': {
    layer: 'body',
    draw: ({ chest: [y] }) => marked('M0-11L8 0L0 11L-8 0zM0-5L3.5 0L0 5L-3.5 0z', 0, y),
  },
  'self-repair': {
    layer: 'body',
    draw: ({ chest: [y] }) => marked('M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z', 0, y + 19),
  },
  'om-nom': {
    layer: 'front',
    draw: ({ chin: [x, y] }) => marked('M-12-13H12L8-1H-8zM-12-13l4 8l4-8l4 8l4-8l4 8l4-8', x, y),
  },
  'light-shield': shield(16),
  'medium-shield': shield(21),
  'heavy-shield': shield(27),
};

interface FittingsProps {
  figures: WarbotFigures;
  build: Build;
  layer: Fitting['layer'];
}

export function Fittings({ figures, build, layer }: FittingsProps): ReactNode {
  return figures.addOns.map(({ key, row }) => {
    const fitting = row.origin ? undefined : FITTINGS[row.id];
    return (
      fitting?.layer === layer && (
        <DrawnPart key={key} field={`add-ons.${key}`} title={row.name}>
          {fitting.draw(build)}
        </DrawnPart>
      )
    );
  });
}
