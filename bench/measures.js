import { FIRST_LOAD_KB, firstLoad } from '../scripts/first-load.js';
import { visit } from './browser.js';
import { bareInput, editingHeap, ticking, typingArmour, typingInTune } from './builder.js';
import { fightSize, firstSteps, lateSteps, mapMoves, plainMoves } from './fight.js';
import { importing, opening } from './garage.js';
import {
  drivenDuels,
  duelHeap,
  duelling,
  firstFigures,
  firstOffer,
  lastOffer,
  tuning,
} from './jobs.js';

const acts = { rounds: 6, isSlowed: true };
const keys = { ...acts, percentile: 0.95 };
const asBare = { ...keys, base: { name: 'a bare input', subject: bareInput }, most: 3.5 };

/**
 * A measure either has `weigh`, which gives a figure, or times a `subject`. Given an app, a subject
 * sets up its page and returns the function that takes one round of times. `most` is in units of
 * plain work, or in times the `base` if there is one.
 */
export const MEASURES = {
  ...Object.fromEntries(
    Object.entries(FIRST_LOAD_KB).map(([game, most]) => [
      `load/${game}`,
      {
        weigh: async (app) => ({ figure: await firstLoad(await visit(app), app.address, game) }),
        unit: 'KB',
        most,
      },
    ]),
  ),
  'tick/walker': { ...acts, subject: ticking('example/walker/easy-strider', 'Platinum'), most: 1 },
  'tick/car': { ...acts, subject: ticking('example/car/toll-keeper', 'Platinum'), most: 1 },
  'key/walker': { ...asBare, subject: typingArmour(10) },
  'key/car': { ...asBare, subject: typingArmour(10, 'new/car') },
  'key/bus': {
    ...keys,
    subject: typingArmour(10, 'new/bus', '90'),
    base: { name: 'a car’s', subject: typingArmour(10, 'new/car') },
    most: 1.3,
  },
  'key/full-garage': {
    ...keys,
    subject: typingArmour(1000),
    base: { name: 'one with 10 designs', subject: typingArmour(10) },
    most: 1.2,
  },
  'key/tune': { ...keys, rounds: 3, subject: typingInTune, most: 2.5 },
  'garage/open': {
    rounds: 9,
    subject: opening(1000),
    base: { name: 'one of 10', subject: opening(10) },
    most: 3,
  },
  'garage/import': { rounds: 5, subject: importing, most: 150 },
  'job/tune': { rounds: 9, subject: tuning, most: 30 },
  'job/duels': { rounds: 5, subject: duelling, most: 150 },
  'job/first-figures': { rounds: 5, subject: firstFigures, most: 150 },
  'job/driven-duels': { rounds: 3, subject: drivenDuels, most: 600 },
  'job/first-offer': { rounds: 3, subject: firstOffer, most: 100 },
  'job/last-offer': { rounds: 3, subject: lastOffer, most: 5000 },
  'fight/step': { ...acts, subject: firstSteps, most: 2.5 },
  'fight/late-step': {
    ...acts,
    subject: lateSteps,
    base: { name: 'a first step', subject: firstSteps },
    most: 1.5,
  },
  'fight/map-move': {
    ...acts,
    subject: mapMoves,
    base: { name: 'the same without a map', subject: plainMoves },
    most: 1.5,
  },
  'fight/size': { weigh: fightSize, unit: 'KB', most: 300 },
  'heap/edits': { weigh: editingHeap, unit: 'times', most: 1.5 },
  'heap/duels': { weigh: duelHeap, unit: 'times', most: 1.1 },
};
