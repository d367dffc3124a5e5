import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../../src/tools/lab/presets.ts';
import * as edits from '../../../src/tools/lab/store/ballEdits.ts';
import {
  setBox,
  setTrack,
  setWalls,
} from '../../../src/tools/lab/store/tableEdits.ts';
import { createLabStore } from '../../../src/tools/lab/store/labStore.ts';
import {
  atLastHit,
  atNextHit,
  atTime,
  isStalled,
} from '../../../src/tools/lab/store/timeline.ts';
import { ball } from '../../physics/balls.ts';

const box = { width: 4, height: 4 };

function labWith(balls, more = {}) {
  const store = createLabStore({ scene: { box, balls, ...more } });
  const { actions } = store.getState();
  return {
    ...actions,
    state: store.getState,
    places: () =>
      store
        .getState()
        .scene.balls.map(({ position }) => [position.x, position.y]),
  };
}

describe('an edit', () => {
  test('stops a drag at the wall, and moves a growing ball off it', () => {
    const lab = labWith([ball([1, 2], 0)]);
    lab.change(edits.dragTo(0, { x: 10, y: 2 }));
    expect(lab.places()).toEqual([[3.5, 2]]);
    lab.change(edits.setRadius(0, 1));
    expect(lab.places()).toEqual([[3, 2]]);
  });

  test('stops a drag where it touches another ball', () => {
    const lab = labWith([ball([1, 2], 0), ball([3, 2], 0)]);
    lab.change(edits.dragTo(0, { x: 2.8, y: 2 }));
    expect(lab.places()[0]).toEqual([2, 2]);
  });

  test('keeps a track’s balls in order as its wall closes in', () => {
    const lab = labWith([ball([2, 2], 0), ball([3.5, 2], 0)], { track: true });
    lab.change(setBox({ width: 2, height: 4 }));
    expect(lab.places()).toEqual([
      [0.5, 2],
      [1.5, 2],
    ]);
  });

  test.each([
    [
      edits.setRadius(0, 1.9),
      'There is no room for a ball of radius 1.9\u00a0m.',
    ],
    [
      setBox({ width: 1.5, height: 1.5 }),
      'There is no room for the balls between walls so close.',
    ],
    [
      edits.placeAt(0, 'x', 10),
      'That is in a wall. Use a value from 0.5\u00a0m to 3.5\u00a0m.',
    ],
    [edits.placeAt(0, 'x', 2.5), 'There is no room: it would overlap ball B.'],
  ])('with no room says so, and changes nothing: %#', (edit, text) => {
    const lab = labWith([ball([1, 2], 0), ball([3, 2], 0)]);
    const before = lab.state().scene;
    lab.tryChange(edit);
    expect(lab.state().notice).toEqual({ text, fault: true });
    expect(lab.state().scene).toBe(before);
  });

  test('adds balls until the table is full, or holds a hundred', () => {
    const full = labWith([ball([1, 1], 0, { radius: 1 })], {
      box: { width: 2, height: 4 },
    });
    full.tryChange(edits.addBall(false));
    full.tryChange(edits.addBall(false));
    expect([full.places().length, full.state().notice.text]).toEqual([
      2,
      expect.stringContaining('no room for another'),
    ]);
    const roomy = labWith([ball([1, 1], 0, { radius: 0.3 })]);
    for (let count = 1; count <= 100; count++)
      roomy.tryChange(edits.addBall(false));
    expect([roomy.places().length, roomy.state().notice.text]).toEqual([
      100,
      'The Lab takes at most 100 balls.',
    ]);
  });

  test('adds a ball to a track, however low its box', () => {
    const lab = labWith([], { track: true, box: { width: 40, height: 1 } });
    expect(lab.tryChange(edits.addBall(false))).toBe(true);
    const { balls, box } = lab.state().scene;
    expect(box.height).toBe(2 * balls[0].radius);
  });

  test('adds a ball to a track that is just as high as its first ball', () => {
    const lab = labWith([ball([2, 1.25], 0, { radius: 1.25 })], {
      track: true,
      box: { width: 40, height: 2.5 },
    });
    lab.tryChange(edits.addBall(false));
    expect(lab.places()).toHaveLength(2);
  });

  test('of a mass keeps the start; of a motion, makes the moment on show the start', () => {
    const lab = labWith([ball([1, 2], 1)]);
    lab.seek((timeline) => atTime(timeline, 1));
    lab.change(edits.setMass(0, 2));
    expect(lab.places()).toEqual([[1, 2]]);
    lab.seek((timeline) => atTime(timeline, 1));
    lab.change(edits.setVelocity(0, { x: 0, y: 1 }), 'now');
    expect(lab.places()).toEqual([[2, 2]]);
    lab.undo();
    expect(lab.places()).toEqual([[1, 2]]);
  });
});

