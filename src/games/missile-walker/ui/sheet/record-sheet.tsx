import type { ComponentProps, ReactNode } from 'react';
import { bracketed, capitalised, counted, figure, joined, listed } from '@/core/format';
import { DataTable } from '@/ui/data-table';
import { isLost } from '@/ui/drawing';
import type { SheetProps } from '@/ui/sheet/kit';
import { SheetBlock, SheetColumns, SheetNote, SheetPage, SheetTable } from '@/ui/sheet/sheet-page';
import { TickBoxes } from '@/ui/sheet/tick-boxes';
import { equipmentRow, sensorRows } from '../../rules/catalogue';
import { derive, flockSize, launchDraw, type MissileWalkerFigures } from '../../rules/derive';
import { ciwsText, crewLabel, dieText, hullName, packageLabel } from '../../rules/labels';
import type { MissileWalker, Package } from '../../rules/schema';
import { asItStands, emptyIn, LAYERED_HAVOC, salvosIn } from '../../rules/standing';
import { CONDITIONS, FLOCKS, SCREENS, SKILLS, UNTRAINED, type SkillDie } from '../../rules/terms';
import { totals } from '../../rules/totals';
import { damageText, lettersText, warheadsOf } from '../../rules/warheads';
import { MissileWalkerDrawing } from '../drawing/missile-walker-drawing';
import { PowerTable } from '../power-table';

type Props = SheetProps<MissileWalker, MissileWalkerFigures>;

