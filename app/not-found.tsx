'use client';
import { type ReactNode, useEffect, useState } from 'react';
import { mendedPath } from '@/lib/core/links/share-path';
import { MessageScreen } from './_shell/Bar';

/** If the address is a link whose # was escaped on its way, this sends the browser on to that link. */
export default function NotFound(): ReactNode {
  const [isUnknown, setUnknown] = useState(false);
  useEffect(() => {
    const mended = mendedPath(location.pathname);
    if (mended) location.replace(location.origin + mended);
    else setUnknown(true);
  }, []);
  if (!isUnknown) return null;
  return (
    <MessageScreen title="Out of bounds">
      <p>There is no page at this address.</p>
    </MessageScreen>
  );
}
