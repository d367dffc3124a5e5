import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { OwnText } from '../../../src/tools/plan/OwnText.tsx';

const drawn = (text) => render(<OwnText text={text} />).container;

test('a formula between dollar signs is typeset', () => {
  expect(drawn('So $p = mv$ here.').querySelector('math')).toHaveTextContent(
    'p=mv',
  );
});

test.each([
  '<img src=x onerror=alert(1)> **bold** {1 + 1} [a](b)',
  'It costs $5 or $10.',
  'One $ alone',
  String.raw`$\frac{1}{2$`,
  String.raw`$\nonsense$`,
  String.raw`$\href{javascript:alert(1)}{x}$`,
  String.raw`$\url{https://example.org}$`,
  String.raw`$\includegraphics{https://example.org/a.png}$`,
  String.raw`$\htmlClass{a}{x}$`,
  String.raw`$\htmlStyle{position:fixed}{x}$`,
  String.raw`$\htmlData{term=a}{x}$`,
  String.raw`$\def\a{\a\a}\a$`,
])('%s is shown as typed', (text) => {
  const shown = drawn(text);
  expect(shown.textContent).toBe(text);
  expect(shown.querySelector(':not(span), .katex')).toBeNull();
});

test('a definition in one formula does not reach the next', () => {
  expect(drawn(String.raw`$\gdef\q{7}\q$ and $\q$`)).toHaveTextContent(
    String.raw`and $\q$`,
  );
});

test('a backslash keeps a dollar sign', () => {
  expect(drawn(String.raw`\$a\$`).textContent).toBe('$a$');
});
