'use client';
import { CalendarRange, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { askForEvent, askForTour } from './dialogs';

export const Together = (): ReactNode => (
  <section className="stack" aria-label="Events and tours">
    <h2>Events and tours</h2>
    <p className="muted">
      Challenge a friend or a whole class, on phones or on paper. Or play a tour against the bots.
    </p>
    <div className="row wrap">
      <Button icon={Trophy} onClick={() => askForEvent()}>
        New event
      </Button>
      <Button icon={CalendarRange} onClick={askForTour}>
        New tour
      </Button>
    </div>
  </section>
);
