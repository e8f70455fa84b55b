import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { figure } from '@/core/format';
import type { Pose } from '@/core/geometry/pose';
import type { Box } from '@/core/geometry/shapes';
import { toHundredths } from '@/core/numbers';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { Disclosure } from '@/ui/section';
import { ARENAS } from '@/games/car-wars/fight/map/arenas';
import { mapOf } from '@/games/car-wars/fight/map/board';
import { COUNTER_KINDS, counterName } from '@/games/car-wars/fight/map/counters';
import { mapLimits, WALL_KINDS, type FightMap, type Wall } from '@/games/car-wars/fight/map/schema';
import { wallName } from '@/games/car-wars/fight/map/walls';
import { namedOptions, type TableProps, type UnitProps } from '../play/props';
import { RamSection } from '../play/ram-section';
import { usePointing } from './pointing';

export function MapSwitch({ fight, moves }: TableProps): ReactNode {
  return (
    <label className="relative flex min-h-target cursor-pointer items-center gap-1.5 whitespace-nowrap max-xl:pl-1 xl:gap-2">
      <input
        type="checkbox"
        aria-label="Use a map"
        className="size-4 accent-accent"
        checked={fight.shared.map !== undefined}
        onChange={({ target }) => (target.checked ? moves.startMap({}) : moves.leaveMap())}
      />
      <span className="max-sm:hidden">Use a map</span>
      <span className="sm:hidden">Map</span>
    </label>
  );
}

const { coordinate, heading, size, height, dp } = mapLimits;

/** Each figure's limits, and its labels for a machine and for anything else. */
const FIGURES = {
  x: [coordinate, 'East in inches', 'Its east'],
  y: [coordinate, 'North in inches', 'Its north'],
  h: [heading, 'Heading', 'Its angle'],
  length: [size, '', 'Its length'],
  width: [size, '', 'Its width'],
  height: [height, '', 'Its height'],
  dp: [dp, '', 'DP to breach'],
} as const;

/** A field for each of the figures that it has. */
function Figures({ of, onChange }: { of: Pose; onChange: (changes: Partial<Pose>) => void }) {
  return (
    <div className="grid grid-cols-3 items-end gap-2">
      {Object.entries(FIGURES).map(([key, [schema, ofMachine, ofThing]]) => {
        const value = of[key as keyof Pose];
        return (
          typeof value === 'number' && (
            <NumberField
              key={key}
              label={'kind' in of ? ofThing : ofMachine}
              value={toHundredths(value)}
              schema={schema}
              onChange={(to) => onChange({ [key]: to })}
            />
          )
        );
      })}
    </div>
  );
}

/** The move that changes the wall or the counter with an id. */
export function setterOf(
  { moves, fight }: Omit<TableProps, 'combat'>,
  id: string,
): (to: Partial<Pose>) => void {
  const set = fight.shared.map?.walls[id] ? moves.setWall : moves.setCounter;
  return (changes) => set({ id, ...changes });
}

export function thingOn({ walls, counters }: FightMap, id: string = ''): Box | undefined {
  return walls[id] ?? counters[id];
}

const KINDS = [...namedOptions(WALL_KINDS), ...rowOptions(COUNTER_KINDS)];

function Things(props: UnitProps): ReactNode {
  const { combat, moves } = props;
  const map = mapOf(combat);
  const picked = usePointing((pointing) => pointing.picked);
  const [kind, setKind] = useState<string>('wall');
  const thing = thingOn(map, picked);
  const option = (id: string, name: string, { x, y }: Pose) => ({
    value: id,
    label: `${name} at ${figure(toHundredths(x))}, ${figure(toHundredths(y))}`,
  });
  const add = () => {
    if (kind in WALL_KINDS) moves.setWall({ kind: kind as Wall['kind'] });
    else moves.setCounter({ kind });
    usePointing.setState({ picked: String(map.laid + 1) });
  };
  return (
    <>
      <div className="flex items-end gap-2">
        <SelectField
          label="Something new"
          className="grow"
          value={kind}
          options={KINDS}
          onChange={setKind}
        />
        <Button icon={Plus} className="shrink-0" onClick={add}>
          Add it
        </Button>
      </div>
      <div className="flex items-end gap-2">
        <SelectField
          label="Picked"
          className="grow"
          value={thing && picked}
          options={[
            { value: undefined, label: 'Tap or drag anything' },
            ...Object.entries(map.walls).map(([id, wall]) => option(id, wallName(wall), wall)),
            ...Object.entries(map.counters).map(([id, it]) => option(id, counterName(it), it)),
          ]}
          onChange={(id) => usePointing.setState({ picked: id })}
        />
        <Button
          icon={Trash2}
          className="shrink-0"
          disabled={!thing}
          onClick={() => picked && moves.removeFromMap({ id: picked })}
        >
          Remove it
        </Button>
      </div>
      {thing && picked && <Figures key={picked} of={thing} onChange={setterOf(props, picked)} />}
    </>
  );
}

/** The referee's: where a machine stands, and what stands round it. */
export function ArenaSection(props: UnitProps): ReactNode {
  const { combat, unit, moves } = props;
  const { arena, gates } = mapOf(combat);
  const editing = usePointing((pointing) => pointing.editing);
  const { pose } = unit.state;
  const place = (at: Pose) => moves.place({ machine: unit.id, ...at });
  // Walls must not be left loose where nothing says so.
  useEffect(() => () => usePointing.setState({ editing: false }), []);
  return (
    <>
      <SelectField
        label="Layout"
        hint={ARENAS.find(({ id }) => id === arena)?.text}
        value={arena}
        options={rowOptions(ARENAS)}
        onChange={(chosen) => moves.startMap({ arena: chosen })}
      />
      {pose ? (
        <Figures of={pose} onChange={(changes) => place({ ...pose, ...changes })} />
      ) : (
        <Button onClick={() => place(gates[0] as Pose)}>Put it at the first gate</Button>
      )}
      <div>
        <CheckField
          label="Change walls and counters"
          checked={editing}
          onChange={(on) => usePointing.setState({ editing: on })}
        />
        <div className="grid grid-cols-1 gap-2 empty:hidden">
          {editing && <Things {...props} />}
        </div>
        <Disclosure lazy label="A collision by hand">
          <RamSection {...props} />
        </Disclosure>
      </div>
    </>
  );
}
