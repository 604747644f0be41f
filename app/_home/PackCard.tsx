import { Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { packPath } from '@/app/_shell/routes';
import { titleOf } from '@/lib/core/file/about';
import type { Pack } from '@/lib/design/pack';
import { summaryOf } from '@/lib/design/work';
import styles from './home.module.css';
import { ShelfCard } from './ShelfCard';

export function PackCard({
  id,
  pack,
  detail,
  children,
}: {
  id: string;
  pack: Pack;
  detail: ReactNode;
  children: ReactNode;
}): ReactNode {
  const art = pack.cover ?? pack.logo;
  const picture = (
    <span className={styles.packArt}>
      {/* biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize. */}
      {art ? <img src={art.source} alt="" /> : <Library size={64} strokeWidth={1.2} aria-hidden />}
    </span>
  );
  return (
    <ShelfCard
      href={packPath(id)}
      picture={picture}
      title={titleOf(pack)}
      summary={summaryOf(pack)}
      detail={detail}
      actions={{ Print: packPath(id) }}
    >
      {children}
    </ShelfCard>
  );
}
