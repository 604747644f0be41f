import { MessageSquareReply, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/Button';
import { askForEvent } from './dialogs';

/** Offers the ways to share a course that bring rounds back. */
export const RoundRequests = ({ id }: { id: string }): ReactNode => (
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
