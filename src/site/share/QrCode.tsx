import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import styles from './ShareDialog.module.css';

/** Past this, the squares are too fine for a camera across a room. */
const LONGEST = 1000;

export const fitsQrCode = (link: string): boolean => link.length <= LONGEST;

export function QrCode({ link }: { link: string }): ReactNode {
  const code = useMemo(
    // The least error correction gives the largest squares.
    () =>
      fitsQrCode(link) ? encode(link, { ecc: 'L', border: 4 }) : undefined,
    [link],
  );
  if (!code)
    return <p>This link is too long for a QR code. Copy it instead.</p>;

  const squares = code.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className={styles.code}
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label="QR code of the link"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
