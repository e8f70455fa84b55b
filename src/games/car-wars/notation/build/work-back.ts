import { dollars, listed, pounds } from '@/core/format';
import { sumBy } from '@/core/numbers';
import { mountRow, optionRow } from '@/games/car-wars/design/catalogue';
import { limits, type CustomPart, type Mount } from '@/games/car-wars/design/schema';
import { MOUNT_TYPE_NAMES } from '@/games/car-wars/design/terms';
import { inSentence } from '../write-parts';
import type { Draft } from './draft';
import { partsOf, withoutParts, type UnknownPart } from './keep';
import { sizesOf } from './mounts';

interface Printed {
  cost?: number;
  weight?: number;
}

/** The figures that would bring the vehicle to its printed totals, if whole pounds can do it. */
function solve(
  draft: Draft,
  set: (figures: Partial<CustomPart>) => void,
  printed: Required<Printed>,
) {
  const totals = (cost: number, weight: number) => (
    set({ cost, weight }),
    draft.dialect.rules.derive(draft.design)
  );
  const [none, dear, heavy] = [totals(0, 0), totals(1000, 0), totals(0, 1000)];
  const pounds = ((printed.weight - none.weight) * 1000) / (heavy.weight - none.weight);
  const weight = Math.round(pounds);
  const cost = Math.round(
    ((printed.cost - totals(0, weight).cost) * 1000) / (dear.cost - none.cost),
  );
  set({ cost: 0, weight: 0 });
  const valid = limits.cost.safeParse(cost).success && limits.weight.safeParse(weight).success;
  return valid && cost + weight > 0
    ? { cost, weight, whole: Math.abs(pounds - weight) < 1e-6 }
    : undefined;
}

/** Gives the one unknown part the figures that the printed totals leave, and says what they are. */
export function workBack(
  draft: Draft,
  unknown: UnknownPart,
  { cost, weight }: Printed,
): string | undefined {
  if (cost === undefined || weight === undefined) return undefined;
  const { design, dialect } = draft;
  const { weapons } = unknown.phrase;
  const set = (figures: Partial<CustomPart>) =>
    partsOf(unknown).forEach(({ part }) => Object.assign(part, figures));
  const mounts = [...draft.open.unsized.keys()].filter(({ key }) =>
    weapons.some(({ place }) => place === key),
  );
  const smallest = mounts[0] && mountRow(mounts[0].part);
  const resize = (part?: string) =>
    mounts.forEach((mount: Mount) => (mount.part = part ?? mount.part));
  const sizes = smallest
    ? sizesOf(smallest.type).filter(({ capacity }) => capacity >= smallest.capacity)
    : [];
  const answers = (sizes[0] ? sizes : [undefined]).flatMap((size) => {
    resize(size?.id);
    const figures = solve(draft, set, { cost, weight });
    return figures ? { ...figures, size } : [];
  });
  const answer = answers.find(({ whole }) => whole) ?? answers[0];
  resize((answer?.size ?? smallest)?.id);
  if (!answer) return undefined;

  const { size } = answer;
  const without = dialect.rules.derive(withoutParts(design, [unknown]));
  const left = {
    cost: cost - without.cost + mounts.length * (size?.cost ?? 0),
    weight: weight - without.weight + mounts.length * (size?.weight ?? 0),
  };
  const grown =
    size && smallest
      ? Math.floor((size.capacity - smallest.capacity) / (weapons[0]?.count ?? 1))
      : 0;
  set({ cost: answer.cost, weight: answer.weight, ...(grown > 0 && { spaces: 1 + grown }) });
  const options = Object.keys(weapons[0]?.options ?? {}).map((id) =>
    inSentence(optionRow(id).name),
  );
  const others = [...(size ? [MOUNT_TYPE_NAMES[size.type]] : []), ...options];
  const leaves = `The printed totals leave ${dollars(left.cost)} and ${pounds(left.weight)} for it`;
  const own = `${dollars(answer.cost)} and ${pounds(answer.weight)}`;
  const several = sumBy(partsOf(unknown), ({ count }) => count) > 1;
  const holder = size ? `In a ${inSentence(size.name)} that` : 'That';
  const working =
    left.cost === answer.cost
      ? '.'
      : `${others[0] ? ` with its ${listed(others)}` : ''}. ${holder} makes it ${own}${several ? ' each' : ''}.`;
  return `${leaves}${working} These figures are worked back, not published.`;
}
