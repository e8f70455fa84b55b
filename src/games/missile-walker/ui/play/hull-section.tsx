import type { ReactNode } from 'react';
import { capitalised, counted, yesOrNo } from '@/core/format';
import { toggled } from '@/core/parts';
import { Button } from '@/ui/button';
import { Drawing, PartClickContext } from '@/ui/drawing';
import { CheckField } from '@/ui/fields/check-field';
import { Pairs } from '@/ui/fields/pairs';
import { StateTrack } from '@/ui/play/state-fields';
import { Tracks } from '@/ui/play/track';
import { Disclosure, Section } from '@/ui/section';
import { toughnessText } from '../../rules/labels';
import { CONDITION_TURNS } from '../../rules/play/damage';
import { isWrecked, playLimits } from '../../rules/play/state';
import type { MissileWalker } from '../../rules/schema';
import { LAYER_NAMES } from '../../rules/terms';
import { Scene } from '../drawing/scene';
import { Buttons } from './controls';
import { IncomingSalvo, OtherDamage } from './incoming';
import type { ScreenProps } from './props';
import { CrewSelect, ExtrasFields, rollerText, type RollerChoice } from './roller';

const CONDITIONS = [
  { condition: 'distracted', hint: '−2 to the crew’s rolls' },
  { condition: 'vulnerable', hint: 'suggested: +2 to attacks on it' },
] as const;

/** The design less what is down, lost or switched off. */
function asItStands({ design, state }: ScreenProps): MissileWalker {
  return {
    ...design,
    cloak: { ...design.cloak, layers: state.screen === 'cloak' ? state.layers : 0 },
    shields: { ...design.shields, layers: state.screen === 'shields' ? state.layers : 0 },
    ciws: { ...design.ciws, count: state.ciws.mounts },
    reactors: design.reactors.filter(({ key }) => !state.reactorsOff.includes(key)),
    droneCubes: Math.sign(state.ravens.flying + state.wolves.flying),
  };
}

function damagePart(play: ScreenProps, field: string): void {
  const { state, adjust } = play;
  const [part, key] = field.split('.');
  if (part === state.screen) {
    adjust(`A ${LAYER_NAMES[state.screen]} is shattered`, (draft) => draft.layers--);
  } else if (part === 'ciws') {
    adjust('A CIWS is knocked out', (draft) => draft.ciws.mounts--);
  } else if (part === 'reactor') {
    adjust('A reactor is knocked out', (draft) => {
      draft.reactorsOff = toggled(draft.reactorsOff, Number(key), true);
    });
  } else if (part !== 'drones' && !isWrecked(play)) {
    adjust(`Wounds: ${state.wounds + 1}`, (draft) => draft.wounds++);
  }
}

export function HullSection({ play, helm }: { play: ScreenProps; helm: RollerChoice }): ReactNode {
  const { design, state, act, adjust } = play;
  const { hull } = design;
  return (
    <Section title="Hull" summary={`Toughness ${toughnessText(hull)} · Size ${hull.size}`}>
      <div className="mx-auto aspect-[5/4] w-full max-w-80">
        <PartClickContext value={(field) => damagePart(play, field)}>
          <Drawing label="The walker as it stands" viewBox="-192 -304 384 308">
            <Scene walker={asItStands(play)} />
          </Drawing>
        </PartClickContext>
      </div>
      <p className="text-xs text-muted">Tap the hull, a layer, a CIWS or a reactor to damage it.</p>
      <Tracks>
        <StateTrack
          play={play}
          of="wounds"
          label="Wounds"
          limits={{ min: 0, max: hull.wounds + 1 }}
          hint={isWrecked(play) ? 'Wrecked' : `Wrecked at ${hull.wounds + 1}`}
        />
        <StateTrack
          play={play}
          of="criticalHits"
          label="Critical Hits"
          limits={playLimits.count}
          hint="To roll from your rulebook"
        />
      </Tracks>
      <Buttons>
        <Button
          tone={state.controlRolls > 0 ? 'primary' : 'plain'}
          onClick={() => act({ type: 'manoeuvre', crew: helm.member?.key, extras: helm.extras })}
        >
          Manoeuvring roll
        </Button>
        {state.controlRolls > 0 && (
          <span className="self-center font-medium">{counted(state.controlRolls, 'roll')} due</span>
        )}
      </Buttons>
      <div>
        {CONDITIONS.map(({ condition, hint }) => (
          <CheckField
            key={condition}
            label={capitalised(condition)}
            hint={hint}
            checked={state[condition] > 0}
            onChange={(on) =>
              adjust(`${capitalised(condition)}: ${yesOrNo(on)}`, (draft) => {
                draft[condition] = on ? CONDITION_TURNS : 0;
              })
            }
          />
        ))}
        <Disclosure label="At the helm" summary={rollerText(helm)}>
          <CrewSelect label="Steered by" roller={helm} />
          <Pairs>
            <ExtrasFields roll="Helm" roller={helm} />
            <StateTrack play={play} of="controlRolls" label="Rolls due" limits={playLimits.count} />
          </Pairs>
        </Disclosure>
        <IncomingSalvo {...play} />
        <OtherDamage {...play} />
      </div>
    </Section>
  );
}
