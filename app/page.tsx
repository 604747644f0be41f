import type { ReactNode } from 'react';
import { EventsSection } from './_golf/events/start-buttons';
import { BundledDesigns } from './_home/BundledDesigns';
import home from './_home/home.module.css';
import { Library } from './_home/Library';
import { Bar } from './_shell/Bar';
import shell from './_shell/shell.module.css';
import { loadAllBundled } from './_store/load-bundled';
import { BASE } from './_ui/deployment';
import { Link } from './_ui/Link';

export default async function HomePage(): Promise<ReactNode> {
  const designs = await loadAllBundled();
  return (
    <>
      <Bar end={<Link href="/rules">Rules</Link>} />
      <main className={`stack ${shell.page}`}>
        <h1 className={home.motto}>A workshop for dice sports</h1>
        <Library bundled={Object.fromEntries(designs.map(({ id, design }) => [id, design.name]))}>
          <BundledDesigns designs={designs} />
          <EventsSection />
        </Library>
        <p className="muted">
          Your work and your games stay in this browser. Hexlinks is an unofficial companion to the games Epic Dice Golf
          and Dicey Darts. <a href={`${BASE}/THIRD-PARTY-NOTICES.txt`}>Licenses</a>
        </p>
      </main>
    </>
  );
}
