'use client';
import { SunMoon } from 'lucide-react';
import Image from 'next/image';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Link } from '@/app/_ui/Link';
import { toggleTheme } from '@/app/_ui/theme';
import icon from '../icon.svg';
import styles from './shell.module.css';

interface BarProps {
  /** A title takes the room of the app's name on a narrow screen. */
  title?: string;
  start?: ReactNode;
  middle?: ReactNode;
  end?: ReactNode;
}

/** Shows the bar at the top of every screen. */
export function Bar({ title, start, middle, end }: BarProps): ReactNode {
  const hasTitle = title !== undefined;
  return (
    <header className={styles.bar}>
      <div className={styles.side}>
        <Link href="/" prefetch="auto" className={styles.brand} aria-label="Hexlinks home">
          <Image src={icon} alt="" width={28} height={28} loading="eager" />
          <span className={hasTitle ? styles.wideOnly : undefined}>Hexlinks</span>
        </Link>
        {start}
        {hasTitle && <h1 className={`ellipsis ${styles.title}`}>{title}</h1>}
      </div>
      {middle}
      <div className={styles.side}>
        {end}
        <span className={hasTitle ? styles.tabletUp : undefined}>
          <Button icon={SunMoon} label="Light or dark" onClick={toggleTheme} />
        </span>
      </div>
    </header>
  );
}

/** Shows a screen that has just one thing to say. */
export function MessageScreen({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <Bar />
      <main className={`stack ${styles.message}`}>
        <h1>{title}</h1>
        {children}
        <Link href="/">Go to your designs</Link>
      </main>
    </>
  );
}
