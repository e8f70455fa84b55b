import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { capitalised, figure, joined, listed } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { groupBy } from '@/core/parts';
import { shownName } from '@/core/schema';
import { DataTable } from '@/ui/data-table';
import { isLost } from '@/ui/drawing';
import type { SheetKit, SheetProps } from '@/ui/sheet/kit';
import { QrCode } from '@/ui/sheet/qr-code';
import { SheetBlock, SheetPage, SheetTable } from '@/ui/sheet/sheet-page';
import { DamageContext, inRows, TickBoxes } from '@/ui/sheet/tick-boxes';
import { bought, type Carried, type WarbotFigures } from '../../rules/derive';
import {
  addOnName,
  attacksText,
  distanceText,
  locationTitle,
  lossText,
  placeText,
  pointsText,
  powerText,
} from '../../rules/labels';
import type { Warband, Warbot } from '../../rules/schema';
import { totals } from '../../rules/totals';
import type { WarbandFigures } from '../../rules/warband';
import { WarbotDrawing } from '../drawing/warbot-drawing';

/** Copies stand side by side, as many as the page's width takes. */
const COPIES_ACROSS = 5;

interface BotCardProps extends Omit<SheetProps<Warbot, WarbotFigures>, 'link'> {
  /** What it is, or whose: "Splinter warbot". */
  heading: string;
  /** What each copy has suffered, in a fight. */
  copies: readonly (Damage | undefined)[];
  link?: string;
}

function numbered(copies: BotCardProps['copies']) {
  return copies.map((damage, index) => ({ damage, number: index + 1 }));
}

function Wounds({ derived, copies }: BotCardProps) {
  return inRows(numbered(copies), COPIES_ACROSS).map((abreast, band) => (
    <DataTable
      key={band}
      label={band === 0 ? 'Wounds' : `Wounds from copy ${abreast[0]?.number}`}
      head={[
        'Location',
        ...abreast.map(({ number }) => (copies.length > 1 ? `No. ${number}` : 'Wounds')),
        'When all are lost',
      ]}
      rows={derived.locations.map((location) => [
        locationTitle(location.id),
        ...abreast.map(({ damage }) => (
          <DamageContext value={damage}>
            <TickBoxes id={`wounds.${location.id}`} full={location.wounds} />
          </DamageContext>
        )),
        lossText(derived, location),
      ])}
    />
  ));
}

/** One drawing cannot stand for several copies, so each that has lost a part gets its own. */
function Losses({ design, derived, copies }: BotCardProps) {
  const maimed = numbered(copies).filter(({ damage = {} }) =>
    Object.keys(damage).some((id) => isLost(damage, id)),
  );
  if (copies.length === 1 || maimed.length === 0) return null;
  return (
    <SheetBlock title="Losses, in dashes">
      <div className="flex flex-wrap gap-[2mm]">
        {maimed.map(({ damage, number }) => (
          <figure key={number} className="break-inside-avoid text-center">
            <div className="h-[37mm] w-[40mm]">
              <WarbotDrawing design={design} derived={derived} damage={damage} thumbnail />
            </div>
            <figcaption>No. {number}</figcaption>
          </figure>
        ))}
      </div>
    </SheetBlock>
  );
}

function weaponCells(weapon: Carried, { copies }: BotCardProps): ReactNode[] {
  const { key, row } = weapon;
  const losers = numbered(copies).flatMap(({ damage, number }) =>
    isLost(damage, `weapons.${key}`) ? `${number}` : [],
  );
  const lost = copies.length > 1 ? `lost by no. ${listed(losers)}` : 'lost';
  return [
    <>
      {row.name} {losers.length > 0 && <b>({lost})</b>}
    </>,
    placeText(weapon),
    capitalised(distanceText(row)),
    powerText(weapon),
    attacksText(row),
    row.keywords,
    figure(row.cost),
  ];
}

