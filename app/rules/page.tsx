import { readFile } from 'node:fs/promises';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Bar } from '@/app/_shell/Bar';
import { GUIDED_HOLE } from '@/app/_shell/routes';
import { DartsGuide, GolfGuide } from './Guides';
import styles from './rules.module.css';

export const metadata: Metadata = { title: 'Rules · Hexlinks' };

/** Made once, at build time: the guides that are printed, and then the same page that the docs have. */
export default async function RulesPage(): Promise<ReactNode> {
  return (
    <>
      <Bar />
      <main className={styles.page}>
        <h1>How to play</h1>
        <aside className={styles.offer} aria-label="A guided first hole">
          <p>
            <strong>Never played?</strong> Learn it on one hole, with every step explained as you take it.
          </p>
          <Link href={GUIDED_HOLE} prefetch={false}>
            Play a guided first hole
          </Link>
        </aside>
        <nav aria-label="On this page" className={styles.contents}>
          <a href="#golf">Golf</a> <a href="#darts">Darts</a> <a href="#in-full">Every rule in full</a>
        </nav>
        <h2 id="golf">Golf, in pictures</h2>
        <GolfGuide />
        <h2 id="darts">Darts, in pictures</h2>
        <DartsGuide />
        <article id="in-full" className={styles.prose}>
          <Markdown remarkPlugins={[remarkGfm]}>{await readFile('docs/rules.md', 'utf8')}</Markdown>
        </article>
      </main>
    </>
  );
}
