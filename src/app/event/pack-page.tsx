import type { ReactNode } from 'react';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { RefereePack, type VehicleSheets } from '@/games/car-wars/ui/sheet/referee-sheet';
import type { EventRecord } from '@/garage/events';
import { useLoaded } from '@/ui/loading';
import { Problem } from '../page';
import { Sheets } from '../sheet/sheets-page';
import { isCarWars } from './judge';
import { nextFight, startersOf } from './rounds';

/** A sheet for all but those whom the referee has stood down, as each will start the next fight. */
async function packOf(event: EventRecord) {
  const starters = await startersOf(event, ({ fights }) => fights !== false);
  if (starters.length === 0) throw new Refusal('Nobody is ticked to fight.');
  const { ruleSet, fight } = await nextFight(event, starters);
  const machines = starters.map(({ game, design, entrant, faults }, at) => {
    const machine = fight.machines[at];
    const damage = machine && ruleSet.rules.damage(machine);
    const isWhole = Object.values(damage ?? {}).every(({ left, full }) => left === full);
    const author = entrant.name === design.name ? design.author : entrant.name;
    const named = { ...design, name: machine?.label ?? design.name, author };
    return { game, design: named, errors: faults, damage: isWhole ? undefined : damage };
  });
  const vehicles = (isCarWars(event.rules) ? machines : []).map(async ({ game, design }) =>
    ((await game.loadSheet()) as VehicleSheets).refereeing(design, game.derive(design)),
  );
  return { machines, vehicles: await Promise.all(vehicles) };
}

export function PackPage({ id, event }: { id: string; event: EventRecord }): ReactNode {
  const { value, refusal } = useLoaded(packOf, event);
  const name = shownName(event.name);
  if (refusal) return <Problem title="There is no pack to print">{refusal}</Problem>;
  return (
    value && (
      <Sheets title={`${name}: pack`} back={`/event/${id}`} machines={value.machines}>
        {value.vehicles[0] ? <RefereePack name={name} vehicles={value.vehicles} /> : null}
      </Sheets>
    )
  );
}
