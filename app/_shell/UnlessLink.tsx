'use client';
import { type ReactNode, useEffect, useState } from 'react';
import { mendedPath } from '@/lib/core/links/share-path';

/** For an unknown address. If it is a link whose # was escaped on its way, the browser is sent on to that link. */
export function UnlessLink({ children }: { children: ReactNode }): ReactNode {
  const [isUnknown, setUnknown] = useState(false);
  useEffect(() => {
    const mended = mendedPath(location.pathname);
    if (mended) location.replace(location.origin + mended);
    else setUnknown(true);
  }, []);
  return isUnknown && children;
}
