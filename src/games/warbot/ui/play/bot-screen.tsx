import { useState, type ReactNode } from 'react';
import { joined } from '@/core/format';
import { whole } from '@/core/schema';
import { Button } from '@/ui/button';
import { Drawing, PartClickContext } from '@/ui/drawing';
import { NumberField } from '@/ui/fields/number-field';
import { Pairs } from '@/ui/fields/pairs';
import { SelectField } from '@/ui/fields/select-field';
import { OddsPanel } from '@/ui/play/odds-panel';
import { Track } from '@/ui/play/track';
import { Disclosure, Section } from '@/ui/section';
import { STATS } from '../../rules/catalogue';
import { placeText, statText, weaponText } from '../../rules/labels';
import { botOdds } from '../../rules/play/odds';
import {
  canMove,
  destroyed,
  has,
  lostWeapons,
  MOST_WOUNDS,
  type Bot,
} from '../../rules/play/state';
import { BotFigure } from '../drawing/bot-figure';
import { FIGURE_BOX } from '../drawing/warbot-drawing';
import type { BotControls } from './props';
import { WoundsSection } from './wounds-section';

const DICE = whole(1, 30);

function DamageDrawing({ bot, act }: BotControls) {
  const { figures } = bot;
  const gone = {
    locations: destroyed(bot).map(({ id }) => id),
    weapons: lostWeapons(bot).map(({ key }) => key),
  };
  const onTap = (field: string) => {
    const location =
      figures.locations.find(({ id }) => field === `wounds.${id}`)?.id ??
      figures.weapons.find(({ key }) => field === `weapons.${key}`)?.slots[0];
    if (location) act({ type: 'wound', location });
  };
  return (
    <div className="graph-paper h-56 rounded-md">
      <PartClickContext value={onTap}>
        <Drawing label="The bot, with what it has lost drawn faint" viewBox={FIGURE_BOX}>
          <BotFigure figures={figures} gone={gone} />
        </Drawing>
      </PartClickContext>
    </div>
  );
}

function Stats({ bot }: { bot: Bot }) {
  const stats = { ...bot.figures.stats, ...(!canMove(bot) && { MOV: 0 }) };
  return (
    <dl className="grid grid-cols-5 text-center">
      {STATS.map((stat) => (
        <div key={stat}>
          <dt className="caption">{stat}</dt>
          <dd className="text-xl font-semibold">{statText(stat, stats[stat])}</dd>
        </div>
      ))}
    </dl>
  );
}

function ProfileSection(controls: BotControls) {
  const { bot, set } = controls;
  const { chassis, weapons, addOns } = bot.figures;
  const lost = lostWeapons(bot);
  const abilities = addOns.filter(({ row }) => row.origin ?? !row.repeats);
  const forfeits = [
    { value: undefined, label: 'Not chosen yet' },
    ...weapons.map((weapon) => ({
      value: weapon.key,
      label: `${weapon.row.name} (${placeText(weapon).toLowerCase()})`,
    })),
  ];
  return (
    <Section title="Profile" summary={chassis.name}>
      <Stats bot={bot} />
      <ul aria-label="Weapons and abilities" className="divide-y divide-line empty:hidden">
        {weapons.map((weapon) => (
          <li key={weapon.key} className="py-1.5">
            <p className="flex justify-between gap-3">
              <span className={lost.includes(weapon) ? 'text-muted line-through' : 'font-semibold'}>
                {weapon.row.name}
              </span>{' '}
              <span className={`text-xs ${lost.includes(weapon) ? 'text-danger' : 'text-muted'}`}>
                {joined(' · ', [lost.includes(weapon) && 'Lost', placeText(weapon)])}
              </span>
            </p>
            <p className="text-xs text-muted">{weaponText(weapon)}</p>
          </li>
        ))}
        {abilities.map(({ key, row }) => (
          <li key={`add-on ${key}`} className="py-1.5">
            <p className="font-semibold">{row.name}</p>
            <p className="text-xs text-muted">{row.effect}</p>
          </li>
        ))}
      </ul>
      {bot.state.forfeit !== undefined && (
        <SelectField
          label="Given up with the head"
          value={bot.state.forfeit}
          options={forfeits}
          onChange={(forfeit) =>
            set(
              `Given up with the head: ${forfeits.find(({ value }) => value === forfeit)?.label}`,
              (state) => ({ ...state, forfeit }),
            )
          }
        />
      )}
      <DamageDrawing {...controls} />
    </Section>
  );
}

export function BotScreen({ title, ...controls }: BotControls & { title: string }): ReactNode {
  const { bot, act, set } = controls;
  const [shots, setShots] = useState(6);
  const [kills, setKills] = useState(1);
  return (
    <>
      <WoundsSection title={title} {...controls} />
      {has(bot, 'om-nom') && (
        <Section title="Om nom">
          <Pairs>
            <NumberField
              label="Close combat kills"
              value={kills}
              schema={DICE}
              onChange={setKills}
            />
            <Button className="mt-5" onClick={() => act({ type: 'feed', kills })}>
              Roll for Om nom
            </Button>
          </Pairs>
          <Disclosure label="Set by hand">
            <Track
              label="Gains to place"
              value={bot.state.unplaced}
              max={MOST_WOUNDS}
              onChange={(unplaced, line) => set(line, (state) => ({ ...state, unplaced }))}
            />
          </Disclosure>
        </Section>
      )}
      <ProfileSection {...controls} />
      <OddsPanel odds={botOdds(bot, shots, kills)}>
        <NumberField
          label="Aimed shots"
          hint="Count only those that would hit and wound by the main rules."
          value={shots}
          schema={DICE}
          onChange={setShots}
        />
      </OddsPanel>
    </>
  );
}
