import type { ReactNode } from 'react';
import { Header } from './Header.tsx';
import { Heading } from './Heading.tsx';
import styles from './MessagePage.module.css';

/** Stands in for a page that cannot be shown. */
export function MessagePage(props: {
  heading: string;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <Header />
      <main className={styles.page}>
        <Heading>{props.heading}</Heading>
        {props.children}
      </main>
    </>
  );
}
