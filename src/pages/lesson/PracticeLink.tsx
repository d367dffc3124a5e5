import { use, type ReactNode } from 'react';
import buttons from '../../components/controls/Button.module.css';
import { Icon } from '../../components/controls/Icon.tsx';
import { LinksOutContext } from '../../site/linksOut.ts';
import styles from './PracticeLink.module.css';

export function PracticeLink({ slug }: { slug: string }): ReactNode {
  if (!use(LinksOutContext)) return null;
  return (
    <p className={styles.practice}>
      <a className={buttons.button} href={`#/practice?lesson=${slug}`}>
        <Icon name="pencil" />
        Practise this lesson’s problems
      </a>
    </p>
  );
}
