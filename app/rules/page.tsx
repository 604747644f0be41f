import { readFile } from 'node:fs/promises';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Bar } from '@/app/_shell/Bar';
import styles from './rules.module.css';

export const metadata: Metadata = { title: 'Rules · Hexlinks' };

/** Made once, at build time, from the same page that the docs have. */
export default async function RulesPage(): Promise<ReactNode> {
  return (
    <>
      <Bar />
      <main className={styles.prose}>
        <Markdown remarkPlugins={[remarkGfm]}>{await readFile('docs/rules.md', 'utf8')}</Markdown>
      </main>
    </>
  );
}
