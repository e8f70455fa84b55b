import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aimOf } from '../dials';
import { armed, bout, car, cycle, driver, EASY, LONG, SCOUT, trike, walker } from '../testing/bout';
import { apparentSpeed } from './aim';
import { partsSeenFrom } from './gunsight';

const MISS = [1, 1];
const WALL = walker({
  frame: 'large',
  armour: { plastic: { front: 99, back: 99, left: 99, right: 99 } },
});

/** At a large walker's torso, with both at 20 mph: a shot with no modifier. */
const facing = (design, state = {}, target = {}) =>
  bout([design, { speed: 20, ...state }], [WALL, { speed: 20, ...target }]);
const HI_RES_SINGLE = 'hi-res-single-weapon-computer';
const MG = { part: 'machine-gun' };

describe('the number needed', () => {
  // A VMG hits on 6.
  test.each([
    [{}, 6],
    [{ range: 0.9, other: -2 }, 4],
    [{ range: 1 }, 6],
    [{ range: 4 }, 7],
    [{ range: 11.5 }, 8],
    [{ smoke: 0.5 }, 7],
    [{ smoke: 0.6 }, 8],
    [{ climb: 25 }, 8],
    [{ circumstances: ['oblique', 'rubble'] }, 12],
    [{ part: 'leftLeg', other: 1 }, 8],
    [{ part: 'leftLeg', side: 'right' }, 8],
    [{ target: 'pedestrian' }, 9],
    [{ target: 'prone' }, 10],
    [{ target: 'building', other: -9 }, 5],
    // A natural 2 misses.
    [{ target: 'building' }, 3],
    [{ target: 'elsewhere', side: 'left', targetSpeed: 40 }, 8],
  ])('with %j is %d', (dials, needed) => {
    expect(facing(LONG).dial(dials).needs('7')).toEqual([needed]);
  });

  test.each([
    [0, 5],
    [27.5, 6],
    [30, 7],
    [55, 9],
    [80, 12],
    [120, 12],
  ])('against the side of a target at %d mph is %d', (speed, needed) => {
    expect(facing(LONG, {}, { speed }).dial({ side: 'left' }).needs('7')).toEqual([needed]);
  });

  test('a target at 100 mph counts as this to a firer at 60', () => {
    const row = (shown, closing = false) =>
      ['front', 'back', 'left'].map((bearing) =>
        apparentSpeed({ speed: 100 }, { speed: 60 }, shown, bearing, closing),
      );
    expect([row('front'), row('back'), row('right'), row('right', true)]).toEqual([
      [50, 20, 50],
      [20, 50, 50],
      [100, 100, 40],
      [100, 100, 100],
    ]);
  });

  test.each([
    [{ weather: 'rain' }, [], 8],
    [{ weather: 'fog', ground: 'gravel' }, [], 10],
    [{ night: true }, [], 9],
    [{ night: true }, ['lit'], 6],
  ])('in %j, %j, is %d', (conditions, circumstances, needed) => {
    expect(
      facing(LONG).make('setConditions', conditions).dial({ circumstances }).needs('7'),
    ).toEqual([needed]);
  });

  test('is 1 less standing still, and worse by this phase’s D and by oil until the phase ends', () => {
    expect(facing(LONG, { speed: 0 }).needs('7')).toEqual([5]);
    const b = facing(LONG).make('runOver', { counter: 'oil' }).make('manoeuvre', { name: 'Drift' });
    expect(b.needs('7')).toEqual([10]);
    expect(b.make('nextPhase').needs('7')).toEqual([6]);
  });

  test('sustained fire needs the same weapon and target on turns running', () => {
    const b = facing(SCOUT)
      .fire('4', ...MISS)
      .endTurn();
    expect([b.needs('4'), b.needs('5')]).toEqual([[3], [5]]);
    expect(
      b
        .dial({ part: 'leftLeg' })
        .fire('4', ...MISS)
        .endTurn()
        .fire('4', ...MISS)
        .endTurn()
        .needs('4'),
    ).toEqual([5]);
    expect(b.dial({ target: 'pedestrian' }).needs('4')).toEqual([7]);
    expect(b.dial({ target: '2', part: 'body' }).endTurn().needs('4')).toEqual([4]);
  });

  test('counts the best free firer’s skill, wound and computer', () => {
    expect(facing(EASY).needs('4')).toEqual([3]);
    expect(facing(EASY, { left: { 2: 2 } }).needs('4')).toEqual([5]);
    const crewed = { ...LONG, crew: [LONG.crew[0], { ...LONG.crew[1], gunnerSkill: 2 }] };
    expect(facing(crewed).needs('link.10')).toEqual([4, 4]);
    expect(facing(crewed).dial({ firer: '1' }).needs('7')).toEqual([6]);
    expect(facing(crewed, { left: { 2: 1 } }).needs('7')).toEqual([6]);
  });

  test('a blinded firer is at −10', () => {
    const b = facing(LONG);
    b.state.thisTurn.blinded = true;
    expect(b.needs('7')).toEqual([16]);
  });

  test('untrained gunners are at −3', () => {
    expect(facing(LONG).make('flip', { flag: 'untrained.gunnery' }).needs('7')).toEqual([9]);
  });

  test('a computer dies with the plant', () => {
    expect(facing(SCOUT, { left: { plant: 0 } }).needs('4')).toEqual([6]);
  });

  test('a single-weapon computer serves one weapon, and a vehicular one a single seat', () => {
    const guns = armed(MG, { part: 'recoilless-rifle' });
    const single = facing(car({ ...guns, ...driver({ options: ['single-weapon-computer'] }) }));
    expect([single.needs('2'), single.needs('3')]).toEqual([[6], [7]]);
    const crew = [...driver().crew, { key: 8, role: 'gunner' }];
    const shared = facing(
      car({ ...guns, crew, accessories: [{ key: 9, part: 'vehicular-computer' }] }),
    );
    expect(shared.needs('2')).toEqual([6]);
    expect(shared.fire('2', ...MISS).needs('3')).toEqual([7]);
  });

  test.each([
    [SCOUT, 'front', 'body −1, leftLeg −3, rightLeg −3, 2 −3, 3 −3'],
    [SCOUT, 'left', 'body 0, leftLeg −2, rightLeg −2, 2 −2'],
    [EASY, 'back', 'body 0, leftLeg −3, rightLeg −3, 3 −2'],
    [car(), 'back', 'body −1, wheel.back-left −4, wheel.back-right −4'],
    [car({ body: 'compact' }), 'left', 'body −1, wheel.front-left −4, wheel.back-left −4'],
    [cycle(), 'front', 'body −3, wheel.front −6'],
    [cycle(), 'left', 'body −2, wheel.front −5, wheel.back −5, 1 −5'],
    [trike(), 'front', 'body −1, wheel.front −4, top −3'],
    [trike({ body: 'medium-trike' }), 'back', 'body −2, wheel.back-left −5, wheel.back-right −5'],
  ])('sizes and parts %#', (design, side, parts) => {
    const targetParts = partsSeenFrom(bout(design).unit, side).map(
      ({ id, toHit }) => `${id} ${toHit}`,
    );
    expect(targetParts.join(', ').replace(/ -/g, ' −')).toBe(parts);
  });
});

