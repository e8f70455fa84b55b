import type { ReactNode } from 'react';
import { DrawnPart } from '@/ui/drawing';
import { Limb, type Joint } from '@/ui/limb';
import { weaponOn, type Carried, type WarbotFigures } from '../../rules/derive';
import { locationTitle } from '../../rules/labels';
import { mountNumber, type Location } from '../../rules/locations';
import { BUILDS, type Build, type Seat } from './builds';
import { Fittings, Mirrored } from './fittings';
import { glyphOf } from './glyphs';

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
