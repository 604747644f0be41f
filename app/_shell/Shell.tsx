'use client';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { guardAgainstDoubleTaps } from '@/app/_ui/double-tap';
import { watchForOtherScripts } from '@/app/_ui/fallback-fonts';
import { releaseClickedControls } from '@/app/_ui/focus';
import { NoticeBoard } from '@/app/_ui/NoticeBoard';
import { keepOfflineCopy } from './offline-copy';
import { useArrivingWork } from './use-arriving-work';

/** What every screen has around it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useArrivingWork();
  useEffect(() => {
    const listening = new AbortController();
    guardAgainstDoubleTaps(listening.signal);
    releaseClickedControls(listening.signal);
    watchForOtherScripts(listening.signal);
    keepOfflineCopy(listening.signal);
    return () => listening.abort();
  }, []);
  return (
    <Tooltip.Provider delayDuration={350} disableHoverableContent>
      {children}
      <NoticeBoard />
    </Tooltip.Provider>
  );
}