describe('a link', () => {
  test('aims across positions only if it is smart; the rest fire as if automatic, at the body', () => {
    expect(facing(SCOUT).needs('link.7')).toEqual([5, 5]);
    const plain = facing({ ...SCOUT, links: [{ ...SCOUT.links[0], smart: false }] });
    plain
      .fire('link.7', ...MISS, ...MISS)
      .endTurn()
      .dial({ part: 'leftLeg' });
    expect(plain.needs('link.7')).toEqual([7, 7]);
    expect(plain.fire('link.7', 4, 3, 2, 4, 3, 5).verdict).toBe(
      '2 hits: 2 to the left leg; 5 to the front.',
    );
  });

  test('leaves a single-weapon computer with the one gun that it serves', () => {
    const aims = SCOUT.links[0].weapons[0];
    const scout = { ...SCOUT, crew: [{ ...SCOUT.crew[0], options: [HI_RES_SINGLE], aims }] };
    const { shots } = bout(scout).dial({ targetSpeed: 20 }).row('link.7');
    expect(shots.map(({ chance }) => Math.round(100 * chance))).toEqual([92, 72]);
  });

  test('never changes which computer serves a gun', () => {
    const computers = ['targeting-computer', 'single-weapon-computer', HI_RES_SINGLE, 'cyberlink'];
    const places = fc.array(fc.constantFrom('front', 'left', 'right'), {
      minLength: 2,
      maxLength: 4,
    });
    const property = fc.property(
      places,
      fc.constantFrom(...computers),
      fc.nat(),
      (at, option, n) => {
        const { weapons } = armed(...at.map((place) => ({ ...MG, place })));
        const keys = weapons.map(({ key }) => key);
        const crew = driver({ options: [option], aims: keys[n % keys.length] });
        const links = [{ key: 9, smart: true, weapons: keys }];
        const b = facing(trike({ weapons, links, ...crew })).dial({ bearing: 'front' });
        const rolls = (id) =>
          b.row(String(id)).shots.map(({ name, needed }) => `${name} ${needed}`);
        expect(rolls('link.9').sort()).toEqual(keys.flatMap(rolls).sort());
      },
    );
    fc.assert(property, { numRuns: 40, seed: 1 });
  });

  test('shows each weapon’s own odds', () => {
    const mixed = car({
      ...armed(MG, { part: 'rocket-launcher' }, { part: 'smokescreen' }),
      links: [{ key: 9, weapons: [2, 3, 4] }],
    });
    const chances = facing(mixed)
      .row('link.9')
      .shots.map(({ chance }) => chance && Math.round(36 * chance));
    expect(chances).toEqual([21, 15, undefined]);
  });

  test('on a trike aims side weapons forward with the front’s', () => {
    const guns = { ...armed(MG, { ...MG, place: 'left' }), links: [{ key: 9, weapons: [2, 3] }] };
    const fields = { ...guns, ...driver({ gunnerSkill: 1 }) };
    expect(facing(trike(fields)).needs('link.9')).toEqual([6, 6]);
    expect(facing(car(fields)).needs('link.9')).toEqual([6, undefined]);
  });
});

