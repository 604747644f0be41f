import type { ReactNode } from 'react';
import { bundledRating, loadAllBundled } from '@/app/_store/bundled';
import { BASE } from '@/app/_ui/deployment';
import { capitalize } from '@/lib/core/words';
import { ALL_SPORTS } from '@/lib/design/sports';
import { DesignCard, PICTURE_PX } from './DesignCard';
import styles from './home.module.css';

const SHELVES = ALL_SPORTS.map(({ kind, noun }) => [kind, `${capitalize(noun)}s`]);

/** Rendered by the build, which also draws the pictures, so the home screen loads none of these designs. */
export async function BundledDesigns(): Promise<ReactNode> {
  const entries = await loadAllBundled();
  return SHELVES.map(([kind, title]) => (
    <section key={kind} className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.shelf}>
        {entries
          .filter(({ design }) => design.kind === kind)
          .map(({ id, design }) => (
            <DesignCard
              key={id}
              id={id}
              design={design}
              picture={
                // biome-ignore lint/performance/noImgElement: the build has given it its size.
                <img src={`${BASE}/pictures/${id}.webp`} alt="" width={PICTURE_PX} height={PICTURE_PX} loading="lazy" />
              }
              detail={capitalize(bundledRating(id) ?? '')}
            />
          ))}
      </ul>
    </section>
  ));
}
