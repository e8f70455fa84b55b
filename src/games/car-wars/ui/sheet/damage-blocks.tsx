import type { ReactNode } from 'react';
import { capitalised } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { SheetBlock, SheetNote } from '@/ui/sheet/sheet-page';
import { Gauge } from '@/ui/sheet/tick-boxes';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { pointsText } from '@/games/car-wars/design/labels';
import { layersWorn, layerType } from '@/games/car-wars/design/ledger/armour';
import { armourAt, coversOf, nameIn, type Plate } from '@/games/car-wars/fight/anatomy/components';
import type { Anatomy } from '@/games/car-wars/fight/combat';

function Boxes({ plate: { id, full, metal } }: { plate: Plate }) {
  return <Gauge id={id} full={full} round={metal} />;
}

export function ArmourBlock({ figures }: { figures: HullFigures }): ReactNode {
  const { armour } = figures.hull;
  const types = layersWorn(armour).map(
    (layer) =>
      `${layerType(armour, layer).name.toLowerCase()} (${layer === 'metal' ? 'circles' : 'squares'})`,
  );
  const title = nameIn(figures, figures.body.slopePct ? 'Armour, sloped' : 'Armour');
  return (
    <SheetBlock title={title}>
      <DataTable
        label={title}
        head={[
          'Location',
          'Points',
          <span key="types" className="block w-[155mm]">
            {capitalised(types.join(' over ') || 'none')}
          </span>,
        ]}
        figures={[1]}
        rows={figures.body.locations.map((location) => [
          <span key="name" className="whitespace-nowrap">
            {location.name}
          </span>,
          pointsText(armour, location.id),
          <span
            key="boxes"
            className="flex flex-wrap items-center gap-x-[1.5mm] gap-y-[0.4mm] pt-px"
          >
            {armourAt(figures, location).map((plate) => (
              <Boxes key={plate.id} plate={plate} />
            ))}
          </span>,
        ])}
      />
    </SheetBlock>
  );
}

function Tracks({ label, tracks }: { label: string; tracks: readonly Plate[] }) {
  return (
    <DataTable
      label={label}
      head={['Part', 'DP', tracks.some(({ metal }) => metal) ? 'Circles work as metal' : 'Damage']}
      figures={[1]}
      rows={tracks.map((track) => [track.name, track.full, <Boxes key="boxes" plate={track} />])}
    />
  );
}

export function PartsBlock({ anatomy, note }: { anatomy: Anatomy; note?: string }): ReactNode {
  const { components, hulls } = anatomy;
  const [hull] = hulls;
  const tracks = [...components.filter(({ kind }) => kind !== 'weapon'), ...coversOf(components)];
  return (
    <SheetBlock title="Parts and crew">
      <Tracks label="Parts and crew" tracks={tracks} />
      <SheetNote>
        {note ?? `Inside, front to back: ${hull.inside.map(({ name }) => name).join(', ')}.`}
      </SheetNote>
    </SheetBlock>
  );
}

export function FeetBlock({ anatomy, note }: { anatomy: Anatomy; note: string }): ReactNode {
  const { feet, feetName, guards } = anatomy;
  // DP that work as metal are among a foot's own covers.
  const tracks = feet.map((foot) => ({
    ...foot,
    metal: foot.covers.some(({ id }) => id === foot.id),
  }));
  return (
    <SheetBlock title={feetName}>
      <Tracks label={feetName} tracks={[...tracks, ...guards]} />
      <SheetNote>{note}</SheetNote>
    </SheetBlock>
  );
}
