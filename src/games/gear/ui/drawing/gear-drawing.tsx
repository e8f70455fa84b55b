import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { capitalised, clipped, counted, figure, joined, multiple } from '@/core/format';
import { clamp } from '@/core/numbers';
import { Drawing, DrawnPart, isLost, Label, Legend, Stamp } from '@/ui/drawing';
import type { DrawingProps } from '@/ui/workshop';
import { weaponRow } from '../../rules/catalogue';
import { thresholds, type GearFigures } from '../../rules/derive';
import type { Gear } from '../../rules/schema';
import { speedAt } from '../../rules/speed';
import { BANDS, MODE_NAMES, MODES } from '../../rules/terms';
import { asItStands } from '../../rules/traits';
import { fullLoad } from '../../rules/weapons';
import { Armament } from './armament';
import { Arms, Engine, Head, Legs, Torso } from './body';

const GROUND = { x: 162, y: 322 };
const NOTES = { x: 322, width: 174 };

export function GearDrawing(props: DrawingProps<Gear, GearFigures>): ReactNode {
  const { thumbnail, damage } = props;
  const design = asItStands(props.design, damage);
  const scale = clamp(1.05 * Math.cbrt(design.size / 6), 0.65, 1.15);
  const label = `Drawing of a Size ${design.size} Gear`;
  const machine = (
    <g transform={`translate(${GROUND.x} ${GROUND.y}) scale(${scale})`}>
      <Armament gear={design} damage={damage} station="back" />
      <Engine {...design} />
      <Legs {...design} />
      <Torso {...design} />
      <Head {...design} />
      <Armament gear={design} damage={damage} station="shoulder" />
      <Armament gear={design} damage={damage} station="chest" />
      <Armament gear={design} damage={damage} station="belt" />
      <Armament gear={design} damage={damage} station="hand" />
      <Arms {...design} />
    </g>
  );
  if (thumbnail) {
    return (
      <Drawing label={label} viewBox="22 6 280 322">
        {machine}
      </Drawing>
    );
  }

  const height = 246 * scale;
  const worn =
    design.armour < props.design.armour && `Armour ${design.armour} of ${props.design.armour}`;
  const hurt = damage?.modifier?.left ? `Damage ${figure(-damage.modifier.left)}` : '';
  const plight = isLost(damage, 'gear') ? 'Destroyed' : isLost(damage, 'upright') && 'Fallen';
  return (
    <Drawing label={`${label}, from the front, with its thresholds and speeds`}>
      <path className="thin" d={`M10 ${GROUND.y}H304M18 ${GROUND.y}v${-height}m-4 0h8`} />
      <DrawnPart field="size" title="Size">
        <Label className="note" x={10} y={GROUND.y - height - 6} text={`Size ${design.size}`} />
      </DrawnPart>
      {machine}
      <ThresholdScale armour={design.armour} />
      <SpeedBars {...design} />
      <Legend x={NOTES.x} y={202} letters={23} mostLines={7} lines={legendLines(design, damage)} />
      <Label className="hurt" x={NOTES.x} y={82} text={worn} />
      <Label className="hurt" x={10} y={GROUND.y + 15} text={hurt} />
      <Stamp x={GROUND.x} y={GROUND.y - 60} text={plight} />
    </Drawing>
  );
}

function ThresholdScale({ armour }: { armour: number }) {
  const step = NOTES.width / 3;
  return (
    <DrawnPart field="armour" title="Armour" transform={`translate(${NOTES.x} 26)`}>
      {Object.entries(thresholds(armour)).map(([name, from], index) => (
        <g key={name} transform={`translate(${index * step} 0)`}>
          <text className="note">{capitalised(name)}</text>
          <rect className="marked" y={6} width={step - 4} height={3 + 3 * index} />
          <text y={33}>{from}+</text>
        </g>
      ))}
    </DrawnPart>
  );
}

function SpeedBars(gear: Gear) {
  const perHex = NOTES.width / Math.max(12, gear.topSpeed.walker, gear.topSpeed.ground);
  return MODES.map((mode, index) => {
    const speeds = BANDS.map((band) => speedAt(gear, mode, band).hexes);
    const bars = speeds.toReversed().map((hexes) => hexes * perHex);
    return (
      <DrawnPart
        key={mode}
        field={`speed.${mode}`}
        title={`${MODE_NAMES[mode]} speed`}
        transform={`translate(${NOTES.x} ${108 + 42 * index})`}
      >
        <text>
          <tspan>{MODE_NAMES[mode]} </tspan>
          <tspan className="note">
            {gear.topSpeed[mode] ? `${speeds.join(' / ')} hexes` : 'none'}
          </tspan>
        </text>
        <path className="thin" d={`M0 16H${NOTES.width}`} />
        {bars.map((width, band) => (
          <rect key={band} className={band ? 'marked' : ''} y={7} width={width} height={9} />
        ))}
      </DrawnPart>
    );
  });
}

function legendLines({ weapons }: Gear, damage?: Damage) {
  return weapons.map((weapon) => {
    const row = weaponRow(weapon.part);
    const load = fullLoad(weapon);
    const left = damage?.[`weapons.${weapon.key}`]?.left ?? load;
    const rounds =
      load !== undefined && (left === load ? counted(load, 'round') : `${left} of ${load}`);
    return {
      field: `weapons.${weapon.key}`,
      title: row.name,
      name: multiple(weapon.count, clipped(row.code, 11)),
      note: joined(', ', [`×${row.multiplier}`, rounds]),
      lost: left === 0,
    };
  });
}
