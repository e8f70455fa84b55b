import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { DrawnPart, isLost, Limb, Mirrored, Paths, type Joint } from '@/ui/drawing';
import { weaponOn, type Carried, type WarbotFigures } from '../../rules/derive';
import { locationTitle } from '../../rules/labels';
import { holdsWeapon, mountNumber, type Location } from '../../rules/locations';
import { BUILDS, type Build, type WeaponSeat } from './builds';
import { glyphOf } from './glyphs';

export type DrawnPoint = readonly [x: number, y: number, ...unknown[]];

const at = ([x, y]: DrawnPoint) => `translate(${x} ${y})`;

const marked = (d: string, x = 0, y = 0) => (
  <path className="marked" d={d} transform={at([x, y])} />
);

type Fittings = Record<string, (build: Build) => ReactNode>;

const shieldOutline = (r: number) =>
  `M0 ${-1.25 * r}L${r} ${-r}V${r / 3}Q${r} ${r} 0 ${1.5 * r}Q${-r} ${r} ${-r} ${r / 3}V${-r}z`;

function shield({ limbs }: Build, size: number) {
  const [x, y] = limbs?.arm.elbow ?? [52, -76];
  return (
    <g className="marked" transform={at([x - 6, y + 24])}>
      <Paths of={[shieldOutline(size), shieldOutline(size - 5), 'M0-7L5 0L0 7L-5 0z']} />
    </g>
  );
}

// The add-ons that show, by id.

const BEHIND: Fittings = {
  'jet-pack': ({ chest: [y, half] }) => (
    <Mirrored>
      {marked('M-14-12L26-52L78-66L58-42L26-30L52-34L36-16L-8 10z', half, y)}
      {marked('M-8 0h16v34l4 10h-24l4-10zM-6 49l6 16l6-16z', half - 2, y + 6)}
    </Mirrored>
  ),
  'advanced-ai': ({ chin: [x, y], headHeight }) =>
    marked('M7 6V-14a3 3 0 1 1 .1 0M-7 6V-6a3 3 0 1 1 .1 0', x, y - headHeight),
};

const ON_THE_BODY: Fittings = {
  arm: ({ plate }) => <Mirrored>{marked(plate)}</Mirrored>,
  'heat-vent': ({ chest: [y, half] }) => (
    <Mirrored>{marked('M-6-8h12v16h-12zM-6-4h12M-6 0h12M-6 4h12', half * 0.58, y)}</Mirrored>
  ),
  'magic-node': ({ chest: [y] }) => marked('M0-11L8 0L0 11L-8 0zM0-5L3.5 0L0 5L-3.5 0z', 0, y),
  'self-repair': ({ chest: [y] }) => marked('M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z', 0, y + 19),
};

const IN_FRONT: Fittings = {
  'om-nom': ({ chin }) => marked('M-12-13H12L8-1H-8zM-12-13l4 8l4-8l4 8l4-8l4 8l4-8', ...chin),
  'light-shield': (build) => shield(build, 16),
  'medium-shield': (build) => shield(build, 21),
  'heavy-shield': (build) => shield(build, 27),
};

const BLADES = 'M-6 0Q-10 24 6 44Q0 22 8 4zM-14-16Q-22 4-16 24Q-14 4-4-8z';
const HAND_LEAN = 16;

/** The bot faces us, so its right arm is on our left. */
const ARM_SIDES = [
  ['right-arm', -1],
  ['left-arm', 1],
] as const;

export function seatOf({ seats, limbs }: Build, slot: Location): WeaponSeat | undefined {
  const side = ARM_SIDES.find(([arm]) => arm === slot)?.[1];
  if (!side || !limbs) return seats[mountNumber(slot) - 1];
  const [x, y] = limbs.arm.hand;
  return [side * x, y, side * HAND_LEAN];
}

function Jointed({ root, middle, end }: Record<'root' | 'middle' | 'end', Joint>) {
  return (
    <>
      <Limb from={root} to={middle} />
      <Limb from={middle} to={end} />
      <circle cx={middle[0]} cy={middle[1]} r={middle[2] * 0.55} />
    </>
  );
}

type Limbs = NonNullable<Build['limbs']>;

