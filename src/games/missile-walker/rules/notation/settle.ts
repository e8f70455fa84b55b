import { capitalised, counted, figure, listed } from '@/core/format';
import type { AuditLine } from '@/core/notation/reader';
import { range } from '@/core/numbers';
import { SUGGESTED } from '../catalogue';
import { derive } from '../derive';
import { addBattery, addReactor } from '../edits';
import type { MissileWalker } from '../schema';
import { DRONES_IN_CUBE, FLOCKS, LAYER_NAMES, SCREENS } from '../terms';
import { damageText } from '../warheads';
import type { Draft } from './draft';
import { DRAW_LABELS } from './read-systems';
import { PRINTED_BATTERIES, PRINTED_TUBES } from './read-weapons';

/** With no battery described, the printed tubes are shared out as evenly as they go. */
function settleBatteries({ walker, given, assumptions }: Draft): void {
  const count = given.get(PRINTED_BATTERIES);
  const tubes = given.get(PRINTED_TUBES) ?? (count ?? 0) * SUGGESTED.tubes;
  if (walker.batteries.length > 0 || tubes === 0) return;
  const shares = Math.min(count ?? 1, tubes);
  const sizes = range(0, shares - 1).map((index) => Math.ceil((tubes - index) / shares));
  for (const size of sizes) addBattery(walker, size);
  const batteries = counted(shares, 'battery', 'batteries');
  assumptions.add(`The tubes are taken to be in ${batteries}, of ${listed(sizes.map(figure))}.`);
}

function settleDrones({ walker, given, assumptions }: Draft): void {
  const most = Math.max(...FLOCKS.map((flock) => given.get(flock) ?? 0));
  if (walker.droneCubes > 0 || most === 0) return;
  walker.droneCubes = Math.ceil(most / DRONES_IN_CUBE);
  assumptions.add(`The drones are taken to come from ${counted(walker.droneCubes, 'drone cube')}.`);
}

/** Fills in what the text left open, and says so. */
export function settle(draft: Draft): void {
  const { walker, given, assumptions } = draft;
  settleBatteries(draft);
  settleDrones(draft);
  if (!given.has('reactors')) {
    addReactor(walker);
    assumptions.add(
      `No reactor is given, so it has one that adds the suggested ${SUGGESTED.reactor}.`,
    );
  }
  const unmentioned = SCREENS.filter(
    (screen) => !given.has(`the number of ${LAYER_NAMES[screen]}s`),
  );
  if (unmentioned.length > 0) {
    assumptions.add(`It has no ${unmentioned.join(' or ')}, as the text mentions none.`);
  }

  const figures: [label: string, value: number][] = [
    ...Object.entries(walker.hull),
    ['capacitor storage', walker.capacitors],
    ...SCREENS.filter((screen) => walker[screen].layers > 0).map((screen): [string, number] => [
      `the draw of a ${LAYER_NAMES[screen]}`,
      walker[screen].draw,
    ]),
    [DRAW_LABELS.running, walker.draws.running],
    [DRAW_LABELS.launch, walker.draws.launch],
    [DRAW_LABELS.ciws, walker.draws.ciws],
  ];
  const open = [
    ...figures.filter(([label]) => !given.has(label)).map(([label, value]) => `${label} ${value}`),
    ...(['frag', 'piercer'] as const)
      .filter((kind) => !given.has(kind))
      .map((kind) => `${capitalised(kind)} ${damageText(walker[kind])}`),
  ];
  if (open.length > 0) assumptions.add(`Suggested figures fill the gaps: ${listed(open)}.`);
}

export function audit(given: Draft['given'], walker: MissileWalker): AuditLine[] {
  const ours: [label: string, key: string, value: number][] = [
    ['Tubes', PRINTED_TUBES, derive(walker).tubes],
    ['Batteries', PRINTED_BATTERIES, walker.batteries.length],
    ...FLOCKS.map((flock): [string, string, number] => [
      capitalised(flock),
      flock,
      walker.droneCubes * DRONES_IN_CUBE,
    ]),
  ];
  return ours.flatMap(([label, key, value]) => {
    const printed = given.get(key);
    return printed === undefined ? [] : { label, printed, ours: value, format: figure };
  });
}