describe('laser guidance', () => {
  test('the laser rolls as usual, and then each rocket needs 4', () => {
    const b = facing(EASY).dial({ range: 8 });
    expect(b.row('link.7').shots.map(({ needed }) => needed)).toEqual([8, 4]);
    expect(b.row('link.7').shots[1].chance).toBeCloseTo((15 / 36) * (33 / 36), 12);
    expect(b.fire('link.7', 4, 4, 1, 2, 2, 2, 6, 5, 2).verdict).toBe('Hit: 13 to the front.');
    expect(b.state.left).toEqual({ '6.1.load0': 3, '6.2.load0': 3 });
  });

  test('the best placed is whoever is best with the laser', () => {
    const crew = [
      { key: 1, role: 'driver', options: [HI_RES_SINGLE], aims: 3 },
      { key: 8, role: 'gunner', gunnerSkill: 1 },
    ];
    const [laser, rockets] = ['5', '6'].map((key) => EASY.weapons.find((w) => `${w.key}` === key));
    const weapons = [
      { ...rockets, key: 2 },
      { ...laser, key: 3 },
    ];
    const row = facing(walker({ crew, weapons })).row('2');
    expect([row.firer, row.shots[0].needed]).toEqual(['Driver', 4]);
  });

  test('all miss if the laser does', () => {
    const b = facing(EASY).fire('link.7', 2, 3);
    expect([b.verdict, b.state.left['6.2.load0']]).toEqual(['Miss: the laser is off target.', 3]);
  });

  test('without the laser, its power or a clear line, rockets fly unguided', () => {
    expect(facing(EASY, { left: { 5.1: 0 } }).needs('link.7')).toEqual([9]);
    expect(facing(EASY, { left: { plant: 0 } }).needs('6')).toEqual([9]);
    expect(facing(EASY).dial({ smoke: 0.5 }).needs('6')).toEqual([10]);
  });
});

