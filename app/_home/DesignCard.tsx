import type { ReactNode } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { titleOf } from '@/lib/core/file/about';
import type { Design } from '@/lib/design/sports';
import { summaryOf } from '@/lib/design/work';
import { ShelfCard } from './ShelfCard';

export const PICTURE_PX = 190;

export function DesignCard({
  id,
  design,
  picture,
  detail,
  children,
}: {
  id: string;
  design: Design;
  picture: ReactNode;
  detail: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <ShelfCard
      href={pathTo('edit', id)}
      picture={picture}
      title={titleOf(design)}
      summary={summaryOf(design)}
      detail={detail}
      actions={{ Play: pathTo('play', id), Print: pathTo('print', id) }}
    >
      {children}
    </ShelfCard>
  );
}