function Boxes({ rows }: { rows: (ComponentProps<typeof TickBoxes> & { label: string })[] }) {
  const drawn = rows.filter(({ full }) => full > 0);
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-[3mm] gap-y-[0.5mm] py-[0.5mm]">
      {drawn.map(({ label, ...boxes }) => (
        <div
          key={label}
          className="col-span-2 grid break-inside-avoid grid-cols-subgrid items-center"
        >
          <dt className="font-medium">{label}</dt>
          <dd>
            <TickBoxes {...boxes} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function HullBlock({ design, damage }: Props) {
  const { hull, ciws, draws } = design;
  const working = asItStands(design, damage).ciws;
  const tilt = damage?.tilt?.left ?? 0;
  const die = damage?.ciwsDie ? dieText(damage.ciwsDie.left as SkillDie) : 'd____';
  const wounds = damage?.hull ? damage.hull.full - damage.hull.left : 0;
  const layers = SCREENS.map((screen) => ({
    id: screen,
    label: `${capitalised(screen)}, ${design[screen].draw} a layer`,
    full: design[screen].layers,
    round: true,
  }));
  return (
    <SheetBlock title="Hull and defences">
      <p>
        {hullName(hull)}: Size {hull.size}, Pace {hull.pace}. Wound {hull.wounds + 1} wrecks it.
      </p>
      <Boxes
        rows={[
          { label: 'Wounds', full: hull.wounds, marked: wounds },
          ...layers,
          { label: 'CIWS mounts', id: 'ciws', full: ciws.count },
          { label: 'Tilt held', full: Math.max(10, tilt), marked: tilt, round: true },
        ]}
      />
      <p>
        {capitalised(ciwsText(working))}
        {working.count > 0 &&
          `: up to 3 rolls each, ${draws.ciws} power a roll. Last set at\u00a0${die}`}
      </p>
    </SheetBlock>
  );
}

function Missiles({ design, damage }: Props) {
  const { batteries, packages, customWarheads } = design;
  const [spunUp, flying] = [salvosIn('tubes', damage), salvosIn('air', damage)];
  const lines = (salvos: Package[]) =>
    salvos.map(({ missiles }) => lettersText(missiles)).join('; ') || 'nothing';
  const carried =
    [...packages, ...spunUp, ...flying].map(({ missiles }) => missiles).join('') +
    customWarheads.map(({ letter }) => letter).join('');
  return (
    <SheetBlock title="Missiles">
      <Boxes
        rows={batteries.map(({ tubes }, index) => ({
          label: `Battery ${index + 1}`,
          full: tubes,
          marked: emptyIn(batteries, index, damage),
          round: true,
        }))}
      />
      {damage && (
        <p>
          Empty tubes are filled in. <b>Spun up:</b> {lines(spunUp)}. <b>In the air:</b>{' '}
          {lines(flying)}.
        </p>
      )}
      {packages.length > 0 && (
        <DataTable
          label="Packages"
          head={['Package', 'Killing line, front first', 'Power']}
          figures={[2]}
          rows={packages.map((salvo) => [
            packageLabel(packages, salvo),
            lettersText(salvo.missiles),
            figure(launchDraw(design, salvo)),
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

function Systems({ design }: Props) {
  const { droneCubes, sensors, equipment } = design;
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
      <Boxes rows={FLOCKS.map((id) => ({ id, label: capitalised(id), full: flockSize(design) }))} />
    </SheetBlock>
  );
}

export function RecordSheet(props: Props): ReactNode {
  const { design, derived, damage, variants } = props;
  const outputs = design.reactors.map(({ key, output }) =>
    bracketed(`+${figure(output)}`, [isLost(damage, `reactor.${key}`) && 'off']),
  );
  const criticalHits = damage?.criticalHits?.left ?? 0;
  const now = asItStands(design, damage);
  const figures = damage ? derive(now) : derived;
  const shattered = variants?.includes(LAYERED_HAVOC)
    ? 'one cloak or shield layer,'
    : 'all cloak layers, or one shield layer';
  return (
    <SheetPage
      {...props}
      subtitle="Savage Worlds missile walker"
      totals={totals(now, figures).slice(0, 3)}
      drawing={<MissileWalkerDrawing {...props} />}
      conditions={[
        isLost(damage, 'hull') && 'Wrecked',
        criticalHits > 0 && counted(criticalHits, 'Critical Hit'),
        ...CONDITIONS.map((id) => Boolean(damage?.[id]?.left) && capitalised(id)),
      ]}
    >
      <SheetColumns>
        <HullBlock {...props} />
        <SheetBlock title="Power">
          <p>
            Reactors: {outputs.join(', ') || 'none'}. A launch draws {figure(design.draws.launch)} a
            missile.
          </p>
          <Boxes rows={[{ label: 'Capacitors', id: 'capacitors', full: design.capacitors }]} />
          <PowerTable design={now} derived={figures} />
        </SheetBlock>
        <Systems {...props} />
        <SheetTable
          title="Crew"
          head={['Post', ...SKILLS.map(capitalised), 'Wild Card']}
          rows={design.crew.map((member) => [
            crewLabel(design.crew, member),
            ...SKILLS.map((skill) => (member[skill] === UNTRAINED ? '–' : dieText(member[skill]))),
            member.wildCard ? 'yes' : '–',
          ])}
        />
        <Missiles {...props} />
      </SheetColumns>
      <SheetColumns>
        <SheetBlock title="A turn">
          <p className="text-[7.5pt]">
            <b>1</b> The reactors charge the capacitors. <b>2</b> One cloak or shield layer goes up.{' '}
            <b>3</b> Slingers load, on Battle or Boating: a failure loads half, and a raise pushes
            the Tilt. <b>4</b> Three crew actions. <b>5</b> Move, at any point. An unlisted skill
            rolls d4−2.
          </p>
        </SheetBlock>
        <SheetBlock title="A salvo, the turn after its launch">
          <p className="text-[7.5pt]">
            The CIWS kills one missile from the front for each success and raise. Guns rolls Battle
            for each that is left. Havoc shatters {shattered} and two with a raise. A standing
            shield layer stops damage.
          </p>
        </SheetBlock>
      </SheetColumns>
      <SheetNote>Hull, power and damage figures are suggested, or the designer’s own.</SheetNote>
    </SheetPage>
  );
}
