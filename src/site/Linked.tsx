import { Fragment, useMemo, type ReactNode } from 'react';
import { useAddress, type Address } from './address.ts';
import { BrokenLink } from './BrokenLink.tsx';

interface LinkedProps<T> {
  /** Throws an error that says why, if the address is damaged. */
  read: (address: Address) => T;
  /** The page's name, for the offer to open it afresh. */
  page: string;
  children: (opening: T) => ReactNode;
}

let visits = 0;

function visit<T>(
  address: Address,
  read: (address: Address) => T,
): { key: number; opening: T } | Error {
  try {
    return { key: ++visits, opening: read(address) };
  } catch (error) {
    return error as Error;
  }
}

/** A page that starts from its address, and starts again at every visit. */
export function Linked<T>({ read, page, children }: LinkedProps<T>): ReactNode {
  const address = useAddress();
  const outcome = useMemo(() => visit(address, read), [address, read]);
  if (outcome instanceof Error)
    return <BrokenLink cause={outcome.message} page={page} />;
  return <Fragment key={outcome.key}>{children(outcome.opening)}</Fragment>;
}
