import type { ReactNode } from 'react';
import { bundledRating, loadAllBundled } from '@/app/_store/bundled';
import { BASE } from '@/app/_ui/deployment';
import { capitalize } from '@/lib/core/words';
import { ALL_SPORTS } from '@/lib/work/sports';
import styles from './home.module.css';
import { lookOfDesign, PICTURE_PX, WorkCard } from './WorkCard';

const pictureOf = (id: string): ReactNode => (
  // biome-ignore lint/performance/noImgElement: the build has given it its size.
  <img src={`${BASE}/pictures/${id}.webp`} alt="" width={PICTURE_PX} height={PICTURE_PX} loading="lazy" />
);

const SECTIONS = ALL_SPORTS.map(({ kind, noun }) => [kind, `${capitalize(noun)}s`]);

/** The build renders this and draws the pictures, so the home screen loads none of these designs. */
export async function BundledDesigns(): Promise<ReactNode> {
  const entries = await loadAllBundled();
  return SECTIONS.map(([kind, title]) => (
    <section key={kind} className="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.cards}>
        {entries
          .filter(({ design }) => design.kind === kind)
          .map(({ id, design }) => (
            <WorkCard
              key={id}
              work={design}
              detail={capitalize(bundledRating(id) ?? '')}
              {...lookOfDesign(id, pictureOf(id))}
            />
          ))}
      </ul>
    </section>
  ));
}
