import { readFile } from 'node:fs/promises';
import MarkdownIt from 'markdown-it';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Bar } from '@/app/_shell/Bar';
import { pathTo } from '@/app/_shell/routes';
import { LESSON_IDS } from '@/app/_store/bundled';
import { Link } from '@/app/_ui/Link';
import { DartsGuide, GolfGuide } from './Guides';
import styles from './rules.module.css';

export const metadata: Metadata = { title: 'Rules · Hexlinks' };

/** The build makes this page once, from the guides that are printed and from the rules in the docs. */
export default async function RulesPage(): Promise<ReactNode> {
  const rules = new MarkdownIt({ html: false }).render(await readFile('docs/rules.md', 'utf8'));
  return (
    <>
      <Bar />
      <main className={styles.page}>
        <h1>How to play</h1>
        <aside className={styles.offer} aria-label="Golf school">
          <p>
            <strong>Never played?</strong> The Golf school teaches the rules a few at a time, in five short lessons.
          </p>
          <Link href={pathTo('play', LESSON_IDS[0])}>Play lesson 1</Link>
        </aside>
        <nav aria-label="On this page" className={styles.contents}>
          <a href="#golf">Golf</a> <a href="#darts">Darts</a> <a href="#in-full">Every rule in full</a>
        </nav>
        <h2 id="golf">Golf, in pictures</h2>
        <GolfGuide />
        <h2 id="darts">Darts, in pictures</h2>
        <DartsGuide />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: The text is our own, and the parser escapes any HTML in it. */}
        <article id="in-full" className={styles.prose} dangerouslySetInnerHTML={{ __html: rules }} />
      </main>
    </>
  );
}