describe('firing', () => {
  test('one press rolls, applies the damage and calls for the target’s roll', () => {
    const b = bout(SCOUT, [LONG, { speed: 50, status: 0 }]).fire('4', 3, 3, 6, 5);
    expect(b.verdict).toBe('Hit: 11 to the front. Control roll is due for Long Strider.');
    expect(b.other).toMatchObject({ status: -3, left: { 'front.plastic': 29 } });
  });

  test('a natural 2 misses', () => {
    expect(bout(EASY, LONG).fire('4', 1, 1).log).toContain('A natural 2 misses');
  });

  test('each person has one action a turn, and each weapon fires once', () => {
    expect(() =>
      facing(SCOUT)
        .fire('4', ...MISS)
        .make('nextPhase')
        .fire('5'),
    ).toThrow('no firing action left');
    const b = facing(LONG).fire('link.10', ...MISS, ...MISS);
    expect(() => b.fire('7')).toThrow('fired this turn');
    expect(b.endTurn().row('7').hold).toBeUndefined();
  });

  test('fire in a phase is simultaneous', () => {
    const shot = () =>
      bout(car(armed({ part: 'autocannon', with: 'dpu' })), car(armed(MG))).fire('2', 4, 4);
    const back = (b) => b.make('fire', { machine: '2', volley: '2' }, ...MISS);
    expect(back(shot()).other.left).toMatchObject({ 1: 0, 2.1: 0, '2.1.load0': 9 });
    expect(() => back(shot().make('nextPhase'))).toThrow('out of action');
  });

  test('a walker that is shot down returns that phase’s fire unhurt, and with its pod', () => {
    const b = bout([LONG, { left: { leftLeg: 1, 'leftLeg.plastic': 0 } }], WALL);
    const before = b.needs('link.10');
    b.hit({ side: 'left', part: 'leftLeg' }, 9);
    b.roll(1, ...b.unit.anatomy.hulls[0].enclosed.map(() => 1));
    expect(b.state).toMatchObject({ fallen: 'left', gone: ['4'], left: { 1: 2, 2: 2 } });
    expect(b.needs('link.10')).toEqual(before);
    expect(b.make('nextPhase').needs('link.10')).toEqual([before[0] + 2]);
  });

  const laser = (options = {}) => car(armed({ part: 'laser', options }));
  test.each([
    ['no shots left', EASY, { left: { '4.1.load0': 0 } }, {}, '4'],
    ['no shots left', car(armed({ ...MG, ammo: [] })), {}, {}, '2'],
    ['out of action', EASY, { left: { 4.1: 0 } }, {}, '4'],
    ['out of action', LONG, { gone: ['4'] }, {}, '7'],
    ['nobody to fire it', EASY, { left: { 2: 1 } }, {}, '4'],
    ['no power', laser(), { left: { plant: 0 } }, {}, '2'],
    ['smoke or paint blocks it', laser(), {}, { smoke: 0.25 }, '2'],
    ['it reaches 10″', car(armed({ part: 'flamethrower' })), {}, { range: 10.5 }, '2'],
    ['outside its arc', SCOUT, {}, { bearing: 'right' }, '5'],
    ['only people and tyres', car(armed({ part: 'spike-gun' })), {}, {}, '2'],
    ['has left the fight', SCOUT, {}, { target: '7' }, '4'],
  ])('is refused: %s', (reason, design, state, dials, volley) => {
    expect(() => facing(design, state).dial(dials).fire(volley)).toThrow(reason);
  });

  test('an infrared laser fires through smoke at −1 a die for each ½″', () => {
    expect(
      facing(laser({ infrared: 1 }))
        .dial({ smoke: 1 })
        .fire('2', 4, 4, 4, 4, 4).verdict,
    ).toContain('Hit: 6');
  });

  test('a discharger fires once, with no roll, even when aimed fire is lost', () => {
    const b = facing(car(armed({ part: 'smoke-discharger' }, MG)));
    b.state.thisTurn.aim = null;
    expect(() => b.fire('3')).toThrow('no aimed fire');
    expect(b.fire('2').verdict).toBe('Lay a ½″ × 1″ counter on the map.');
    expect(() => b.endTurn().fire('2')).toThrow('no shots left');
  });

  test('a multi-fire pod rolls for each rocket, makes one hazard, and loses two to a point', () => {
    const pod = car(
      armed({
        part: 'multi-fire-rocket-pod',
        ammo: [{ part: 'multi-fire-rocket-pod-standard', shots: 6 }],
      }),
    );
    const b = facing(pod).fire('2', ...Array(6).fill([5, 5, 1]).flat());
    expect([b.state.left, b.other.status]).toEqual([{ '2.1.load0': 0 }, -1]);
    expect(facing(pod, { left: { 2.1: 1 } }).row('2').shots[0].name).toMatch(/^2 × /);
  });

  test('loads are used in order, unless a switch picks one', () => {
    const ammo = ['standard', 'high-density'].map((kind) => ({
      part: `machine-gun-${kind}`,
      shots: 1,
    }));
    const loaded = (options) => facing(car(armed({ ...MG, ammo, options })), { loads: { 2: 1 } });
    expect(
      loaded({})
        .fire('2', ...MISS)
        .endTurn()
        .fire('2', 4, 4, 1).verdict,
    ).toContain('Hit: 2');
    expect(loaded({ 'magazine-switch': 1 }).fire('2', ...MISS).state.left).toEqual({
      '2.1.load1': 0,
    });
  });

  test.each([
    ['rocket-launcher', 'standard', [5, 5], 8],
    ['rocket-launcher', 'armour-piercing', [5, 5], 10],
    ['machine-gun', 'standard', [5], 10],
    ['machine-gun', 'explosive', [5], 9],
  ])('a %s’s %s round showing %j leaves %d of 10 metal', (part, kind, faces, metal) => {
    const target = car({ armour: { metal: { front: 10 }, plastic: { front: 10 } } });
    const b = bout(car(armed({ part, with: kind })), target).fire('2', 5, 5, ...faces);
    expect(b.other.left['front.metal'] ?? 10).toBe(metal);
  });

  test('a pedestrian is a simple target, for hand weapons too', () => {
    const b = facing(car(driver({ gear: [{ part: 'heavy-pistol' }] }))).dial({
      target: 'pedestrian',
    });
    expect(b.needs('1.hand0')).toEqual([13]);
    expect(b.dial({ range: 0.5 }).fire('1.hand0', 5, 4).verdict).toBe(
      'Hit: 2 to the pedestrian. With no body armour, they are unconscious.',
    );
  });

  test('the default target is the first enemy still fighting', () => {
    const b = bout(EASY, [LONG, { fallen: 'left' }], SCOUT, car());
    expect(aimOf(b.combat, b.unit, b.dials).target).toBe('4');
  });
});

