import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { mph, pounds } from '@/core/format';
import { shownName } from '@/core/schema';
import { AddPart } from '@/ui/add-part';
import { Button } from '@/ui/button';
import { Callout } from '@/ui/callout';
import { Cited } from '@/ui/rule-link';
import { PartCard, Section } from '@/ui/section';
import { useLoaded } from '@/ui/loading';
import type { FormProps } from '@/ui/workshop';
import type { OversizedFigures } from '@/games/car-wars/kinds/oversized/derive';
import type { Oversized, Tower } from '@/games/car-wars/kinds/oversized/schema';
import { couplingText, rigText, USUAL_SEMI_TRAILER } from '@/games/car-wars/kinds/oversized/towing';

const loadTowers = () => import('@/games/car-wars/ui/towers');
const loadSaved = async () => (await loadTowers()).savedTowers();

/** Offers the present figures of a design in the garage that has the tower's name and has changed. */
function Changed({ tower, choose }: { tower: Tower; choose: (tower: Tower) => void }): ReactNode {
  const { value: saved = [] } = useLoaded(loadSaved);
  const namesakes = saved.map((each) => each.tower).filter(({ name }) => name === tower.name);
  const [latest] = namesakes;
  if (!latest || namesakes.some((each) => shallow(each, tower))) return null;
  return (
    <Callout tone="warning">
      <p>
        The garage’s {shownName(latest.name)} differs from the one that was chosen, whose figures
        are used here.
      </p>
      <Button onClick={() => choose(latest)}>Use its figures as they are now</Button>
    </Callout>
  );
}

export function TowingSection({
  design,
  derived,
  edit,
}: FormProps<Oversized, OversizedFigures>): ReactNode {
  const { rig, weight } = derived;
  const choose = (tower: Tower) => edit((draft) => (draft.tower = tower));
  return (
    <Section title="Towing" field="tower" summary={rig?.coupling && `Together ${rigText(rig)}`}>
      {rig ? (
        <PartCard
          title={shownName(rig.tower.name)}
          summary={`${pounds(rig.tower.weight)} when chosen`}
          onRemove={() => edit((draft) => delete draft.tower)}
        >
          {rig.coupling && (
            <p>
              Its {rig.limit} can tow {pounds(rig.most)}, and this weighs {pounds(weight)}. Together
              they make {mph(rig.topSpeed)} <Cited ruling="rig-speed">(suggested)</Cited>.
            </p>
          )}
          <Changed tower={rig.tower} choose={choose} />
        </PartCard>
      ) : (
        <p className="text-muted">
          It needs something with a {couplingText(design)}. Choose one to see the weight and speed
          of both.
          {derived.body.fitWithin !== undefined && (
            <Cited ruling="untowed">{` Until then, Fit armour keeps it to ${pounds(USUAL_SEMI_TRAILER)} and its cargo (suggested).`}</Cited>
          )}
        </p>
      )}
      <AddPart
        title="Choose what tows it"
        choices={async () => (await loadTowers()).towerChoices(design, weight, choose)}
      />
    </Section>
  );
}
