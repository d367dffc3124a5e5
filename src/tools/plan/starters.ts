import { countedItem } from './laterQuestions.ts';
import type { Item, Plan } from './plan.ts';

export interface Starter extends Pick<Plan, 'title' | 'items'> {
  /** What it is for. */
  name: string;
  summary: string;
}

const steps = (lesson: string, ...ids: string[]): Item[] =>
  ids.map((id) => countedItem(`/learn/${lesson}/${id}`));

const problems = (...kinds: string[]): Item[] =>
  kinds.map((kind, index) => ({
    path: `/practice?kind=${kind}&seed=${index + 1}`,
    vary: true,
  }));

const LECTURE: Item[] = [
  ...steps(
    'two-laws',
    'equal-balls',
    'momentum',
    'head-on',
    'missing-velocity',
    'pushes',
    'isolated',
    'energy',
  ),
  ...steps('lost-energy', 'stick'),
  {
    title: 'A car and a van lock together',
    path: '/solve?ma=1200 kg&mb=1800 kg&va=15&vb=0&stick',
    note: 'A car (A) runs into a van (B) that is at rest. They lock together. How fast do they move then?',
  },
  ...steps('systems', 'recoil'),
  { path: '/practice?kind=stick&seed=7', title: 'Your turn' },
  {
    title: 'Before you go',
    question: {
      text: 'Two lumps of clay collide on a smooth track, and stick together. Which total is the same afterwards?',
      options: [
        {
          text: 'The momentum, but not the kinetic energy',
          right: true,
          reply:
            'No external force acts along the track, so the momentum stays. Some kinetic energy warms and deforms the clay.',
        },
        {
          text: 'The kinetic energy, but not the momentum',
          reply:
            'The forces between the lumps are equal and opposite, so they cannot change the total momentum. They do change the kinetic energy.',
        },
        {
          text: 'Both of them',
          reply:
            'The total energy is conserved, but kinetic energy is only one form of it. It stays the same only in an elastic collision.',
        },
        {
          text: 'Neither of them',
          reply:
            'Sticking does not destroy momentum. Whatever momentum one lump loses, the other gains.',
        },
      ],
    },
  },
];

const READING: Item[] = [
  {
    title: 'Before you start',
    note: 'Read these pages before our next class. Answer each question with what you really think: your first answers tell me what to spend time on.\n\nYou will meet momentum, $p = mv$, and the law that says when its total stays the same.',
  },
  ...steps(
    'two-laws',
    'equal-balls',
    'signs',
    'momentum',
    'head-on',
    'pushes',
    'isolated',
    'missing-velocity',
  ),
  {
    title: 'One last question',
    question: {
      text: 'Which of these would you most like to go over in class?',
      options: [
        { text: 'The signs of velocity and momentum' },
        { text: 'The forces in a collision' },
        { text: 'Why momentum is conserved' },
        { text: 'Finding a missing velocity' },
      ],
    },
  },
];

const HOMEWORK: Item[] = [
  {
    title: 'How this works',
    note: 'Your problems have their own numbers, so you can discuss the method with others. Give each answer to three significant figures.\n\nYou can try a number again and ask for hints. A problem earns its point if you get it right before you look at the working. A question with options has one try.',
  },
  ...problems(
    'momentum',
    'missing',
    'is-elastic',
    'stick',
    'recoil',
    'mean-force',
    'force-area',
    'head-on',
  ),
];

/** Plans for an instructor to copy and change. */
export const STARTERS: readonly Starter[] = [
  {
    name: 'A 50-minute school lecture',
    summary:
      'Momentum and its conservation, with questions for the room and a worked problem.',
    title: 'Momentum and collisions',
    items: LECTURE,
  },
  {
    name: 'A reading before class',
    summary:
      'A first look at momentum, which tells you what the class believes.',
    title: 'Reading: momentum',
    items: READING,
  },
  {
    name: 'A homework set',
    summary: 'Problems on a line, with different numbers for each student.',
    title: 'Homework: momentum and impulse',
    items: HOMEWORK,
  },
];
