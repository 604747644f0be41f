/** The ways to start an event or a tour. Their code is loaded only when it is wanted. */
import dynamic from 'next/dynamic';
import { showDialog } from '@/app/_ui/notices';
import type { EventWish } from './NewEventDialog';

const NewEventDialog = dynamic(() => import('./NewEventDialog'));
const NewTourDialog = dynamic(() => import('./NewTourDialog'));

export const askForEvent = (wish: EventWish = {}): void => showDialog(<NewEventDialog {...wish} />);

export const askForTour = (): void => showDialog(<NewTourDialog />);
