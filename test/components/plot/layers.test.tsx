import { act, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { animated } from '../../../src/components/plot/layer.ts';
import { Plot } from '../../../src/components/plot/Plot.tsx';
import { labelMark, lineMark } from '../../../src/components/plot/shapes.ts';
import { SubjectContext } from '../../../src/components/plot/subject.ts';
import { ConstructionContext } from '../../../src/components/plot/useConstruction.ts';
import { useLayers } from '../../../src/components/plot/useLayers.ts';
import { evenView, frameOf } from '../../../src/components/plot/view.ts';
import { ORIGIN, vec } from '../../../src/physics/vec.ts';
import { setReducedMotion } from '../../device.ts';

const FRAME = frameOf(evenView(100), { width: 400, height: 400 });
const LAYERS = {
  base: () => [
    lineMark('line', 'thin', [ORIGIN, vec(1, 0)]),
    labelMark('name', vec(1, 1), { text: 'base' }),
  ],
  slide: animated((_, progress) => [
    lineMark('line', 'thin', [vec(progress, 0), vec(progress, 1)]),
  ]),
};

function Layers({ on }) {
  const marks = useLayers(LAYERS, on, {});
  return <Plot frame={FRAME} marks={marks} description="Two lines." />;
}

const figure = ({ on = ['base', 'slide'], subject = [], cue = 'first' }) => (
  <SubjectContext value={subject}>
    <ConstructionContext value={{ sequence: [['base'], ['slide']], cue }}>
      <Layers on={on} />
    </ConstructionContext>
  </SubjectContext>
);

const mark = (name) => document.querySelector(`[data-mark="${name}-line"]`);
const pathOf = (name) => mark(name).querySelector('path').getAttribute('d');
const endOf = (name) => Number(/L([\d.]+)/.exec(pathOf(name))[1]);
const pass = (ms) => act(() => vi.advanceTimersByTime(ms));

beforeEach(() => {
  vi.useFakeTimers({
    toFake: ['requestAnimationFrame', 'cancelAnimationFrame'],
  });
  setReducedMotion(false);
});
afterEach(() => vi.useRealTimers());

test('only the subject gets full ink', () => {
  render(figure({ subject: ['slide'] }));
  expect(mark('base')).toHaveAttribute('opacity', '0.35');
  expect(mark('slide')).not.toHaveAttribute('opacity');
});

test('layers are constructed in turn, at full opacity, once the view has settled', () => {
  render(figure({}));
  pass(300);
  expect([pathOf('base'), pathOf('slide')]).toEqual(['', '']);
  pass(600);
  expect(endOf('base')).toBeCloseTo(250, -1);
  expect(mark('base')).not.toHaveAttribute('opacity');
  expect(pathOf('slide')).toBe('');
  pass(1000);
  expect(endOf('base')).toBe(300);
  expect(endOf('slide')).toBeCloseTo(250, -1);
  pass(600);
  expect(endOf('slide')).toBe(300);
  expect(vi.getTimerCount()).toBe(0);
});

test('a layer that an answer reveals is constructed alone, and a new cue plays all again', () => {
  const { rerender } = render(figure({ on: ['base'] }));
  pass(2000);
  rerender(figure({}));
  expect([endOf('base'), pathOf('slide')]).toEqual([300, '']);
  pass(2000);
  rerender(figure({ cue: 'again' }));
  expect([pathOf('base'), pathOf('slide')]).toEqual(['', '']);
});

test('with reduced motion, a construction is shown finished', () => {
  setReducedMotion(true);
  render(figure({}));
  expect([endOf('base'), endOf('slide')]).toEqual([300, 300]);
});
