import { Fragment, memo, type FC } from 'react';
import { capitalised } from '@/core/format';
import { cite } from '@/core/rulings';
import { NumberField } from '@/ui/fields/number-field';
import { wordOptions } from '@/ui/fields/options';
import { SelectField } from '@/ui/fields/select-field';
import { Section } from '@/ui/section';
import { SUGGESTED } from '../../rules/catalogue';
import { limits } from '../../rules/schema';
import { CIWS_KINDS, LAYER_NAMES, SCREENS } from '../../rules/terms';
import type { SliceProps } from '../props';

const KINDS = wordOptions(CIWS_KINDS);

type Props = SliceProps<'cloak' | 'shields' | 'ciws'>;

export const DefencesSection: FC<Props> = memo(function DefencesSection(props) {
  const { ciws, edit } = props;
  return (
    <Section title="Defences" summary="Cloak or shields, never both at once">
      <div className="fields">
        {SCREENS.map((screen) => (
          <Fragment key={screen}>
            <NumberField
              label={`${capitalised(LAYER_NAMES[screen])}s`}
              hint={cite('missile-walker', `Suggested: ${SUGGESTED[screen].layers}`)}
              field={screen}
              value={props[screen].layers}
              schema={limits.layers}
              onChange={(layers) => edit((draft) => (draft[screen].layers = layers))}
            />
            <NumberField
              label={`Draw per ${LAYER_NAMES[screen]}`}
              hint={cite('missile-walker', `Suggested: ${SUGGESTED[screen].draw} a turn`)}
              value={props[screen].draw}
              schema={limits.power}
              onChange={(draw) => edit((draft) => (draft[screen].draw = draw))}
            />
          </Fragment>
        ))}
        <NumberField
          label="CIWS mounts"
          hint="Each rolls up to 3 times"
          field="ciws"
          value={ciws.count}
          schema={limits.ciws}
          onChange={(count) => edit((draft) => (draft.ciws.count = count))}
        />
        <SelectField
          label="CIWS weapon"
          value={ciws.kind}
          options={KINDS}
          onChange={(kind) => edit((draft) => (draft.ciws.kind = kind))}
        />
      </div>
    </Section>
  );
});
