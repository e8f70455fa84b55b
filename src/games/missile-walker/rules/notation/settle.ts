import { capitalised, counted, figure, listed } from '@/core/format';
import { range } from '@/core/numbers';
import { cite } from '@/core/rulings';
import { SUGGESTED } from '../catalogue';
import { addBattery, addReactor } from '../edits';
import { DRONES_IN_CUBE, SCREENS } from '../terms';
import { damageText } from '../warheads';
import type { Draft } from './draft';
import { BATTERIES, FLOCK_SIZES, SCREEN_SETTINGS, SETTINGS, TUBES } from './figures';

/** With no battery described, the printed tubes are shared out as evenly as they go. */
function settleBatteries(draft: Draft): void {
  const { walker } = draft;
  const count = draft.given(BATTERIES);
  const tubes = draft.given(TUBES) ?? (count ?? 0) * SUGGESTED.tubes;
  if (walker.batteries.length > 0 || tubes === 0) return;
  const shares = Math.min(count ?? 1, tubes);
  const sizes = range(0, shares - 1).map((index) => Math.ceil((tubes - index) / shares));
  for (const size of sizes) addBattery(walker, size);
  const batteries = counted(shares, 'battery', 'batteries');
  draft.spend(TUBES, `${counted(tubes, 'tube')} in ${batteries}`);
  draft.assume(`The tubes are taken to be in ${batteries}, of ${listed(sizes.map(figure))}.`);
}

function settleDrones(draft: Draft): void {
  const { walker } = draft;
  const most = Math.max(...FLOCK_SIZES.map((flock) => draft.given(flock) ?? 0));
  if (walker.droneCubes > 0 || most === 0) return;
  walker.droneCubes = Math.ceil(most / DRONES_IN_CUBE);
  draft.assume(`The drones are taken to come from ${counted(walker.droneCubes, 'drone cube')}.`);
}

/** Fills in what the text left open, and says so. */
export function settle(draft: Draft): void {
  const { walker } = draft;
  settleBatteries(draft);
  settleDrones(draft);
  if (!draft.described.has('reactors')) {
    addReactor(walker);
    draft.assume(
      cite(
        'missile-walker',
        `No reactor is given, so it has one that adds the suggested ${SUGGESTED.reactor}.`,
      ),
    );
  }
  const unmentioned = SCREENS.filter(
    (screen) => draft.given(SCREEN_SETTINGS[screen].layers) === undefined,
  );
  if (unmentioned.length > 0) {
    draft.assume(`It has no ${unmentioned.join(' or ')}, as the text mentions none.`);
  }

  const settings = [
    ...Object.values(SETTINGS),
    ...SCREENS.filter((screen) => walker[screen].layers > 0).map(
      (screen) => SCREEN_SETTINGS[screen].draw,
    ),
  ];
  const open = [
    ...settings
      .filter((setting) => draft.given(setting) === undefined)
      .map((setting) => `${setting.label} ${setting.get(walker)}`),
    ...(['frag', 'piercer'] as const)
      .filter((kind) => !draft.described.has(kind))
      .map((kind) => `${capitalised(kind)} ${damageText(walker[kind])}`),
  ];
  if (open.length > 0)
    draft.assume(cite('missile-walker', `Suggested figures fill the gaps: ${listed(open)}.`));
}
