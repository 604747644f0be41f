'use client';
/** These buttons start an event or a tour. The dialogs load only when they are opened. */

import { CalendarRange, MessageSquareReply, Trophy } from 'lucide-react';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { showDialog } from '@/app/_ui/notices';
import type { NewEventOptions } from './NewEventDialog';

const NewEventDialog = dynamic(() => import('./NewEventDialog'));
const NewTourDialog = dynamic(() => import('./NewTourDialog'));

export const askForEvent = (options: NewEventOptions = {}): void => showDialog(<NewEventDialog {...options} />);

export const askForTour = (): void => showDialog(<NewTourDialog />);

/** Offers the ways to share a course that bring rounds back. */
export const EventButtons = ({ id }: { id: string }): ReactNode => (
  <div className="row wrap">
    <span className="muted">To get rounds back:</span>
    <Button icon={MessageSquareReply} onClick={() => askForEvent({ source: id, isPlaytest: true })}>
      Ask for a playtest
    </Button>
    <Button icon={Trophy} onClick={() => askForEvent({ source: id })}>
      New event
    </Button>
  </div>
);

export const EventsSection = (): ReactNode => (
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
