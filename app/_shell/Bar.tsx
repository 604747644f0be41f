'use client';
import { SunMoon } from 'lucide-react';
import Image from 'next/image';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { Link } from '@/app/_ui/Link';
import { toggleTheme } from '@/app/_ui/theme';
import icon from '../icon.svg';
import styles from './shell.module.css';

/** The bar at the top of every screen. */
export function Bar({ start, middle, end }: { start?: ReactNode; middle?: ReactNode; end?: ReactNode }): ReactNode {
  return (
    <header className={styles.bar}>
      <div className={styles.side}>
        <Link href="/" prefetch="auto" className={styles.brand} aria-label="Hexlinks home">
          <Image src={icon} alt="" width={28} height={28} loading="eager" />
          <span className={start ? styles.wideOnly : undefined}>Hexlinks</span>
        </Link>
        {start}
      </div>
      {middle}
      <div className={styles.side}>
        {end}
        <span className={start ? styles.tabletUp : undefined}>
          <Button icon={SunMoon} label="Light or dark" onClick={toggleTheme} />
        </span>
      </div>
    </header>
  );
}

/** A screen that has just one thing to say. */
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
