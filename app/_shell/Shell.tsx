'use client';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { NoticeBoard } from '../_ui/NoticeBoard';

import { useDroppedWork } from './use-dropped-work';

/** What every screen has around it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  useDroppedWork();
  return (
    <Tooltip.Provider delayDuration={350} disableHoverableContent>
      {children}
      <NoticeBoard />
    </Tooltip.Provider>
  );
}
