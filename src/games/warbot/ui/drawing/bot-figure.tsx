import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { Limb, type Joint } from '@/ui/limb';
import { weaponOn, type Carried, type WarbotFigures } from '../../rules/derive';
import { locationTitle } from '../../rules/labels';
import { mountNumber, type Location } from '../../rules/locations';
import { BUILDS, type Build, type Seat } from './builds';
import { glyphOf } from './glyphs';

/** One half of a symmetrical shape, and its reflection. */
function Mirrored({ children }: { children: ReactNode }): ReactNode {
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

function Fittings({ figures, build, layer }: FittingsProps): ReactNode {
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

const HAND_LEAN = 16;

/** The bot faces us, so its right arm is on our left. */
const ARM_SIDES = [
  ['right-arm', -1],
  ['left-arm', 1],
] as const;

export function seatOf({ seats, limbs }: Build, slot: Location): Seat | undefined {
  const side = ARM_SIDES.find(([arm]) => arm === slot)?.[1];
  if (!side || !limbs) return seats[mountNumber(slot) - 1];
  const [x, y] = limbs.arm[2];
  return [side * x, y, side * HAND_LEAN];
}

function Jointed({ joints: [root, middle, end] }: { joints: readonly [Joint, Joint, Joint] }) {
  return (
    <>
      <Limb from={root} to={middle} />
      <Limb from={middle} to={end} />
      <circle cx={middle[0]} cy={middle[1]} r={middle[2] * 0.55} />
    </>
  );
}

function WeaponView({ weapon, build }: { weapon: Carried; build: Build }) {
  const [first, second] = weapon.slots.flatMap((slot) => {
    const seat = seatOf(build, slot);
    return seat ? [seat] : [];
  });
  if (!first) return null;
  const glyph = glyphOf(weapon.row).map((d) => <path key={d} d={d} />);
  const [x, y, lean] = first;
  if (!second) {
    // Artillery is little else than its main gun.
    const size = first === build.seats[0] && !build.limbs ? 1.7 : build.limbs && y < -190 ? 0.8 : 1;
    const place = `translate(${x} ${y}) rotate(${lean}) scale(${lean < 0 ? -size : size} ${size})`;
    return (
      <g transform={place} strokeWidth={1.5 / size}>
        {glyph}
      </g>
    );
  }
  // A two-handed weapon lies from one grip through the other.
  const [dx, dy] = [second[0] - x, second[1] - y];
  const length = Math.hypot(dx, dy);
  return (
    <g transform={`translate(${x} ${y}) rotate(${(Math.atan2(dx, -dy) * 180) / Math.PI})`}>
      <path d={`M-2.5 26V${-length}h5V26z`} />
      <g transform={`translate(0 ${30 - length}) scale(-1 1)`}>{glyph}</g>
    </g>
  );
}

interface BotFigureProps {
  figures: WarbotFigures;
  /** In play, what is destroyed or lost: it is drawn as a ghost. */
  gone?: { locations: readonly Location[]; weapons: readonly number[] };
}

/** The machine alone, standing on the origin. */
export function BotFigure({ figures, gone }: BotFigureProps): ReactNode {
  const build = BUILDS[figures.chassis.id];
  const { limbs, chin, chest } = build;
  const location = (id: Location, shapes: ReactNode, field = `wounds.${id}`) => (
    <DrawnPart key={id} field={field} title={locationTitle(id)} lost={gone?.locations.includes(id)}>
      {shapes}
    </DrawnPart>
  );
  const weapon = (carried: Carried, shapes: ReactNode) => (
    <DrawnPart
      key={carried.key}
      field={`weapons.${carried.key}`}
      title={carried.row.name}
      lost={gone?.weapons.includes(carried.key)}
    >
      {shapes}
    </DrawnPart>
  );
  const slot = (id: Location, shapes: ReactNode) =>
    location(id, shapes, gone ? undefined : `weapons.${weaponOn(figures, id)?.key ?? id}`);
  const seats = figures.slots.flatMap((id) => {
    const seat = seatOf(build, id);
    return seat ? [{ id, x: seat[0], y: seat[1] }] : [];
  });
  const blades = figures.weapons.find(({ part }) => part === 'natural-blades');

  return (
    <>
      <Fittings figures={figures} build={build} layer="behind" />
      {seats.map(
        ({ id, x, y }) =>
          mountNumber(id) > 0 && slot(id, <Limb from={[x / 3, chest[0], 7]} to={[x, y, 5]} />),
      )}
      {blades &&
        weapon(
          blades,
          <Mirrored>
            <path
              transform={`translate(${limbs?.arm[1][0] ?? chest[1]} ${limbs?.arm[1][1] ?? chest[0]})`}
              d="M-6 0Q-10 24 6 44Q0 22 8 4zM-14-16Q-22 4-16 24Q-14 4-4-8z"
            />
          </Mirrored>,
        )}
      {limbs &&
        location(
          'legs',
          <Mirrored>
            <Jointed joints={limbs.leg} />
            <path transform={`translate(${limbs.leg[2][0]} 0)`} d={limbs.foot} />
          </Mirrored>,
        )}
      {location(
        'body',
        <Mirrored>
          <path d={build.body} />
          <path className="thin" d={build.seams} />
        </Mirrored>,
      )}
      <Fittings figures={figures} build={build} layer="body" />
      {limbs &&
        ARM_SIDES.map(([id, side]) =>
          slot(
            id,
            <g transform={`scale(${side} 1)`}>
              <Jointed joints={limbs.arm} />
              <path
                transform={`translate(${limbs.arm[0][0]} ${limbs.arm[0][1]})`}
                d={limbs.pauldron}
              />
            </g>,
          ),
        )}
      {location(
        'head',
        <g transform={`translate(${chin[0]} ${chin[1]})`}>
          <Mirrored>
            <path d={build.head} />
            <path className="marked" d={build.eyes} />
          </Mirrored>
        </g>,
      )}
      <Fittings figures={figures} build={build} layer="front" />
      {figures.weapons.map((carried) =>
        weapon(carried, <WeaponView weapon={carried} build={build} />),
      )}
      {seats.map(({ id, x, y }) =>
        slot(
          id,
          <>
            <circle cx={x} cy={y} r={8.5} />
            <circle cx={x} cy={y} r={4} className={weaponOn(figures, id) ? 'marked' : 'thin'} />
          </>,
        ),
      )}
    </>
  );
}
