import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countRivals, mergeProgress } from '../../../src/store/progress.ts';
import { withHelp, withTry } from '../../../src/tools/plan/results/result.ts';
import { mergeWork } from '../../../src/tools/plan/store/mergeWork.ts';
import {
  clearPractice,
  mergePractice,
  practiceStore,
  savePractice,
} from '../../../src/tools/practice/practiceStore.ts';

const KEYS = ['one', 'two', 'three'];
const acts = fc.array(
  fc.record({
    key: fc.constantFrom(...KEYS),
    act: fc.constantFrom('open', 'type', 'hint', 'wrong', 'right'),
    text: fc.constantFrom('3', '-1.5', '12'),
  }),
  { maxLength: 6 },
);

/** Each way of keeping work: what an act does to a record, and what the record then holds. */
const KINDS = {
  'a plan': {
    wrap: (items) => ({ student: 's7', name: '', items }),
    unwrap: ({ items }) => items,
    merge: (here, other) => mergeWork(here, other).work,
    apply(item = { result: {} }, { act, text }) {
      if (act === 'open' || item.result.solved) return item;
      if (act === 'hint')
        return { ...item, result: withHelp(item.result, { hints: 1 }) };
      const attempt = { texts: [text], checked: act !== 'type' };
      if (act === 'type') return { ...item, attempt };
      return {
        attempt,
        result: withTry(item.result, { answer: [text], verdict: act }, false),
      };
    },
    holds: ({ result, attempt }) => ({
      right: result.solved,
      answer: result.first,
      anything: result.first ?? result.hints ?? attempt,
    }),
  },
  'a lesson': {
    wrap: (steps) => ({
      version: 2,
      lessons: { 'two-laws': { numbers: {}, earlier: [], steps } },
    }),
    unwrap: ({ lessons }) => lessons['two-laws'].steps,
    merge: mergeProgress,
    apply(step = {}, { act, text }) {
      if (act === 'open' || step.answer) return step;
      if (act === 'hint') return { ...step, hinted: true };
      if (act === 'type') return { ...step, draft: text };
      const given = { typed: { text, value: Number(text) } };
      const rest = {
        hinted: step.hinted,
        firstAnswer: step.firstAnswer ?? given,
      };
      return act === 'right'
        ? { ...rest, answer: given }
        : { ...rest, attempt: given };
    },
    holds: ({ answer, firstAnswer, hinted, draft }) => ({
      right: answer,
      answer: firstAnswer,
      anything: firstAnswer ?? draft,
      hinted,
    }),
  },
  Practice: {
    wrap: (attempts) => ({ version: 1, kinds: {}, attempts }),
    unwrap: ({ attempts }) => attempts,
    merge: mergePractice,
    apply(
      old = { texts: [''], helped: 0, tried: false, solved: false },
      { act, text },
    ) {
      if (act === 'open' || old.solved) return old;
      if (act === 'hint') return { ...old, helped: 1 };
      return {
        ...old,
        texts: [text],
        tried: old.tried || act !== 'type',
        solved: act === 'right',
      };
    },
    holds: ({ solved, tried }) => ({ right: solved, answer: tried }),
  },
};

describe.each(Object.entries(KINDS))(
  'two copies of one student’s work on %s',
  (_, kind) => {
    const { wrap, unwrap, merge, apply, holds } = kind;
    const after = (start, done) =>
      done.reduce(
        (records, one) => ({
          ...records,
          [one.key]: apply(records[one.key], one),
        }),
        start,
      );
    const copies = fc
      .tuple(acts, acts, acts)
      .map(([shared, here, there]) =>
        [here, there].map((own) => wrap(after(after({}, shared), own))),
      );

    test('merge without losing an answer or a point, in either order', () => {
      fc.assert(
        fc.property(copies, ([one, other]) => {
          const [forwards, backwards] = [
            merge(one, other),
            merge(other, one),
          ].map(unwrap);
          for (const [key, record] of [one, other]
            .map(unwrap)
            .flatMap(Object.entries)) {
            for (const [name, held] of Object.entries(holds(record)))
              for (const merged of held ? [forwards, backwards] : [])
                expect(holds(merged[key])[name], name).toBeTruthy();
          }
        }),
        { numRuns: 150 },
      );
    });

    test('change nothing when they are merged again', () => {
      fc.assert(
        fc.property(copies, ([one, other]) => {
          const once = merge(one, other);
          expect(merge(once, other)).toEqual(once);
        }),
        { numRuns: 150 },
      );
    });
  },
);

test('a lesson’s later answer replaces the earlier one, and only answers given apart are rivals', () => {
  const chose = (first, latest) =>
    KINDS['a lesson'].wrap({
      q: { firstAnswer: { option: first }, answer: { option: latest } },
    });
  const [early, later] = [
    chose('rebounds', 'rebounds'),
    chose('rebounds', 'stops'),
  ];
  expect(mergeProgress(early, later)).toEqual(later);
  expect(countRivals(early, later)).toBe(0);
  expect(countRivals(early, chose('stops', 'stops'))).toBe(1);
});

test('Practice on two devices adds up, and a problem that both have counts once', () => {
  function practised(...seeds) {
    clearPractice();
    const work = {
      texts: ['4'],
      checked: true,
      helped: 0,
      tried: true,
      solved: true,
    };
    for (const seed of seeds)
      savePractice(`stick/${seed}`, work, 'stick', {
        tried: 1,
        solved: seed % 2,
      });
    return practiceStore.getState();
  }
  const [phone, laptop] = [practised(11, 12, 13), practised(11, 15)];
  const once = mergePractice(phone, laptop);
  expect(once.kinds).toEqual({ stick: { tried: 4, solved: 3 } });
  expect(mergePractice(once, laptop)).toEqual(once);
  expect(mergePractice(laptop, phone).kinds).toEqual(once.kinds);
});