test('a whole drag is one undo, and Restart keeps what Reset takes back', () => {
  const lab = labWith([ball([1, 2], 1)]);
  for (const x of [1.5, 2, 2.5]) lab.edit(edits.dragTo(0, { x, y: 2 }));
  lab.endEdit();
  lab.restart();
  expect(lab.places()).toEqual([[2.5, 2]]);
  lab.reset();
  expect(lab.places()).toEqual([[1, 2]]);
  lab.undo();
  expect(lab.places()).toEqual([[2.5, 2]]);
  lab.undo();
  expect(lab.places()).toEqual([[1, 2]]);
  lab.redo();
  expect(lab.places()).toEqual([[2.5, 2]]);
});

test('no run of edits, undos and resets leaves a ball in a wall or in another', () => {
  const index = fc.nat(6);
  const length = fc.integer({ min: -20, max: 90 }).map((tenths) => tenths / 10);
  const size = fc.integer({ min: 1, max: 80 }).map((tenths) => tenths / 10);
  const whole = (edit) => (lab) => lab.tryChange(edit);
  const moves = fc.oneof(
    // A drag is left unfinished, so that whatever comes next falls within it.
    fc.tuple(index, length, length).map(
      ([at, x, y]) =>
        (lab) =>
          lab.edit(edits.dragTo(at, { x, y }), 'now'),
    ),
    fc
      .tuple(index, fc.constantFrom('x', 'y'), length)
      .map(([at, axis, value]) => whole(edits.placeAt(at, axis, value))),
    fc
      .tuple(index, size)
      .map(([at, radius]) => whole(edits.setRadius(at, radius / 4))),
    fc
      .tuple(size, size)
      .map(([width, height]) => whole(setBox({ width, height }))),
    fc
      .tuple(index, fc.boolean())
      .map(([at, fixed]) => whole(edits.setFixed(at, fixed))),
    fc.boolean().map((fixed) => whole(edits.addBall(fixed))),
    fc.boolean().map((on) => whole(setTrack(on))),
    fc.boolean().map((on) => whole(setWalls(on, box))),
    index.map((at) => whole(edits.removeBall(at))),
    size.map((seconds) => (lab) => lab.advance(seconds)),
    fc
      .constantFrom('undo', 'redo', 'reset', 'cancelEdit', 'endEdit')
      .map((name) => (lab) => lab[name]()),
  );
  fc.assert(
    fc.property(fc.array(moves, { minLength: 15, maxLength: 30 }), (run) => {
      const lab = labWith([ball([1, 1], [1, 0.5]), ball([3, 2], -1)], {
        restitution: 0.7,
      });
      for (const move of run) {
        move(lab);
        const { scene, notice } = lab.state();
        // A refusal must come from the edit, not from the safety net behind it.
        expect(notice?.text ?? '').not.toContain('balls[');
        const gaps = scene.balls.flatMap(
          ({ position: { x, y }, radius }, one) => [
            ...(scene.box
              ? [x, y, scene.box.width - x, scene.box.height - y].map(
                  (gap) => gap - radius,
                )
              : []),
            ...scene.balls
              .slice(0, one)
              .map(
                (other) =>
                  Math.hypot(other.position.x - x, other.position.y - y) -
                  radius -
                  other.radius,
              ),
          ],
        );
        expect(Math.min(...gaps)).toBeGreaterThan(-1e-8);
      }
    }),
    { numRuns: 150 },
  );
});

