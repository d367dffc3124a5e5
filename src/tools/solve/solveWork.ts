import { useEffect, useState } from 'react';
import * as v from 'valibot';
import {
  rewriteAddress,
  useAddress,
  withQuery,
  workIdInHistory,
  type Address,
} from '../../site/address.ts';
import { randomId } from '../../store/randomId.ts';
import { createSavedStore } from '../../store/savedStore.ts';
import { inputIn, savedProblemStore } from './savedProblem.ts';
import { BODY_CHOICES, EVENTS, FORMS, type Sheet } from './sheet/sheet.ts';
import {
  readSolveInput,
  solvePath,
  solveQuery,
  type SolveInput,
} from './solveAddress.ts';

/** A problem as it was opened or typed. Each link starts another. */
export interface SolveWork {
  id: string;
  input: SolveInput;
  typed: boolean;
}

const MOST_KEPT = 50;

const oneOf = <Key extends string>(
  options: Record<Key, string>,
): v.PicklistSchema<Key[], undefined> =>
  v.picklist(Object.keys(options) as Key[]);

const sheetSchema: v.GenericSchema<Sheet> = v.object({
  form: oneOf(FORMS),
  cast: oneOf(BODY_CHOICES),
  event: oneOf(EVENTS),
  extras: v.array(v.string()),
  texts: v.record(v.string(), v.optional(v.string())),
});

const tabSchema = v.object({
  version: v.literal(1),
  /** The one that was on show last comes last. */
  works: v.array(
    v.object({
      id: v.string(),
      problem: v.string(),
      typed: v.boolean(),
      /** It also holds what a link cannot: text that is refused, or out of sight. */
      sheet: v.optional(sheetSchema),
    }),
  ),
});

/** This tab's problems, so that Back finds each as it was left. */
export const solveTabStore = createSavedStore<v.InferOutput<typeof tabSchema>>(
  'carom.solve.tab',
  tabSchema,
  { version: 1, works: [] },
  () => sessionStorage,
);

/** Decides between the address and this tab's work. Throws if the address is damaged. */
export function solveWorkAt(address: Address): SolveWork {
  const linked = readSolveInput(address);
  const fresh = { id: randomId(), input: linked, typed: false };
  if (address.view === 'embed') return fresh;

  const { works } = solveTabStore.getState();
  const isPlain = [...address.query.keys()].every(
    (key) => key === address.view,
  );
  // Present links to the problem that is already on show.
  const onShow = works
    .slice(-1)
    .find(({ problem }) => problem === solveQuery(linked));
  const known =
    works.find(({ id }) => id === workIdInHistory()) ??
    (isPlain ? works.findLast(({ typed }) => typed) : onShow);
  if (known) {
    const input = inputIn(known.problem) ?? linked;
    const { id, typed, sheet = input.sheet } = known;
    return { id, typed, input: { ...input, sheet } };
  }

  const { problem } = savedProblemStore.getState();
  const saved = isPlain && problem !== undefined ? inputIn(problem) : undefined;
  return saved ? { ...fresh, input: saved, typed: true } : fresh;
}

function saveInTab({ id, input, typed }: SolveWork): void {
  solveTabStore.update(({ works }) => ({
    version: 1,
    works: [
      ...works.filter((other) => other.id !== id).slice(1 - MOST_KEPT),
      { id, problem: solveQuery(input), typed, sheet: input.sheet },
    ],
  }));
}

/** The problem on show. Each change goes to the address and, outside an embed, to storage. */
export function useSolveWork(
  initial: SolveWork,
): [SolveInput, (input: SolveInput) => void] {
  const { view } = useAddress();
  const [work, setWork] = useState(initial);
  const saves = view !== 'embed';
  useEffect(() => {
    rewriteAddress(withQuery(solvePath(work.input), view), work.id);
    if (saves) saveInTab(work);
  }, [work, view, saves]);

  function change(input: SolveInput): void {
    // Choosing how a link's answer is shown must not replace the user's own problem.
    const typed = work.typed || input.sheet !== work.input.sheet;
    setWork({ ...work, input, typed });
    if (saves && typed)
      savedProblemStore.update(() => ({
        version: 1,
        problem: solveQuery(input),
      }));
  }
  return [work.input, change];
}
