'use client';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { guardAgainstDoubleTaps } from '@/app/_ui/double-tap';
import { releaseClickedControls } from '@/app/_ui/focus';
import { NoticeBoard } from '@/app/_ui/NoticeBoard';
import { useDroppedWork } from './use-dropped-work';

/** What every screen has around it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useDroppedWork();
  useEffect(() => {
    const listening = new AbortController();
    guardAgainstDoubleTaps(listening.signal);
    releaseClickedControls(listening.signal);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    // Browsers offer service workers only on HTTPS and on this computer. Elsewhere the app just needs its server.
    if (process.env.NODE_ENV === 'production') navigator.serviceWorker?.register('/sw.js').catch(() => undefined);
  }, []);
  return (
    <Tooltip.Provider delayDuration={350} disableHoverableContent>
      {children}
      <NoticeBoard />
    </Tooltip.Provider>
  );
}
