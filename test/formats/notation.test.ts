import { expect, test } from 'vitest';
import { inNotation, NOTATIONS } from '../../src/formats/notation.ts';

const tex = String.raw;

test.each([
  ['v_A', 'u_A', 'v_{Ai}'],
  ["v_B'", 'v_B', 'v_{Bf}'],
  ["v'_B", 'v_B', 'v_{Bf}'],
  ["v_{A}'=", 'v_{A}=', 'v_{Af}='],
  ['v_{An}', 'u_{An}', 'v_{An,i}'],
  ["v_{By}'", 'v_{By}', 'v_{By,f}'],
  [tex`\vec v_A`, tex`\vec u_A`, tex`\vec v_{Ai}`],
  [tex`\vec v_A'`, tex`\vec v_A`, tex`\vec v_{Af}`],
  ['v_A^2', 'u_A^2', 'v_{Ai}^2'],
  [tex`v_A'^{\,2}`, 'v_A^{2}', 'v_{Af}^{2}'],
  [tex`\mA\vA`, tex`\mA\A{u_A}`, tex`\mA\A{v_{Ai}}`],
  [tex`\vB'`, tex`\B{v_B}`, tex`\B{v_{Bf}}`],
  ["m_Av_A'-v_A", 'm_Av_A-u_A', 'm_Av_{Af}-v_{Ai}'],
  [tex`\frac{v_A}{v_B'}`, tex`\frac{u_A}{v_B}`, tex`\frac{v_{Ai}}{v_{Bf}}`],
])(
  '%s is %s with u and v, and %s with i and f',
  (written, uv, initialFinal) => {
    expect(inNotation(written, 'prime')).toBe(written);
    expect(inNotation(written, 'uv')).toBe(uv);
    expect(inNotation(written, 'if')).toBe(initialFinal);
  },
);

test.each([
  [tex`\before{p}`, '{p}', tex`{p_{\text{before}}}`, '{p_{i}}'],
  [tex`\after{K}`, "{K'}", tex`{K_{\text{after}}}`, '{K_{f}}'],
  [tex`\after{K_A}`, "{K_A'}", tex`{K_{A,\text{after}}}`, '{K_{Af}}'],
  [tex`\before{p_{Ax}}`, '{p_{Ax}}', tex`{p_{Ax,\text{before}}}`, '{p_{Ax,i}}'],
  [
    tex`\after{\vec p}`,
    tex`{\vec p\,'}`,
    tex`{\vec p_{\text{after}}}`,
    tex`{\vec p_{f}}`,
  ],
  [
    tex`\after{\P{p}}`,
    tex`{\P{p'}}`,
    tex`{\P{p_{\text{after}}}}`,
    tex`{\P{p_{f}}}`,
  ],
  [tex`\before{v_n}`, '{v_n}', '{u_n}', '{v_{n,i}}'],
  [tex`\before{\vec v}`, tex`{\vec v}`, tex`{\vec u}`, tex`{\vec v_{i}}`],
  [tex`\after{v}`, "{v'}", '{v}', '{v_{f}}'],
])('%s is %s, %s or %s', (written, ...expected) => {
  expect(NOTATIONS.map((notation) => inNotation(written, notation))).toEqual(
    expected,
  );
});

test.each([
  '{v}_A',
  tex`\vec{v}_{Bn}`,
  tex`\half m v^2`,
  'v_x',
  tex`v_{\text{cm}}`,
  tex`\val{vA2} + \signed{vB}`,
])('%s is never converted', (written) => {
  for (const notation of NOTATIONS)
    expect(inNotation(written, notation)).toBe(written);
});
