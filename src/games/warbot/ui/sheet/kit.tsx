import type { ReactNode } from 'react';
import type { Damage } from '@/core/fight/fight';
import { capitalised, figure, joined, listed } from '@/core/format';
import { range, sumBy } from '@/core/numbers';
import { shownName } from '@/core/schema';
import { DataTable } from '@/ui/data-table';
import { isLost, type SheetKit, type SheetProps } from '@/ui/sheet/kit';
import { QrCode } from '@/ui/sheet/qr-code';
import { SheetBlock, SheetNote, SheetPage } from '@/ui/sheet/sheet-page';
import { Gauge } from '@/ui/sheet/tick-boxes';
import { bought, type Carried, type WarbotFigures } from '../../rules/derive';
import {
  addOnName,
  attacksText,
  distanceText,
  locationTitle,
  lossText,
  placeText,
  pointsText,
  printedPower,
} from '../../rules/labels';
import type { Warband, Warbot } from '../../rules/schema';
import { totals } from '../../rules/totals';
import type { WarbandFigures } from '../../rules/warband';
import { WarbotDrawing } from '../drawing/warbot-drawing';

/** Copies stand side by side, as many as the page's width takes. */
const COPIES_ACROSS = 5;

function Wounds({ figures, prefixes }: { figures: WarbotFigures; prefixes: readonly string[] }) {
  const copies = prefixes.length;
  return range(0, Math.ceil(copies / COPIES_ACROSS) - 1).map((band) => {
    const numbers = range(band * COPIES_ACROSS + 1, Math.min(copies, (band + 1) * COPIES_ACROSS));
    return (
      <DataTable
        key={band}
        label={band === 0 ? 'Wounds' : `Wounds from copy ${numbers[0]}`}
        head={[
          'Location',
          ...numbers.map((number) => (copies > 1 ? `No. ${number}` : 'Wounds')),
          'When all are lost',
        ]}
        rows={figures.locations.map((location) => [
          locationTitle(location.id),
          ...numbers.map((number) => (
            <Gauge
              key={number}
              id={`${prefixes[number - 1]}wounds.${location.id}`}
              full={location.wounds}
            />
          )),
          lossText(figures, location),
        ])}
      />
    );
  });
}

/** "lost", or "lost by no. 1 and 3". */
function lostText({ key }: Carried, prefixes: readonly string[], damage?: Damage): string {
  const losers = prefixes.flatMap((prefix, index) =>
    isLost(damage, `${prefix}weapons.${key}`) ? `${index + 1}` : [],
  );
  if (losers.length === 0) return '';
  return prefixes.length > 1 ? `lost by no. ${listed(losers)}` : 'lost';
}

function weaponCells(weapon: Carried, lost: string): ReactNode[] {
  const { row, power } = weapon;
  return [
    <>
      {row.name} {lost && <b>({lost})</b>}
    </>,
    placeText(weapon),
    capitalised(distanceText(row)),
    row.kind === 'close' ? `${power} (${printedPower(row)})` : power,
    attacksText(row),
    row.keywords,
    figure(row.cost),
  ];
}

interface BotCardProps {
  bot: Warbot;
  figures: WarbotFigures;
  /** What it is, or whose: "Splinter warbot". */
  heading: string;
  /** For each copy, what the ids of its damage start with. */
  prefixes?: readonly string[];
  link?: string;
  damage?: Damage;
}

function BotCard(props: BotCardProps): ReactNode {
  const { bot, figures, heading, prefixes = [''], link, damage } = props;
  const { chassis, weapons, addOns } = figures;
  return (
    <SheetPage
      card
      named={bot}
      subtitle={`${heading} · ${chassis.name} (chassis: ${pointsText(chassis.cost)})`}
      damage={damage}
    >
      <div className="flex gap-[4mm]">
        <div className="h-[42mm] w-[40mm] shrink-0 self-center">
          <WarbotDrawing design={bot} derived={figures} thumbnail damage={damage} />
        </div>
        <div className="min-w-0 grow">
          <dl className="mb-[1.5mm] flex justify-between gap-[2mm]">
            {totals(bot, figures).map(({ label, text }) => (
              <div key={label} className="flex items-baseline gap-[1mm]">
                <dt className="text-[7pt] uppercase">{label}</dt>
                <dd className="text-[11pt] font-bold">{text}</dd>
              </div>
            ))}
          </dl>
          <SheetBlock title="Wounds">
            <Wounds figures={figures} prefixes={prefixes} />
            <SheetNote>
              A shooter may aim at any part that is more than half in sight. The head then needs 5+,
              and the vitals (the body) a 6.
              {bought(bot, 'om-nom') > 0 && ' Draw in a box for each wound that Om nom gains.'}
            </SheetNote>
          </SheetBlock>
        </div>
        {link && <QrCode link={link} />}
      </div>
      {weapons.length > 0 && (
        <SheetBlock title="Weapons">
          <DataTable
            label="Weapons"
            head={['Weapon', 'Mounted on', 'Reach or range', 'Power', 'Attacks', 'Type', 'Cost']}
            figures={[6]}
            rows={weapons.map((weapon) => weaponCells(weapon, lostText(weapon, prefixes, damage)))}
          />
        </SheetBlock>
      )}
      {addOns.length > 0 && (
        <SheetBlock title="Add-ons">
          <DataTable
            label="Add-ons"
            head={['Add-on', 'Effect', 'Cost']}
            figures={[2]}
            rows={addOns.map(({ row, location, count }) => [
              `${addOnName({ row, location })}${count > 1 ? ` × ${count}` : ''}`,
              row.raises ? `Counted in ${row.raises} above.` : row.effect,
              figure(count * row.cost),
            ])}
          />
        </SheetBlock>
      )}
    </SheetPage>
  );
}

export const warbotSheet: SheetKit<Warbot, WarbotFigures> = {
  Sheet: ({ design, derived, link, damage }) => (
    <BotCard bot={design} figures={derived} heading="Splinter warbot" link={link} damage={damage} />
  ),
};

type WarbandProps = SheetProps<Warband, WarbandFigures>;

function Roster({ design: { limit }, derived: { ledger, points } }: WarbandProps) {
  const total = joined(' of ', [limit ? figure(points) : '', pointsText(limit ?? points)]);
  return (
    <SheetBlock title={`Roster: ${total}`}>
      <DataTable
        label="Roster"
        head={['Unit', 'Chassis', 'Number', 'Each', 'Cost']}
        figures={[2, 3, 4]}
        rows={ledger.map(({ name: unit, detail, count = 1, amounts: { points: cost = 0 } }) => [
          unit,
          detail,
          count,
          figure(cost / count),
          figure(cost),
        ])}
      />
    </SheetBlock>
  );
}

function WarbandSheet(props: WarbandProps): ReactNode {
  const { design, derived, link, damage } = props;
  return (
    <>
      <SheetPage card named={design} subtitle="Splinter warband">
        <div className="grid grid-cols-[1fr_auto] gap-[6mm]">
          <Roster {...props} />
          <QrCode link={link} />
        </div>
      </SheetPage>
      {derived.members.map(({ key, count, bot, figures }, index) => {
        const first = sumBy(derived.members.slice(0, index), (member) => member.count);
        return (
          <BotCard
            key={key}
            bot={bot}
            figures={figures}
            heading={`${count} in ${shownName(design.name)}`}
            prefixes={range(first, first + count - 1).map((place) => `${place}.`)}
            damage={damage}
          />
        );
      })}
    </>
  );
}

export const warbandSheet: SheetKit<Warband, WarbandFigures> = { Sheet: WarbandSheet };
