'use client';
import { type ReactNode, useEffect, useState } from 'react';
import { mendedPath } from '@/lib/design/links/share-path';
import { Bar, MessageScreen } from './_shell/Bar';

/** A link whose # was escaped on its way ends up here, and is sent on. */
export default function NotFound(): ReactNode {
  const [isLink, setIsLink] = useState(true);
  useEffect(() => {
    const mended = mendedPath(location.pathname);
    if (mended) location.replace(location.origin + mended);
    else setIsLink(false);
  }, []);
  if (isLink) return <Bar />;
  return (
    <MessageScreen title="Out of bounds">
      <p>There is no page at this address.</p>
    </MessageScreen>
  );
}
