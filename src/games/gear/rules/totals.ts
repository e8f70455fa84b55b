import { capitalised, figure, joined, listed, signed } from '@/core/format';
import type { Total } from '@/core/game';
import { columnWorking, type WorkingLine } from '@/core/ledger';
import { toHundredths } from '@/core/numbers';
import { MISCELLANEOUS_BASE, thresholds, type GearFigures } from './derive';
import type { Gear } from './schema';
import { speedAt } from './speed';
import { BANDS, RATING_NAMES, type Multiplied } from './terms';
import { absorberCount, absorbsText } from './traits';

const SOURCES = { table: 'an estimate', nearest: 'the nearest known', own: 'your own' };

function score(label: string, value: number, working: () => WorkingLine[]): Total {
  return { label, value, text: figure(value), working };
}

export function totals(gear: Gear, figures: GearFigures): Total[] {
  const { ledger, threatValue, offensive, defensive, miscellaneous, systems } = figures;
  const { light, heavy, overkill } = thresholds(gear.armour);
  const multiplied = (of: Multiplied): WorkingLine => {
    const { text, source } = figures.multipliers[of];
    const label = `${RATING_NAMES[of]} ${signed(gear[of])}: ${SOURCES[source]}`;
    return { label, value: `× ${text}`, field: `multipliers.${of}` };
  };
  return [
    {
      ...score('Threat value', threatValue, () => [
        { label: 'Offensive score', value: figure(offensive) },
        { label: 'Defensive score', value: figure(defensive) },
        { label: 'Miscellaneous score', value: figure(miscellaneous) },
        { label: 'Their average, to be rounded down', value: figure(figures.unroundedTv) },
      ]),
      remark: joined('; ', [
        'estimate',
        gear.printedTv !== undefined && `printed ${figure(gear.printedTv)}`,
      ]),
      ruling: 'threat-value',
      headline: `TV ${figure(threatValue)}`,
    },
    {
      label: 'Thresholds',
      value: light,
      text: `${light}/${heavy}/${overkill}`,
      headline: `Armour ${light}`,
      working: () => [
        { label: 'Light damage: the armour', value: figure(light), field: 'armour' },
        { label: 'Heavy damage: twice the armour', value: figure(heavy) },
        { label: 'Overkill: three times the armour', value: figure(overkill) },
      ],
    },
    {
      ...score('Perk total', toHundredths(figures.perkPoints - figures.flawPoints), () => [
        ...columnWorking(ledger, 'perks', figure),
        ...columnWorking(ledger, 'flaws', (points) => figure(-points)),
      ]),
      remark: 'net of flaws',
    },
    score('Offensive', offensive, () => [
      ...columnWorking(ledger, 'offence', figure),
      multiplied('fireControl'),
    ]),
    score('Defensive', defensive, () => [
      ...columnWorking(ledger, 'defence', figure),
      multiplied('manoeuvre'),
    ]),
    score('Misc. score', miscellaneous, () => [
      { label: 'Sensors', value: signed(gear.sensors), field: 'sensors' },
      { label: 'Communications', value: signed(gear.communications), field: 'communications' },
      { label: 'Perks less flaws, at least 0', value: signed(figures.netPoints), field: 'perks' },
      { label: `Their sum, at least 0, squared: ${figure(systems)}²`, value: figure(systems ** 2) },
      { label: 'Crew, radio, sensor range and fuel', value: figure(MISCELLANEOUS_BASE) },
    ]),
  ];
}

export function headroom(gear: Gear): string {
  const absorbers = absorberCount(gear);
  const onWheels = BANDS.map((band) => figure(speedAt(gear, 'ground', band).threshold));
  return capitalised(
    joined('; ', [
      gear.topSpeed.ground > 0 ? `rough-ground Thresholds ${listed(onWheels)}` : 'no wheels',
      absorbers > 0 && absorbsText(absorbers),
    ]),
  );
}
