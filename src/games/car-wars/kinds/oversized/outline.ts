import { pounds } from '@/core/format';
import type { Outline } from '@/core/game';
import { shownName } from '@/core/schema';
import { outline as vehicleOutline } from '@/games/car-wars/design/outline';
import type { OversizedFigures } from './derive';
import type { Oversized } from './schema';

export function outline(design: Oversized, figures: OversizedFigures): Outline {
  const own = vehicleOutline(design, figures);
  const { rig } = figures;
  if (!rig?.coupling) return own;
  const towed = `Towed by ${shownName(rig.tower.name)}, ${pounds(rig.weight)} together`;
  return { ...own, build: [...own.build, towed] };
}
