import { useState, type ReactNode } from 'react';
import { counted } from '@/core/format';
import { nextKey } from '@/core/parts';
import { Button } from '@/ui/button';
import { Pairs } from '@/ui/fields/pairs';
import { Disclosure } from '@/ui/section';
import { packageLabel } from '../../rules/labels';
import { loadableTubes } from '../../rules/play/state';
import { lettersText } from '../../rules/warheads';
import { MissilesField } from '../fields';
import { Buttons } from './controls';
import type { ScreenProps } from './props';
import { CrewSelect, ExtrasFields, rollerText, type RollerChoice } from './roller';

export function LoadForm({
  play,
  slinger,
}: {
  play: ScreenProps;
  slinger: RollerChoice;
}): ReactNode {
  const { design, state, act } = play;
  const [typed, setTyped] = useState('');
  const room = loadableTubes(play);
  const load = (name: string, missiles: string) =>
    act({
      type: 'load',
      loading: { crew: slinger.member?.key, extras: slinger.extras, name, missiles },
    });
  const fitting = design.packages.filter(({ missiles }) => missiles && missiles.length <= room);
  return (
    <>
      {fitting.length > 0 && (
        <Buttons>
          {fitting.map((salvo) => {
            const name = packageLabel(design.packages, salvo);
            return (
              <Button
                key={salvo.key}
                className="max-w-full"
                onClick={() => load(name, salvo.missiles)}
              >
                <span className="truncate">Load {name}</span>
              </Button>
            );
          })}
        </Buttons>
      )}
      <Disclosure label="Loading" summary={rollerText(slinger)} open={design.packages.length === 0}>
        <CrewSelect label="Loaded by" roller={slinger} />
        <Pairs>
          <ExtrasFields roll="Loading" roller={slinger} />
        </Pairs>
        <MissilesField
          label="Other warheads"
          hint={`${counted(room, 'tube')} can be loaded this turn. A failure loads the front half; a raise pushes the Tilt.`}
          value={typed}
          customWarheads={design.customWarheads}
          onChange={setTyped}
        />
        <Buttons>
          <Button
            disabled={!typed}
            onClick={() => load(`Mixed salvo ${nextKey(state.salvos)}`, typed)}
          >
            Load {lettersText(typed) || 'these'}
          </Button>
        </Buttons>
      </Disclosure>
    </>
  );
}