describe('automatic fire', () => {
  const automatic = (b, volley) => b.make('switchAutomatic', { volley });

  test('takes an action to switch, then fires as each turn ends with no computer or aimed part', () => {
    const b = automatic(facing(SCOUT).dial({ part: 'leftLeg' }), '4');
    expect(() => b.fire('5')).toThrow('no firing action left');
    expect(b.endTurn(3, 2).verdict).toContain('Miss.');
    expect(b.fire('5', ...MISS).endTurn(3, 3, 1, 2).other.left).toEqual({ 'front.plastic': 96 });
    expect(b.dial({ target: 'nothing' }).endTurn().state.left['4.1.load0']).toBe(17);
    expect(automatic(b, '4').endTurn().state.left['4.1.load0']).toBe(17);
  });

  test('stays on its target when that goes down', () => {
    const b = automatic(bout(SCOUT, WALL, car(), WALL), '4');
    b.other.fallen = 'left';
    expect(b.endTurn(3, 3, 1, 2).other.left).toEqual({ 'front.plastic': 96 });
  });

  test('is not for a turret’s weapon', () => {
    expect(() => automatic(facing(EASY), '4')).toThrow('only a fixed weapon');
  });

  test('drops a counter in each phase moved', () => {
    const b = automatic(facing(car(armed({ part: 'smokescreen' })), { speed: 30 }), '2');
    expect(b.endTurn().state.left).toEqual({ '2.1.load0': 7 });
  });
});
