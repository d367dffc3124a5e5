import type { ReactNode } from 'react';
import { useAddress } from './address.ts';
import { Heading } from './Heading.tsx';
import { PresenterTools } from './presenting/PresenterTools.tsx';
import type { Shared } from './share/ShareButton.tsx';
import { SharingHeader } from './SharingHeader.tsx';
import styles from './ToolPage.module.css';
import { useTitle } from './useTitle.ts';
import { OpenInCarom } from './OpenInCarom.tsx';

interface ToolPageProps extends Shared {
  /** Buttons beside the heading. */
  tools?: ReactNode;
  /** Changes when the page shows something new. */
  place?: string;
  children: ReactNode;
}

/** The frame of a page that scrolls: on the site, on a projector, or embedded. */
export function ToolPage({
  tools,
  place,
  children,
  ...shared
}: ToolPageProps): ReactNode {
  const { view } = useAddress();
  useTitle(shared.title);
  return (
    <>
      {view !== 'present' && <SharingHeader {...shared} />}
      <main className={styles.page}>
        <div className={styles.top}>
          <Heading place={place}>{shared.title}</Heading>
          {tools}
          {view === 'present' && <PresenterTools {...shared} />}
          {view === 'embed' && <OpenInCarom path={shared.path} />}
        </div>
        {children}
      </main>
    </>
  );
}