describe('playback', () => {
  const cradle = () =>
    labWith(
      [0, 2, 3].map((x) => ball(x, x === 0 ? 1 : 0)),
      { box: undefined },
    );

  test('pauses at each contact when asked, also within one instant', () => {
    const lab = cradle();
    lab.show('pause', true);
    const stops = [1, 2].map(() => {
      lab.play();
      lab.advance(2);
      return [lab.state().playing, lab.state().timeline.cursor];
    });
    expect(stops).toEqual(
      [0, 1].map((passed) => [false, { time: 1, passed, atContact: true }]),
    );
  });

  test('jumps between contacts both ways', () => {
    const lab = cradle();
    for (const move of [atNextHit, atNextHit, atLastHit]) lab.seek(move);
    expect(lab.state().timeline.cursor).toEqual({
      time: 1,
      passed: 0,
      atContact: true,
    });
  });

  test('ends once the balls of an open scene have parted, and never within walls', () => {
    const playingAfter = (lab) => {
      lab.play();
      for (let second = 0; second < 2000 && lab.state().playing; second++)
        lab.advance(1);
      return lab.state().playing;
    };
    expect([cradle(), labWith([ball([1, 1], 1)])].map(playingAfter)).toEqual([
      false,
      true,
    ]);
  });

  test('paces nuclei so that they can be watched', () => {
    const nucleus = (x, speed) =>
      ball(x, speed, { mass: 1.7e-27, radius: 1e-15 });
    const lab = labWith([nucleus(0, 2e7), nucleus(1e-14, 0)], {
      box: undefined,
    });
    const { rate, recording } = lab.state().timeline;
    expect(recording.hits[0].time / rate).toBeGreaterThan(0.2);
    expect(recording.hits[0].time / rate).toBeLessThan(5);
  });

  test('stops at a jam, with its reason', () => {
    const lab = labWith([ball([0.5, 1], 1)], { box: { width: 1, height: 4 } });
    lab.play();
    for (let frame = 0; frame < 2000 && lab.state().playing; frame++)
      lab.advance(0.016);
    expect(lab.state().playing).toBe(false);
    const { error } = lab.state().timeline.recording;
    expect(error.message).toContain('jammed');
    expect(error.ballIndex).toBe(0);
  });

  test('does a bounded share of an endless squeeze in each frame, and reports the stall', () => {
    const mass = 1e30;
    const balls = [ball(0, 1, { mass }), ball(2, 0), ball(4, -1, { mass })];
    const lab = labWith(balls, { box: undefined });
    lab.play();
    lab.advance(0.5);
    expect(isStalled(lab.state().timeline)).toBe(false);
    for (let frame = 0; frame < 20; frame++) lab.advance(0.5);
    const { timeline } = lab.state();
    // The gaps close at t = 1.
    expect(timeline.cursor.time).toBeCloseTo(1);
    expect(timeline.cursor.passed).toBeLessThan(40_000);
    expect(isStalled(timeline)).toBe(true);
    expect(isStalled(atTime(timeline, 0))).toBe(false);
  });

  test('does not report a stall in a long, busy run', () => {
    const lab = labWith([ball([0.5, 1], 1)], {
      box: { width: 1.001, height: 4 },
    });
    lab.play();
    for (let frame = 0; frame < 20; frame++) lab.advance(2);
    expect(lab.state().timeline.cursor.passed).toBeGreaterThan(20_000);
    expect(isStalled(lab.state().timeline)).toBe(false);
  });
});

test.each(PRESETS.map(({ scene }) => scene))(
  'the preset $title has a collision within three seconds',
  (scene) => {
    const { recording, rate } = createLabStore({ scene }).getState().timeline;
    expect(recording.hits[0].time / rate).toBeLessThan(3);
  },
);