function BotCard(props: BotCardProps): ReactNode {
  const { design, derived, heading, copies, link } = props;
  const { chassis, weapons, addOns } = derived;
  const subtitle = `${heading} · ${chassis.name} (chassis: ${pointsText(chassis.cost)})`;
  const aiming = joined(' ', [
    'A shooter may aim at any part that is more than half in sight. The head then needs 5+, and the vitals (the body) a 6.',
    bought(design, 'om-nom') > 0 && 'Draw in a box for each wound that Om nom gains.',
  ]);
  return (
    <SheetPage card {...props} subtitle={subtitle}>
      <div className="flex gap-[4mm]">
        <div className="h-[42mm] w-[40mm] shrink-0 self-center">
          <WarbotDrawing
            {...props}
            damage={copies.length === 1 ? copies[0] : undefined}
            thumbnail
          />
        </div>
        <div className="min-w-0 grow">
          <dl className="mb-[1.5mm] flex justify-between gap-[2mm]">
            {totals(design, derived).map(({ label, text }) => (
              <div key={label} className="flex items-baseline gap-[1mm]">
                <dt className="text-[7pt] uppercase">{label}</dt>
                <dd className="text-[11pt] font-bold">{text}</dd>
              </div>
            ))}
          </dl>
          <SheetBlock title="Wounds" note={aiming}>
            <Wounds {...props} />
          </SheetBlock>
        </div>
        {link && <QrCode link={link} />}
      </div>
      <Losses {...props} />
      {weapons.length > 0 && (
        <SheetTable
          title="Weapons"
          head={['Weapon', 'Mounted on', 'Reach or range', 'Power', 'Attacks', 'Type', 'Cost']}
          figures={[6]}
          rows={weapons.map((weapon) => weaponCells(weapon, props))}
        />
      )}
      {addOns.length > 0 && (
        <SheetTable
          title="Add-ons"
          head={['Add-on', 'Effect', 'Cost']}
          figures={[2]}
          rows={addOns.map(({ row, location, count }) => [
            `${addOnName({ row, location })}${count > 1 ? ` × ${count}` : ''}`,
            row.raises ? `Counted in ${row.raises} above.` : row.effect,
            figure(count * row.cost),
          ])}
        />
      )}
    </SheetPage>
  );
}

export const warbotSheet: SheetKit<Warbot, WarbotFigures> = {
  Sheet: (props) => <BotCard {...props} heading="Splinter warbot" copies={[props.damage]} />,
};

/** A warband's damage bot by bot, with the ids that each would have alone. */
function byPlace({ size }: WarbandFigures, damage?: Damage): (Damage | undefined)[] {
  const gauges = groupBy(Object.entries(damage ?? {}), ([id]) => parseInt(id));
  return range(0, size - 1).map((place) => {
    const own = gauges
      .get(place)
      ?.map(([id, gauge]) => [id.replace(`${place}.`, ''), gauge] as const);
    return own && Object.fromEntries(own);
  });
}

function WarbandSheet(props: SheetProps<Warband, WarbandFigures>): ReactNode {
  const { design, derived, link, damage } = props;
  const { limit } = design;
  const { ledger, points } = derived;
  const total = joined(' of ', [limit ? figure(points) : '', pointsText(limit ?? points)]);
  const roster = ledger.map(({ name, detail, count = 1, amounts: { points: cost = 0 } }) => {
    return [name, detail, count, figure(cost / count), figure(cost)];
  });
  const copies = byPlace(derived, damage);
  return (
    <>
      <SheetPage card design={design} subtitle="Splinter warband">
        <div className="grid grid-cols-[1fr_auto] gap-[6mm]">
          <SheetBlock title={`Roster: ${total}`}>
            <DataTable
              label="Roster"
              head={['Unit', 'Chassis', 'Number', 'Each', 'Cost']}
              figures={[2, 3, 4]}
              rows={roster}
            />
          </SheetBlock>
          <QrCode link={link} />
        </div>
      </SheetPage>
      {derived.members.map(({ key, count, bot, figures }, index) => {
        const first = sumBy(derived.members.slice(0, index), (member) => member.count);
        return (
          <BotCard
            key={key}
            design={bot}
            derived={figures}
            heading={`${count} in ${shownName(design.name)}`}
            copies={copies.slice(first, first + count)}
            damage={damage}
          />
        );
      })}
    </>
  );
}

export const warbandSheet: SheetKit<Warband, WarbandFigures> = { Sheet: WarbandSheet };
