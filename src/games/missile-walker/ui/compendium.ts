import outOfControl from '@data/missile-walker/out-of-control.json';
import { labelled, span, type Compendium } from '@/core/compendium';
import { capitalised, joined, yesOrNo } from '@/core/format';
import { cite } from '@/core/rulings';
import { ALERTS, EQUIPMENT, HULLS, ROLES, SENSORS } from '../rules/catalogue';
import { toughnessText } from '../rules/labels';
import { WARHEADS } from '../rules/warheads';

export const savageWorlds: Compendium = {
  rules: 'Savage Worlds',
  pages: /^missile-walker/,
  lists: [
    {
      title: 'Hulls',
      note: cite('missile-walker', 'These are suggested figures.'),
      parts: HULLS.map((hull) => ({
        name: `${hull.name} hull`,
        figures: labelled({
          Size: hull.size,
          Toughness: toughnessText(hull),
          Pace: hull.pace,
          Wounds: hull.wounds,
        }),
      })),
    },
    {
      title: 'Warheads',
      parts: WARHEADS.map(({ letter, name, common, effect }) => ({
        name,
        does: effect,
        figures: labelled({ Letter: letter, Supply: common ? 'Common' : 'Less common' }),
      })),
    },
    {
      title: 'Crew roles',
      note: cite('missile-walker', 'Each starts with the suggested dice shown.'),
      parts: ROLES.map(({ name, officer, suggested, push }) => ({
        name,
        does: joined(' ', [officer && 'An officer.', `To push the Tilt, ${push}.`]),
        figures: Object.entries(suggested).map(([skill, die]) => [capitalised(skill), `d${die}`]),
      })),
    },
    {
      title: 'Sensors and equipment',
      parts: [
        ...SENSORS.map(({ name, note }) => ({
          name: `${name} sensor`,
          group: 'Sensors',
          does: note && `${capitalised(note)}.`,
          figures: [],
        })),
        ...EQUIPMENT.map(({ name, note }) => ({
          name,
          group: 'Equipment',
          does: note,
          figures: [],
        })),
      ],
    },
  ],
  tables: [
    {
      title: 'Alert levels',
      head: ['Level', 'Charge', 'Missiles spun up', 'Drones out', 'The crew'],
      rows: ALERTS.map(({ name, percent, spinsUp, launchesDrones, crew }) => [
        name,
        `${percent}%`,
        yesOrNo(spinsUp),
        yesOrNo(launchesDrones),
        crew,
      ]),
    },
    {
      title: 'Out of Control',
      head: ['2d6', 'Result'],
      rows: outOfControl.map(({ upTo, text }, index) => [
        span((outOfControl[index - 1]?.upTo ?? 1) + 1, upTo),
        text.replace(/^(?!d\d)./, capitalised),
      ]),
    },
  ],
};
