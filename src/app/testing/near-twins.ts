import fc from 'fast-check';
import { produce } from 'immer';
import type { Game, Named } from '@/core/game';

type Path = string[];
type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

function places(value: unknown, path: Path = []): { path: Path; value: unknown }[] {
  const inside = isTree(value) ? Object.entries(value) : [];
  return inside.flatMap(([key, each]) => [
    { path: [...path, key], value: each },
    ...places(each, [...path, key]),
  ]);
}

/** The same field of any item of a list is one kind of place. */
const kindOf = (path: Path) => path.join('.').replace(/\d+/g, '#');

function withValue(design: Named, path: Path, value: unknown): unknown {
  return produce(design as unknown as Tree, (draft) => {
    const owner = path.slice(0, -1).reduce<Tree>((tree, key) => tree[key] as Tree, draft);
    owner[path.at(-1) as string] = value;
  });
}

/** A design, and sound designs that differ from it in one value, taken from another design. */
export function nearTwins(
  game: Game,
  designs: fc.Arbitrary<Named>,
): fc.Arbitrary<[Named, Named[]]> {
  return fc.tuple(designs, designs).map(([design, donor]) => {
    const spares = new Map(places(donor).map(({ path, value }) => [kindOf(path), value]));
    const sites = new Map(places(design).map(({ path }) => [kindOf(path), path]));
    const twins = [...sites]
      .filter(([kind]) => !/^(name|author|notes)$|\bkey$/.test(kind))
      .map(([kind, path]) => withValue(design, path, spares.get(kind)))
      .filter((twin) => twin !== design)
      .flatMap((twin) => game.schema.safeParse(twin).data ?? []);
    return [design, twins];
  });
}
