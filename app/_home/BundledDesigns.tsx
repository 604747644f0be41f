import type { ReactNode } from 'react';
import type { Design } from '@/lib/design/design';
import { BUNDLED_IDS, loadBundled } from '../_store/bundled';
import { useLoaded } from '../_ui/use-loaded';
import { DesignCard } from './DesignCard';
import styles from './home.module.css';

const loadAll = (): Promise<{ id: string; design: Design }[]> =>
  Promise.all(BUNDLED_IDS.map(async (id) => ({ id, design: await loadBundled(id) })));

export function BundledDesigns(): ReactNode {
  const entries = useLoaded(loadAll) ?? [];
  return (
    <section className="stack" aria-label="Golf courses">
      <h2>Golf courses</h2>
      <ul className={styles.shelf}>
        {entries.map(({ id, design }) => (
          <DesignCard key={id} id={id} design={design} detail="" />
        ))}
      </ul>
    </section>
  );
}
