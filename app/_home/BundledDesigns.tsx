import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { pathTo } from '@/app/_shell/routes';
import { bundledFacts, LESSON_IDS } from '@/app/_store/bundled';
import { BASE } from '@/app/_ui/deployment';
import { capitalize } from '@/lib/core/words';
import { briefOfDesign } from '@/lib/work/brief';
import { ALL_SPORTS, type Design } from '@/lib/work/sports';
import { CardRecord } from './CardRecord';
import styles from './home.module.css';
import { PICTURE_PX, WorkCard } from './WorkCard';

const pictureOf = (id: string): ReactNode => (
  // biome-ignore lint/performance/noImgElement: the build has given it its size.
  <img src={`${BASE}/pictures/${id}.webp`} alt="" width={PICTURE_PX} height={PICTURE_PX} loading="lazy" />
);

interface Bundled {
  readonly id: string;
  readonly design: Design;
}

function BundledCard({ id, design }: Bundled): ReactNode {
  const { rating, age, minutes } = bundledFacts(id);
  const brief = briefOfDesign(design);
  const [play, print, edit] = (['play', 'print', 'edit'] as const).map((mode) => pathTo(mode, id));
  return (
    <WorkCard
      caption={brief}
      picture={pictureOf(id)}
      href={play}
      actions={{ Play: play, Print: print, Design: edit }}
      details={[age !== undefined && `Ages ${age}+ · ${minutes} min`, capitalize(rating ?? '')]}
      record={<CardRecord id={id} playKey={brief.playKey} />}
    />
  );
}

const Cards = ({ designs }: { designs: readonly Bundled[] }): ReactNode => (
  <ul className={styles.cards}>
    {designs.map((each) => (
      <BundledCard key={each.id} {...each} />
    ))}
  </ul>
);

/** The build renders this and draws the pictures, so the home screen loads none of these designs. */
export function BundledDesigns({ designs }: { designs: readonly Bundled[] }): ReactNode {
  const [lessons, others] = partition(designs, ({ id }) => LESSON_IDS.includes(id));
  return (
    <>
      <section className="stack" aria-label="Golf school">
        <h2>Golf school</h2>
        <p>These lessons are for children and beginners. Each adds a few rules, and the last has them all.</p>
        <Cards designs={lessons} />
      </section>
      {ALL_SPORTS.map(({ kind, noun }) => (
        <section key={kind} id={kind} className="stack" aria-label={`${capitalize(noun)}s`}>
          <h2>{capitalize(noun)}s</h2>
          <Cards designs={others.filter(({ design }) => design.kind === kind)} />
        </section>
      ))}
    </>
  );
}
