import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { CheckField } from '@/ui/fields/check-field';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { useDialled } from '@/ui/play/use-dialled';
import { Disclosure } from '@/ui/section';
import type { Incoming } from '../../rules/play/attack';
import { playLimits } from '../../rules/play/state';
import { limits } from '../../rules/schema';
import { lettersText } from '../../rules/warheads';
import { DieField, MissilesField } from '../fields';
import { Buttons } from './controls';
import type { ScreenProps } from './props';

export function IncomingSalvo({ design, act }: ScreenProps): ReactNode {
  const { settings: incoming, onChange: set } = useDialled<Incoming>({
    missiles: '',
    trait: { die: 8, wildCard: true },
    modifier: 0,
    inSight: true,
  });
  const { missiles, trait, modifier, inSight } = incoming;

  return (
    <Disclosure label="A salvo from elsewhere">
      <MissilesField
        label="Incoming warheads"
        hint="Their damage is taken to be the same as this walker’s own."
        value={missiles}
        customWarheads={design.customWarheads}
        onChange={(value) => set({ missiles: value })}
      />
      <Pairs>
        <DieField
          label="Enemy Battle"
          value={trait.die}
          onChange={(die) => set({ trait: { ...trait, die } })}
        />
        <NumberField
          label="Enemy modifier"
          value={modifier}
          schema={playLimits.modifier}
          onChange={(value) => set({ modifier: value })}
        />
        <CheckField
          label="Enemy is a Wild Card"
          checked={trait.wildCard}
          onChange={(wildCard) => set({ trait: { ...trait, wildCard } })}
        />
        <CheckField
          label="In sight of the CIWS"
          checked={inSight}
          onChange={(value) => set({ inSight: value })}
        />
      </Pairs>
      <Buttons>
        <Button disabled={!missiles} onClick={() => act({ type: 'incoming', incoming })}>
          Resolve {lettersText(missiles) || 'the salvo'}
        </Button>
      </Buttons>
    </Disclosure>
  );
}

export function OtherDamage({ act }: ScreenProps): ReactNode {
  const [damage, setDamage] = useState(0);
  const [ap, setAp] = useState(0);
  return (
    <Disclosure label="Other damage">
      <Pairs>
        <NumberField
          label="Damage rolled"
          hint="Past any shields"
          value={damage}
          schema={playLimits.count}
          onChange={setDamage}
        />
        <NumberField label="Its AP" value={ap} schema={limits.ap} onChange={setAp} />
      </Pairs>
      <Buttons>
        <Button onClick={() => act({ type: 'damage', damage, ap })}>Take damage</Button>
      </Buttons>
    </Disclosure>
  );
}
