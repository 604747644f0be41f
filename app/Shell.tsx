'use client';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useEffect } from 'react';
import { useIncomingFiles } from './_files/use-incoming-files';
import { keepOfflineCopy } from './_shell/offline-copy';
import { guardAgainstDoubleTaps } from './_ui/double-tap';
import { watchForOtherScripts } from './_ui/fallback-fonts';
import { releaseClickedControls } from './_ui/focus';
import { NoticeBoard } from './_ui/NoticeBoard';

/** Sets up what every screen needs, such as notices and the opening of dropped files. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useIncomingFiles();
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
