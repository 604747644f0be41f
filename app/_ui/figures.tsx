import type { ReactNode } from 'react';
import type { ChartBar } from '@/lib/core/drawing/charts';
import styles from './figures.module.css';

/** Draws bars as a list of text, so that they follow the theme and screen readers can read them. */
export function BarChart({ title, bars }: { title: string; bars: readonly ChartBar[] }): ReactNode {
  const tallest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <figure>
      <figcaption className="muted">{title}</figcaption>
      <ul className={styles.bars}>
        {bars.map(({ label, value, text, marked }) => (
          <li key={label} data-marked={marked}>
            <span>{label}</span>
            <i style={{ height: (44 * value) / tallest }} />
            <small>{text}</small>
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface LegendProps {
  title: string;
  entries: readonly (readonly [color: string, meaning: string])[];
}

export function Legend({ title, entries }: LegendProps): ReactNode {
  return (
    <figure className={styles.legend}>
      <figcaption className="muted">{title}</figcaption>
      {entries.map(([color, meaning]) => (
        <span key={color}>
          <i style={{ background: color }} /> {meaning}
        </span>
      ))}
    </figure>
  );
}

/** Shows a few headline numbers side by side. */
export function Figures({ items }: { items: readonly (readonly [name: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {items.map(([name, value]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Marks results that are about to be replaced. */
export const MaybeStale = ({ isStale, children }: { isStale: boolean; children: ReactNode }): ReactNode => (
  <div className={`stack ${styles.result}`} aria-busy={isStale}>
    {isStale && <span className={styles.badge}>Updating…</span>}
    {children}
  </div>
);

/** A column that is false is left out. */
export const TableHead = ({ columns }: { columns: readonly (string | number | false)[] }): ReactNode => (
  <thead>
    <tr>{columns.map((heading) => heading !== false && <th key={heading}>{heading}</th>)}</tr>
  </thead>
);
