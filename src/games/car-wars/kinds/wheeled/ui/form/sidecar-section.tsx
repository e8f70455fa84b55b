import type { ReactNode } from 'react';
import { counted, joined, pounds } from '@/core/format';
import { CheckField } from '@/ui/fields/check-field';
import { rowOptions, SelectField } from '@/ui/fields/select-field';
import { Disclosure, Section } from '@/ui/section';
import { ticked, within, type Edit } from '@/ui/workshop';
import type { HullFigures } from '@/games/car-wars/design/derive';
import { bodyText, offeredBodies } from '@/games/car-wars/kinds/road/ui/form/body-fields';
import {
  WheelArmourFields,
  wheelArmourText,
} from '@/games/car-wars/kinds/road/ui/form/wheels-section';
import { sidecarWheelset } from '@/games/car-wars/kinds/wheeled/body';
import { BODIES, bodyRow } from '@/games/car-wars/kinds/wheeled/catalogue';
import { setSidecar, setSidecarSide } from '@/games/car-wars/kinds/wheeled/edits';
import type { Sidecar, Wheeled } from '@/games/car-wars/kinds/wheeled/schema';
import { saying } from '@/games/car-wars/ui/form/saying';
import { SuspensionField } from './body-section';

const OPTIONS = [
  { value: undefined, label: 'None' },
  ...rowOptions(offeredBodies(BODIES.filter(({ kind }) => kind === 'sidecar'))),
];

interface Props {
  sidecar?: Sidecar;
  figures?: HullFigures;
  edit: Edit<Wheeled>;
}

export function SidecarSection({ sidecar, figures, edit }: Props): ReactNode {
  const editSidecar = within(edit, (draft) => draft.sidecar);
  return (
    <Section
      title="Sidecar"
      field="sidecar"
      summary={
        figures &&
        `${figures.spaces} of ${counted(figures.body.spaces, 'space')} · ${pounds(figures.weight)} of ${pounds(figures.body.load)}`
      }
    >
      <div className="fields">
        <SelectField
          label="Sidecar"
          field="sidecar.body"
          className="col-span-2"
          hint={sidecar ? bodyText(bodyRow(sidecar.body)) : 'A medium or heavy cycle can pull one.'}
          value={sidecar?.body}
          options={OPTIONS}
          onChange={(id) => edit(saying((draft) => setSidecar(draft, id)))}
        />
        {sidecar && (
          <SuspensionField
            label="Sidecar suspension"
            field="sidecar.suspension"
            body={sidecar.body}
            suspension={sidecar.suspension}
            edit={editSidecar}
          />
        )}
      </div>
      {sidecar && (
        <Disclosure
          label="Wheel, side and link"
          summary={joined(', ', [
            wheelArmourText([sidecarWheelset(sidecar)]),
            sidecar.onLeft && 'on the left',
            sidecar.linked && 'linked',
          ])}
        >
          <div data-field="sidecar.wheel" className="grid gap-3">
            <WheelArmourFields
              wheelset={sidecarWheelset(sidecar)}
              edit={within(editSidecar, (draft) => draft.wheel)}
            />
          </div>
          <CheckField
            label="On the left of the cycle"
            checked={!!sidecar.onLeft}
            onChange={(on) => editSidecar((draft) => setSidecarSide(draft, on))}
          />
          <CheckField
            label="Linked to the cycle"
            hint="fires the pair’s dropped weapons together"
            {...ticked(sidecar, 'linked', editSidecar)}
          />
        </Disclosure>
      )}
    </Section>
  );
}
