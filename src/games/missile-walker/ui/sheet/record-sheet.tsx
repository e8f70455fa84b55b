import type { ReactNode } from 'react';
import { bracketed, capitalised, counted, figure, joined, listed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import type { SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetPage } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';
import { equipmentRow, sensorRows } from '../../rules/catalogue';
import type { MissileWalkerFigures } from '../../rules/derive';
import { ciwsText, crewLabel, dieText, hullName, packageLabel } from '../../rules/labels';
import type { MissileWalker } from '../../rules/schema';
import { DRONES_IN_CUBE, SCREENS, SKILLS, UNTRAINED } from '../../rules/terms';
import { totals } from '../../rules/totals';
import { damageText, lettersText, warheadsOf } from '../../rules/warheads';
import { MissileWalkerDrawing } from '../drawing/missile-walker-drawing';
import { PowerTable } from '../power-table';

type BoxRow = [label: string, count: number, round?: boolean];

function Boxes({ rows }: { rows: BoxRow[] }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-[3mm] gap-y-[1mm] py-[0.5mm]">
      {rows
        .filter(([, count]) => count > 0)
        .map(([label, count, round]) => (
          <div
            key={label}
            className="col-span-2 grid break-inside-avoid grid-cols-subgrid items-center"
          >
            <dt className="font-medium">{label}</dt>
            <dd>
              <TickBoxes count={count} round={round} />
            </dd>
          </div>
        ))}
    </dl>
  );
}

function Hull({ design }: { design: MissileWalker }) {
  const { hull, ciws, draws } = design;
  const layers = SCREENS.map((screen): BoxRow => {
    return [`${capitalised(screen)}, ${design[screen].draw} a layer`, design[screen].layers, true];
  });
  return (
    <SheetBlock title="Hull and defences">
      <p>
        {hullName(hull)}: Size {hull.size}, Pace {hull.pace}. Wound {hull.wounds + 1} wrecks it.
      </p>
      <Boxes rows={[['Wounds', hull.wounds], ...layers, ['Tilt', 10, true]]} />
      <p>
        {capitalised(ciwsText(ciws))}
        {ciws.count > 0 &&
          `: up to 3 rolls each, ${draws.ciws} power a roll. Last configured at d____`}
      </p>
    </SheetBlock>
  );
}

function Missiles({ design }: { design: MissileWalker }) {
  const { batteries, packages, customWarheads, draws } = design;
  const carried =
    packages.map(({ missiles }) => missiles).join('') +
    customWarheads.map(({ letter }) => letter).join('');
  return (
    <SheetBlock title="Missiles">
      <Boxes rows={batteries.map(({ tubes }, index) => [`Battery ${index + 1}`, tubes, true])} />
      {packages.length > 0 && (
        <DataTable
          label="Packages"
          head={['Package', 'Killing line, front first', 'Power']}
          figures={[2]}
          rows={packages.map((salvo) => [
            packageLabel(packages, salvo),
            lettersText(salvo.missiles),
            figure(salvo.missiles.length * draws.launch),
          ])}
        />
      )}
      <DataTable
        label="Warheads"
        head={['Warhead', 'On a hit']}
        rows={warheadsOf(design)
          .filter(({ letter, damage }) => damage ?? carried.includes(letter))
          .map((warhead) => [
            <span className="block min-w-[18mm]">
              {warhead.letter} {warhead.name}
            </span>,
            damageText(warhead) || (warhead.effect ?? 'The referee judges.'),
          ])}
      />
    </SheetBlock>
  );
}

function Systems({ design: { droneCubes, sensors, equipment } }: { design: MissileWalker }) {
  const drones = droneCubes * DRONES_IN_CUBE;
  const items = equipment.map(({ part, draw }) => {
    const details = [draw > 0 && `draws ${draw}`, typeof part !== 'string' && part.note];
    return bracketed(equipmentRow(part).name, [joined('; ', details)]);
  });
  if (droneCubes > 0) items.unshift(counted(droneCubes, 'drone cube'));
  return (
    <SheetBlock title="Systems">
      <p>
        <b>Sensors:</b> {listed(sensorRows(sensors).map(({ name }) => name)) || 'none'}
      </p>
      <p>
        <b>Equipment:</b> {listed(items) || 'none'}
      </p>
      <Boxes
        rows={[
          ['Ravens', drones],
          ['Wolves', drones],
        ]}
      />
    </SheetBlock>
  );
}

function Crew({ design: { crew } }: { design: MissileWalker }) {
  return (
    <SheetBlock title="Crew">
      <DataTable
        label="Crew"
        head={['Post', ...SKILLS.map(capitalised), 'Wild Card']}
        rows={crew.map((member) => [
          crewLabel(crew, member),
          ...SKILLS.map((skill) => (member[skill] === UNTRAINED ? '–' : dieText(member[skill]))),
          member.wildCard ? 'yes' : '–',
        ])}
      />
    </SheetBlock>
  );
}

export function RecordSheet({
  design,
  derived,
  link,
}: SheetProps<MissileWalker, MissileWalkerFigures>): ReactNode {
  const outputs = design.reactors.map(({ output }) => `+${figure(output)}`);
  return (
    <SheetPage
      name={design.name}
      subtitle="Savage Worlds missile walker. Hull, power and damage figures are suggested, or the designer’s own."
      totals={totals(design, derived).slice(0, 3)}
      drawing={<MissileWalkerDrawing design={design} derived={derived} />}
      link={link}
    >
      <SheetColumns>
        <div className="grid min-w-0 grid-cols-1 gap-[3mm]">
          <Hull design={design} />
          <SheetBlock title="Power">
            <p>
              Reactors: {outputs.join(', ') || 'none'}. A launch draws {figure(design.draws.launch)}{' '}
              a missile.
            </p>
            <Boxes rows={[['Capacitors', design.capacitors]]} />
            <PowerTable design={design} derived={derived} />
          </SheetBlock>
          <Systems design={design} />
        </div>
        <div className="grid min-w-0 grid-cols-1 gap-[3mm]">
          <Missiles design={design} />
          <Crew design={design} />
        </div>
      </SheetColumns>
      <SheetColumns>
        <SheetBlock title="A turn">
          <p>
            <b>1</b> The reactors charge the capacitors. <b>2</b> One cloak or shield layer goes up.{' '}
            <b>3</b> Slingers load, on Battle or Boating: a failure loads half, and a raise pushes
            the Tilt. <b>4</b> Three crew actions. <b>5</b> Move, at any point. An unlisted skill
            rolls d4−2.
          </p>
        </SheetBlock>
        <SheetBlock title="A salvo, the turn after its launch">
          <p>
            The CIWS kills one missile from the front for each success and raise. Guns rolls Battle
            for each that is left. Havoc shatters all cloak layers, or one shield layer and two with
            a raise. A standing shield layer stops damage.
          </p>
        </SheetBlock>
      </SheetColumns>
    </SheetPage>
  );
}