const Legs = ({ leg, foot }: Limbs) => (
  <Mirrored>
    <Jointed root={leg.hip} middle={leg.knee} end={leg.ankle} />
    <path transform={at([leg.ankle[0], 0])} d={foot} />
  </Mirrored>
);

const Body = ({ body, seams }: Build) => (
  <Mirrored>
    <path d={body} />
    <path className="thin" d={seams} />
  </Mirrored>
);

const Arm = ({ arm, pauldron, side }: Limbs & { side: number }) => (
  <g transform={`scale(${side} 1)`}>
    <Jointed root={arm.shoulder} middle={arm.elbow} end={arm.hand} />
    <path transform={at(arm.shoulder)} d={pauldron} />
  </g>
);

const Head = ({ chin, head, eyes }: Build) => (
  <g transform={at(chin)}>
    <Mirrored>
      <path d={head} />
      <path className="marked" d={eyes} />
    </Mirrored>
  </g>
);

const Grip = ({ x, y, armed }: { x: number; y: number; armed: boolean }) => (
  <>
    <circle cx={x} cy={y} r={8.5} />
    <circle cx={x} cy={y} r={4} className={armed ? 'marked' : 'thin'} />
  </>
);

function WeaponView({ weapon, build }: { weapon: Carried; build: Build }) {
  const [first, second] = weapon.slots.map((slot) => seatOf(build, slot)).filter(Boolean);
  if (!first) return null;
  const glyph = <Paths of={glyphOf(weapon.row)} />;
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

/** Where a location is changed in the form. */
export function fieldOf(figures: WarbotFigures, id: Location): string {
  return holdsWeapon(id) ? `weapons.${weaponOn(figures, id)?.key ?? id}` : `wounds.${id}`;
}

interface BotFigureProps {
  figures: WarbotFigures;
  /** In play. What is destroyed or lost is drawn as a ghost. */
  damage?: Damage;
}

/** The machine alone, standing on the origin. */
export function BotFigure({ figures, damage }: BotFigureProps): ReactNode {
  const build = BUILDS[figures.chassis.id];
  const { limbs, chest } = build;
  const part = (id: string, title: string, shapes: ReactNode, field = id) => (
    <DrawnPart key={id} field={field} title={title} lost={isLost(damage, id)}>
      {shapes}
    </DrawnPart>
  );
  const weapon = ({ key, row }: Carried, shapes: ReactNode) =>
    part(`weapons.${key}`, row.name, shapes);
  /** Out of play, a mounting point leads to its weapon. */
  const location = (id: Location, shapes: ReactNode) =>
    part(`wounds.${id}`, locationTitle(id), shapes, damage ? undefined : fieldOf(figures, id));
  const fittings = (shown: Fittings) =>
    figures.addOns.map(({ key, row }) => {
      const draw = row.origin ? undefined : shown[row.id];
      return draw && part(`add-ons.${key}`, row.name, draw(build));
    });
  const seats = figures.slots.flatMap((id) => {
    const seat = seatOf(build, id);
    return seat ? [{ id, x: seat[0], y: seat[1] }] : [];
  });
  const booms = seats
    .filter(({ id }) => mountNumber(id) > 0)
    .map(({ id, x, y }) => location(id, <Limb from={[x / 3, chest[0], 7]} to={[x, y, 5]} />));
  const grips = seats.map(({ id, x, y }) =>
    location(id, <Grip x={x} y={y} armed={Boolean(weaponOn(figures, id))} />),
  );
  const blades = figures.weapons.find(({ part }) => part === 'natural-blades');
  const blade = <path transform={at(limbs?.arm.elbow ?? [chest[1], chest[0]])} d={BLADES} />;
  return (
    <>
      {fittings(BEHIND)}
      {booms}
      {blades && weapon(blades, <Mirrored>{blade}</Mirrored>)}
      {limbs && location('legs', <Legs {...limbs} />)}
      {location('body', <Body {...build} />)}
      {fittings(ON_THE_BODY)}
      {limbs && ARM_SIDES.map(([id, side]) => location(id, <Arm {...limbs} side={side} />))}
      {location('head', <Head {...build} />)}
      {fittings(IN_FRONT)}
      {figures.weapons.map((each) => weapon(each, <WeaponView weapon={each} build={build} />))}
      {grips}
    </>
  );
}
