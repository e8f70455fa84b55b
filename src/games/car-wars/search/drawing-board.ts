import { seeded } from '@/core/dice';
import { groupBy } from '@/core/parts';
import { ARCS } from '@/games/car-wars/design/firepower';
import type { Anatomy } from '@/games/car-wars/fight/combat';
import { anatomyOf } from '@/games/car-wars/kinds/anatomy';
import { RULES } from '@/games/car-wars/kinds/kinds';
import type { Searched } from '@/games/car-wars/kinds/search';
import { bannedIn, type Brief } from './brief';
import { build } from './build';
import { choicesFor, type Choices, type Sketch } from './choices';
import { estimator } from './estimate';
import { ideaOf } from './explain';
import { FIGHTING_STYLES, type StyleId } from './kit';

/** Enough that no money goes on what does nothing. */
const THRIFT = 0.01;

type Name = keyof Choices;

const SAMPLE = 13;
/** The share of changes that borrow a group of choices from another design. */
const BORROWING = 0.25;
const GROUPS: Name[][] = [
  ['body', 'plant', 'acceleration'],
  ['bodywork', 'handlingAids', 'frontShare'],
  ['main'],
  ['mainLayout', 'mainCount', 'mainComputer'],
  ['second', 'secondLayout', 'secondCount', 'gunner', 'secondComputer'],
  ['plasticType', 'metalType', 'metalShare', 'extinguisher'],
  ['runningGear', 'gearArmour', 'topShare', 'apartShare', 'suit', 'crewPlating', 'plantPlating'],
];

export interface Candidate {
  style: StyleId;
  sketch: Sketch;
  design: Searched;
  estimate: number;
  /** Offers should differ in this. */
  idea: string;
  /** Its style, layout, drop and pace, and whether it wears metal. The estimate ranks well only within one. */
  school: string;
}

export interface DrawingBoard {
  /** Considers so many variations on some schools, favouring the best. */
  vary(count: number, among: readonly Candidate[][]): void;
  /** What is pinned up in each school. The best come first. */
  schools(): Candidate[][];
}

/** Some choices make no difference until another is made. */
function matters(sketch: Sketch, name: Name): boolean {
  if (name === 'secondLayout' || name === 'secondCount') return sketch.second !== undefined;
  return name !== 'metalType' || sketch.metalShare > 0;
}

/** For one style, with the plainest designs already pinned up. */
export function drawingBoard(brief: Brief, style: StyleId): DrawingBoard {
  const rules = RULES[brief.kind];
  const { choices, plainest } = choicesFor(brief, style);
  const open = (Object.keys(choices) as Name[]).filter((name) => choices[name].length > 1);
  // The choices that make a design what it is are changed more often.
  const names: Name[] = [
    ...open,
    ...open.filter((name) => /^(body|plant$|main)/.test(name)),
    'main',
  ];
  const opponents = brief.opponents.map(({ design }) => anatomyOf(design));
  const oddsOf = estimator(opponents, style === 'hunter');
  const findingsOf = (design: Searched) => rules.check(design, anatomyOf(design).figures);
  const kept = brief.keep ? findingsOf(brief.keep.design) : [];
  const excused = kept.filter(({ severity }) => severity === 'warning');
  const pinned = new Map<string, Candidate>();
  const seen = new Set<string>();
  /** Where kept parts overrule a choice, sketches that differ in it make the same design. */
  const drawn = new Set<string>();
  const placeOf = (sketch: Sketch, name: Name) =>
    (choices[name] as unknown[]).indexOf(sketch[name]);
  const random = seeded(1);
  const pick = <Item>(items: readonly Item[], bias = 1) =>
    items[Math.floor(items.length * random() ** bias)] as Item;

  // Kept weapons may make up all its guns, and be of another style.
  const { allRound } = FIGHTING_STYLES[style];
  const isInStyle = ({ guns }: Anatomy) =>
    allRound === undefined ||
    guns.some(({ battery }) => battery.toHit && (battery.arcs.length === ARCS.length) === allRound);

  const isSound = (design: Searched) =>
    !bannedIn(brief, design) &&
    findingsOf(design).every(({ rule, field, severity }) =>
      excused.some((own) => own.rule === rule && own.field === field && own.severity === severity),
    );

  /** Pins a sketch up if it is sound, and the best yet of its sort. */
  function consider(sketch: Sketch): void {
    const key = open.map((name) => (matters(sketch, name) ? placeOf(sketch, name) : 0)).join();
    if (seen.has(key)) return;
    seen.add(key);
    const design = build(brief, sketch);
    if (!design) return;
    const anatomy = anatomyOf(design);
    if (!isInStyle(anatomy)) return;

    const { cost, body, acceleration } = anatomy.figures;
    const value = oddsOf(anatomy) * (1 - (THRIFT * cost) / brief.budget);
    const idea = ideaOf(brief, design);
    const layout = placeOf(sketch, 'mainLayout');
    const school = [style, layout, sketch.drop, acceleration > 5, sketch.metalShare > 0].join();
    const sort = [school, idea, body.name].join();
    if (value <= (pinned.get(sort)?.estimate ?? 0)) return;
    const text = JSON.stringify(design);
    if (drawn.has(text) || !isSound(design)) return;
    drawn.add(text);
    pinned.set(sort, { style, sketch, design, estimate: value, idea, school });
  }

  /** A neighbouring choice, any choice at all, or the choices that another design has together. */
  function changed(sketch: Sketch, other: Sketch): Sketch {
    if (random() < BORROWING) {
      return { ...sketch, ...Object.fromEntries(pick(GROUPS).map((name) => [name, other[name]])) };
    }
    const name = pick(names);
    const list: readonly unknown[] = choices[name];
    const near = placeOf(sketch, name) + pick([-3, -2, -1, -1, 1, 1, 2, 3]);
    return { ...sketch, [name]: near in list && random() < 0.5 ? list[near] : pick(list) };
  }

  function schools(): Candidate[][] {
    const bestFirst = [...pinned.values()].sort((a, b) => b.estimate - a.estimate);
    return [...groupBy(bestFirst, ({ school }) => school).values()];
  }

  function vary(count: number, among: readonly Candidate[][]): void {
    const parent = () => pick(pick(among, 2), 4).sketch;
    for (let made = 0; made < count; made++) {
      let sketch = parent();
      for (let changes = pick([1, 1, 2, 2, 3]); changes > 0; changes--)
        sketch = changed(sketch, parent());
      consider(sketch);
    }
  }

  // A sample is start enough, unless the limits are so tight that none of it fits.
  plainest.filter((_, index) => index % SAMPLE === 0).forEach(consider);
  if (pinned.size === 0) plainest.forEach(consider);
  return { vary, schools };
}
