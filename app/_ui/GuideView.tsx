import type { ReactNode } from 'react';
import { DIE_FACES } from '@/lib/core/drawing/die';
import type { Chapter, Guide, Illustrated, Moment, TitledText } from '@/lib/core/teaching/guide';
import styles from './guide.module.css';
import { PictureImage } from './PictureImage';

const Words = ({ title, text }: TitledText): ReactNode => (
  <>
    <strong>{title}</strong> {text}
  </>
);

/** The picture has no text of its own, because the caption says all that it shows. */
export const FigureView = ({ figure }: { figure: Illustrated }): ReactNode => (
  <figure className={styles.figure}>
    <PictureImage picture={figure.picture} />
    <figcaption>
      <Words {...figure} />
    </figcaption>
  </figure>
);

export const TermView = ({ term }: { term: Illustrated }): ReactNode => (
  <div className={styles.term}>
    <PictureImage picture={term.picture} />
    <p>
      <Words {...term} />
    </p>
  </div>
);

/** Keys a list by position, which is safe because these lists never change their order. */
const keyed = <T,>(items: readonly T[]): [number, T][] => [...items.entries()];

const BeatView = ({ dice, text }: Moment): ReactNode => (
  <span className={styles.beat}>
    {keyed(dice).map(([key, face]) => (
      <PictureImage key={key} picture={DIE_FACES[face - 1]} alt={`A die showing ${face}.`} />
    ))}
    {text}
  </span>
);

function Body({ chapter }: { chapter: Chapter }): ReactNode {
  switch (chapter.kind) {
    case 'text':
      return (
        <div className={styles.text}>
          {chapter.picture && <PictureImage picture={chapter.picture} />}
          {keyed(chapter.paragraphs).map(([key, each]) => (
            <p key={key}>{typeof each === 'string' ? each : <Words {...each} />}</p>
          ))}
        </div>
      );
    case 'steps':
      return (
        <ol className={styles.steps}>
          {chapter.steps.map((step) => (
            <li key={step.title}>
              <Words {...step} />
            </li>
          ))}
        </ol>
      );
    case 'terms':
      return (
        <>
          <p>{chapter.text}</p>
          <div className={`${styles.grid} ${styles.wide}`}>
            {chapter.terms.map((term) => (
              <TermView key={term.title} term={term} />
            ))}
          </div>
        </>
      );
    case 'figures':
      return (
        <div className={styles.grid}>
          {chapter.figures.map((figure) => (
            <FigureView key={figure.title} figure={figure} />
          ))}
        </div>
      );
    case 'story':
      return (
        <>
          <p>{chapter.text}</p>
          {chapter.picture && (
            <div className={styles.figure}>
              <PictureImage picture={chapter.picture} alt="The shots below, drawn on the map." />
            </div>
          )}
          <ol className={styles.steps}>
            {keyed(chapter.turns).map(([key, beats]) => (
              <li key={key}>
                {keyed(beats).map(([index, beat]) => (
                  <BeatView key={index} {...beat} />
                ))}
              </li>
            ))}
          </ol>
        </>
      );
  }
}

export const GuideView = ({ guide }: { guide: Guide }): ReactNode =>
  guide.map((chapter) => (
    <section key={chapter.title} className={styles.chapter}>
      <h3>{chapter.title}</h3>
      <Body chapter={chapter} />
    </section>
  ));
