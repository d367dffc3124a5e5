import type { ReactNode } from 'react';
import home from './Home.module.css';
import styles from './LessonCard.module.css';

const TOOLS = [
  [
    '/lab',
    'The Lab',
    'Set up any collision, with up to a hundred balls. Run it both ways, and take any hit apart.',
  ],
  [
    '/solve',
    'Solve',
    'Type in a problem from your book. Get its answer, a figure, and the working line by line.',
  ],
  [
    '/practice',
    'Practice',
    'Endless problems, with hints and a reply to each usual slip. Or print them as worksheets.',
  ],
] as const;

export function ToolCards(): ReactNode {
  return (
    <section className={home.cards}>
      <h2>The tools</h2>
      <ul>
        {TOOLS.map(([path, name, summary]) => (
          <li key={path} className={styles.card}>
            <h3>
              <a href={`#${path}`}>{name}</a>
            </h3>
            <p>{summary}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
