import type { ReactNode } from 'react';
import { EventsSection } from './_golf/events/start-buttons';
import { BundledDesigns } from './_home/BundledDesigns';
import home from './_home/home.module.css';
import { Library } from './_home/Library';
import { Start } from './_home/Start';
import { Bar } from './_shell/Bar';
import { GUIDED_HOLE } from './_shell/routes';
import shell from './_shell/shell.module.css';
import { BASE } from './_ui/deployment';
import { Link } from './_ui/Link';

export default function HomePage(): ReactNode {
  return (
    <>
      <Bar end={<Link href="/rules">Rules</Link>} />
      <main className={`stack ${shell.page}`}>
        <div className={`stack ${home.hero}`}>
          <h1>A workshop for dice sports</h1>
          <p>
            Paint a golf course or draw a darts board, play it at once, see what the dice make of it, and print it. Your
            work stays in this browser.
          </p>
          <Start />
          <p>
            Never played? <Link href={GUIDED_HOLE}>Learn golf on one guided hole</Link>
          </p>
        </div>
        <Library>
          <BundledDesigns />
          <EventsSection />
        </Library>
        <p className="muted">
          Hexlinks is an unofficial companion to the games Epic Dice Golf and Dicey Darts.{' '}
          <a href={`${BASE}/THIRD-PARTY-NOTICES.txt`}>Licenses</a>
        </p>
      </main>
    </>
  );
}
