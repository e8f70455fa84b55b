import { cure, error, warning, type Cure, type Finding, type Recipe } from '@/core/findings';
import { counted, figure, listed } from '@/core/format';
import { toggled, withKey, withoutKey } from '@/core/parts';
import { ableToFill, EQUIPMENT, isKnown, SENSORS, SUGGESTED } from './catalogue';
import { budget, isFitted, launchDraw, type Drain, type MissileWalkerFigures } from './derive';
import { addBattery, addCrew, addReactor } from './edits';
import { packageLabel } from './labels';
import { limits, type MissileWalker } from './schema';
import { ECM, UNTRAINED, type RoleId } from './terms';
import { warheadsOf } from './warheads';

type Findings = Generator<Finding<MissileWalker>>;

function* checkHull({ hull }: MissileWalker): Findings {
  const message = `Toughness includes armour, so it must be more than the armour’s ${hull.armour}.`;
  if (hull.armour >= hull.toughness) yield error('armour-over-toughness', 'hull.armour', message);
}

function largerCapacitors(charge: number): Cure<MissileWalker> | undefined {
  if (charge > limits.power.max) return undefined;
  return cure(`Raise the capacitors to ${figure(charge)}`, (draft) => (draft.capacitors = charge));
}

function powered({ reactors: [dead] }: MissileWalker): Cure<MissileWalker> {
  if (!dead) return cure('Fit a reactor', (draft) => addReactor(draft));
  return cure(`Raise the first to ${SUGGESTED.reactor} a turn`, (draft) => {
    withKey(draft.reactors, dead.key).output = SUGGESTED.reactor;
  });
}

const DRAINS: readonly { drain: Drain; doing: string }[] = [
  { drain: 'cloak', doing: 'under full cloak' },
  { drain: 'shields', doing: 'under full shields' },
  { drain: 'running', doing: 'of running' },
];

function* checkPower(walker: MissileWalker, figures: MissileWalkerFigures): Findings {
  const { output, storage } = figures;
  if (output === 0) {
    const message = 'No reactor gives any power, so the capacitors can never be charged.';
    yield error('no-reactor', 'reactors', message, powered(walker));
  }
  const idle = { doing: 'with only the equipment on', ...budget(figures, []) };
  const dearest = DRAINS.filter(({ drain }) => isFitted(walker, drain))
    .map(({ drain, doing }) => ({ doing, ...budget(figures, [drain]) }))
    .reduce((most, turn) => (turn.draw > most.draw ? turn : most), idle);
  if (dearest.lasts === 0) {
    const { doing, draw } = idle.lasts === 0 ? idle : dearest;
    yield error(
      'draw-never-met',
      'capacitors',
      `A turn ${doing} draws ${figure(draw)} power, which can never be met: the reactors and full capacitors give ${figure(output + storage)}.`,
      largerCapacitors(dearest.draw - output),
    );
  }

  const shots = walker.packages.map((salvo) => ({
    field: `package.${salvo.key}`,
    doing: `Launching ${packageLabel(walker.packages, salvo)}`,
    draw: launchDraw(walker, salvo),
  }));
  if (walker.ciws.count > 0) {
    shots.push({ field: 'draws.ciws', doing: 'A CIWS roll', draw: walker.draws.ciws });
  }
  for (const { field, doing, draw } of shots.filter((shot) => shot.draw > storage)) {
    yield error(
      'draw-never-met',
      field,
      `${doing} draws ${figure(draw)} power, which can never be met: the capacitors hold ${figure(storage)}.`,
      largerCapacitors(draw),
    );
  }
}

function* checkPackages(walker: MissileWalker, figures: MissileWalkerFigures): Findings {
  const { tubes, used, free } = figures;
  if (free < 0) {
    yield error(
      'too-few-tubes',
      'batteries',
      `The packages hold ${counted(used, 'missile')}, but the walker has ${counted(tubes, 'tube')}.`,
      -free <= limits.tubes.max &&
        cure(`Add a battery for ${counted(-free, 'missile')}`, (draft) => addBattery(draft, -free)),
    );
  }
  const letters = warheadsOf(walker).map(({ letter }) => letter);
  for (const salvo of walker.packages) {
    const { key, missiles } = salvo;
    const [field, label] = [`package.${key}`, packageLabel(walker.packages, salvo)];
    const unknown = [...new Set(missiles)].filter((letter) => !letters.includes(letter));
    if (unknown.length > 0) {
      const known = [...missiles].filter((letter) => letters.includes(letter)).join('');
      yield error(
        'unknown-warhead',
        field,
        `${label} holds ${listed(unknown)}, for which this design has no warhead.`,
        cure('Take them out', (draft) => (withKey(draft.packages, key).missiles = known)),
      );
    }
    if (missiles === '') {
      yield warning('empty-package', field, `${label} has no missiles yet.`);
    } else if ([...missiles].every((letter) => letter === ECM)) {
      const message = `${label} sends ECM alone. ECM does no damage: it is there to cover other missiles.`;
      yield warning('ecm-alone', field, message);
    }
  }
}

function* checkCrew({ crew, ciws }: MissileWalker, figures: MissileWalkerFigures): Findings {
  const hire = (label: string, role: RoleId) =>
    cure(label, (draft: MissileWalker) => addCrew(draft, role));
  const armed = figures.tubes + figures.used > 0;
  if (armed && !crew.some(({ role }) => role === 'slinger')) {
    const message = 'There is no slinger to spin up the missiles.';
    yield error('no-slinger', 'crew', message, hire('Add a slinger', 'slinger'));
  }
  if (armed && ableToFill(crew, 'guns').length === 0) {
    const message =
      'A salvo needs Guns, or an officer standing in, to launch it and attack with it.';
    yield warning('no-guns', 'crew', message, hire('Add Guns', 'guns'));
  }
  if (ciws.count > 0 && crew.every(({ shooting }) => shooting === UNTRAINED)) {
    const message = 'No one can configure the CIWS: it needs someone with the Shooting skill.';
    yield error('ciws-unconfigured', 'crew', message, hire('Add a CIWS operator', 'ciws-operator'));
  }
}

function* checkIds({ sensors, equipment }: MissileWalker): Findings {
  const unknown = (field: string, id: string, remove: Recipe<MissileWalker>) =>
    error(
      'unknown-part',
      field,
      `“${id}” is not in this version’s catalogue.`,
      cure('Remove it', remove),
    );
  for (const id of new Set(sensors)) {
    if (isKnown(SENSORS, id)) continue;
    yield unknown(`sensors.${id}`, id, (draft) => {
      draft.sensors = toggled(draft.sensors, id, false);
    });
  }
  for (const { key, part } of equipment) {
    if (typeof part !== 'string' || isKnown(EQUIPMENT, part)) continue;
    yield unknown(`equipment.${key}`, part, (draft) => {
      draft.equipment = withoutKey(draft.equipment, key);
    });
  }
}

export function check(
  walker: MissileWalker,
  figures: MissileWalkerFigures,
): Finding<MissileWalker>[] {
  const checks = [checkHull, checkPackages, checkPower, checkCrew, checkIds];
  return checks.flatMap((rules) => [...rules(walker, figures)]);
}
