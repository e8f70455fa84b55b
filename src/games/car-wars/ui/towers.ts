import { pounds } from '@/core/format';
import { Refusal } from '@/core/refusal';
import { shownName } from '@/core/schema';
import { admit, parseJson } from '@/garage/format';
import { designs } from '@/garage/shelf';
import type { PartChoice } from '@/ui/part-choice';
import type { VehicleRules } from '@/games/car-wars/design/kind';
import type { Vehicle } from '@/games/car-wars/design/schema';
import { RULES } from '@/games/car-wars/kinds/kinds';
import type { Oversized, Tower } from '@/games/car-wars/kinds/oversized/schema';
import {
  couplingText,
  rigOf,
  rigText,
  towerOf,
  type Rig,
} from '@/games/car-wars/kinds/oversized/towing';
import { oversizedExamples } from '@/games/car-wars/kinds/oversized/examples';
import { wheeledExamples } from '@/games/car-wars/kinds/wheeled/examples';

export interface TowerCandidate {
  id: string;
  group: string;
  tower: Tower;
}

const KINDS: readonly VehicleRules[] = [RULES.truck, RULES.bus, RULES.car];

function candidate(
  id: string,
  group: string,
  rules: VehicleRules,
  design: Vehicle,
): TowerCandidate {
  return { id, group, tower: towerOf(design.name, rules.derive(design)) };
}

/** The garage's trucks, buses and cars, the latest first. One that cannot be opened is left out. */
export async function savedTowers(): Promise<TowerCandidate[]> {
  const found: TowerCandidate[] = [];
  for (const { id, game, text } of designs.list().toSorted((a, b) => b.savedAt - a.savedAt)) {
    const rules = KINDS.find((each) => each.id === game);
    if (!rules) continue;
    try {
      const { design } = await admit(parseJson(text), () => Promise.resolve(rules));
      found.push(candidate(id, 'In the garage', rules, design as Vehicle));
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
    }
  }
  return found;
}

/** What might tow a trailer, each with what the two would come to. Those that can come first. */
export async function towerChoices(
  trailer: Oversized,
  weight: number,
  choose: (tower: Tower) => void,
): Promise<PartChoice[]> {
  const examples = KINDS.flatMap((rules) =>
    (wheeledExamples[rules.id] ?? oversizedExamples[rules.id] ?? []).map(({ id, design }) =>
      candidate(`${rules.id}/${id}`, 'Examples', rules, design),
    ),
  );
  const choices = [...(await savedTowers()), ...examples].map(
    ({ id, group, tower }): PartChoice => {
      const rig = rigOf({ ...trailer, tower }, weight) as Rig;
      const over = weight - rig.most;
      return {
        id,
        group,
        name: shownName(tower.name),
        figures: rig.coupling
          ? `Tows ${pounds(rig.most)} · together ${rigText(rig)}`
          : pounds(tower.weight),
        banned: rig.coupling ? undefined : `It has no ${couplingText(trailer)}.`,
        fit: rig.coupling && {
          fits: over <= 0,
          text: over > 0 ? `${pounds(over)} too heavy for its ${rig.limit}` : 'Can tow it',
        },
        add: () => choose(tower),
      };
    },
  );
  return choices.toSorted((a, b) => Number(!!a.banned) - Number(!!b.banned));
}
