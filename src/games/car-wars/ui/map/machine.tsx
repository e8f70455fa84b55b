import type { ReactNode } from 'react';
import type { Size } from '@/core/geometry/shapes';
import { sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { ARCS, type Arc } from '@/games/car-wars/design/firepower';
import { facesAt, isEnd, type Facing } from '@/games/car-wars/design/terms';
import type { Gauge } from '@/games/car-wars/fight/anatomy/components';
import type { HullParts } from '@/games/car-wars/fight/anatomy/parts';
import { bodyAngleOf, type Unit } from '@/games/car-wars/fight/combat';
import { bearingOf } from '@/games/car-wars/fight/map/board';
import { leftOf, type State } from '@/games/car-wars/fight/state';
import { boxPath, disc } from './ground';

// A machine from above, about the origin and with its front up, from its anatomy alone.

function shareLeft(state: State, gauges: readonly Gauge[]): number {
  const full = sumBy(gauges, (gauge) => gauge.full);
  return full > 0 ? sumBy(gauges, (gauge) => leftOf(state, gauge)) / full : 1;
}

function Feet({ anatomy, state }: Unit): ReactNode {
  const { length, width, feet: stride } = anatomy.size;
  const shape = stride
    ? `M-.07 ${stride}V.2l-.04-.17l.07 .06l.04-.09l.04 .09l.07-.06l-.04 .17V${stride}z`
    : boxPath({ length: 0.19, width: 0.09 });
  return [...groupBy(anatomy.feet, ({ id }) => id.replace(/\.\d+$/, ''))].map(([id, parts]) => {
    const across = /left/i.test(id) ? -1 : Number(/right|side/i.test(id));
    const along = id.includes('front') ? -1 : id.includes('back') ? 1 : 0;
    const lost = shareLeft(state, parts) === 0 || state.gone.includes(parts[0]?.place ?? '');
    const y = id.includes('middle')
      ? length / 2 - 0.42
      : along * (length / 2 - (across ? 0.2 : 0.08));
    const at = stride ? [across * width * 0.33, -length / 2] : [across * (width / 2 - 0.045), y];
    const look = lost ? 'lost' : 'foot';
    return <path key={id} className={look} transform={`translate(${at.join(' ')})`} d={shape} />;
  });
}

/** Its armour shows only where it is worn: a bar for the share that has gone. */
function Hull({ unit, hull, length, width }: Size & { unit: Unit; hull: HullParts }): ReactNode {
  const { anatomy, state } = unit;
  const [x, y, nose] = [width / 2, length / 2, Math.min(0.12, width / 3)];
  const glass = -y + Math.min(0.28, length * 0.2);
  const wallsOn = (arc: Arc) => hull.sections.map(({ walls }) => walls[arc]);
  const mountsOn = (facing: Facing) =>
    hull.mounts.filter(({ position }) => facesAt(position)[0].facing === facing);

  /** Up to three of the guns among some parts, from so far forward. */
  function barrels(parts: readonly Gauge[], from: number) {
    const shown = anatomy.guns
      .filter((gun) => gun.battery.toHit && parts.includes(gun))
      .filter((gun) => gun.full === 0 || leftOf(state, gun) > 0)
      .slice(0, 3)
      .map(
        (_, at, { length: count }) => `M${(at - count / 2) * 0.09 + 0.02} ${-from}h.05v-.2h-.05z`,
      );
    return <path className="barrel" d={shown.join('')} />;
  }

  return (
    <>
      {ARCS.map((arc) => {
        const inside = wallsOn(arc).flatMap(({ parts }) => parts);
        const outboard = mountsOn(arc).flatMap(({ external, held }) => (external ? held : []));
        return (
          <g key={arc} transform={`rotate(${bearingOf(arc)})`}>
            {barrels([...inside, ...outboard], (isEnd(arc) ? y : x) - 0.1)}
          </g>
        );
      })}
      <path
        d={`M${nose - x} ${-y}H${x - nose}L${x} ${nose * 1.3 - y}V${y}H${-x}V${nose * 1.3 - y}z`}
      />
      {hull.inside.some(({ parts }) => parts.some(({ kind }) => kind === 'person')) && (
        <path
          className="light"
          d={`M${-x * 0.76} ${glass}q${x * 0.76} -.09 ${x * 1.52} 0l${-x * 0.16} .11H${-x * 0.6}z`}
        />
      )}
      {ARCS.map((arc) => {
        const plates = wallsOn(arc).flatMap((wall) => wall.plates);
        const share = shareLeft(state, plates);
        if (share >= 1) return null;
        const [out, half] = isEnd(arc) ? [y, x] : [x, y];
        const bar = boxPath({ length: 0.08, width: 2 * half * Math.max(0.15, 1 - share) });
        const at = `rotate(${bearingOf(arc)}) translate(0 ${0.04 - out})`;
        return <path key={arc} className={share > 0 ? 'worn' : 'lost'} transform={at} d={bar} />;
      })}
      {mountsOn('top').map((turret) => {
        const { half } = facesAt(turret.position)[0];
        const back = half ? (half === 'front' ? -y : y) / 2 : y / 4;
        return (
          <g key={turret.id} transform={`translate(0 ${back})`}>
            {barrels(turret.held, 0.08)}
            <path className="dark" d={disc(0, 0, Math.min(0.125, x))} />
          </g>
        );
      })}
    </>
  );
}

/** The middle and size of each hull: beside a cycle, or else behind the first. */
function hullBoxes({ size, slight, hulls }: Unit['anatomy']): (Size & { x: number; y: number })[] {
  const { length, width, feet } = size;
  if (feet) return [{ x: 0, y: length * 0.08, length: length * 0.68, width: width * 0.66 }];
  if (slight)
    return hulls.map((_, at) => ({ x: at * 0.16, y: 0, length: 0.4 - at * 0.1, width: 0.16 }));
  const first = hulls.length > 1 ? 0.45 : length;
  return hulls.map((_, at) => ({
    x: 0,
    y: at ? first / 2 : (first - length) / 2,
    length: at ? length - first - 0.04 : first,
    width: width - 0.09,
  }));
}

export function FromAbove(unit: Unit): ReactNode {
  const { anatomy } = unit;
  const { size, hulls } = anatomy;
  const boxes = hullBoxes(anatomy);
  return (
    <>
      {(size.feet || anatomy.slight) && <path className="footprint" d={boxPath(size)} />}
      {size.feet && (
        <path
          className="footprint"
          transform={`translate(0 ${(size.feet - size.length) / 2})`}
          d={boxPath({ length: size.feet, width: size.width })}
        />
      )}
      <Feet {...unit} />
      <g className="glides" style={{ transform: `rotate(${bodyAngleOf(unit)}deg)` }}>
        {boxes.map(({ x, y, ...box }, at) => (
          <g key={at} transform={`translate(${x} ${y})`}>
            <Hull unit={unit} hull={hulls[at] as HullParts} {...box} />
          </g>
        ))}
      </g>
    </>
  );
}
