import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import type { ComponentType, ReactNode } from 'react';
import { PackOrEventBar } from '@/app/_files/PackOrEventBar';
import { Tabs } from '@/app/_golf/events/panels';
import { EVENT_TABS, type EventTab, eventPath, tourPath } from '@/app/_golf/events/routes';
import { useFollowMove } from '@/app/_golf/events/use-follow-move';
import { WaitingDecisions } from '@/app/_golf/events/WaitingDecisions';
import { OpenWork } from '@/app/_shell/OpenWork';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Link } from '@/app/_ui/Link';
import { titleOf } from '@/lib/core/file/about';
import { capitalize } from '@/lib/core/words';
import { type EventOrTour, eventsIn, isCareer } from '@/lib/golf/events/tour';
import { Invite } from './Invite';
import { Leaderboard } from './Leaderboard';
import { type OpenEvent, openEvent } from './open-event';
import { Players } from './Players';
import { Projector } from './Projector';
import { Scores } from './Scores';

const TABS: Record<EventTab, ComponentType<OpenEvent>> = {
  invite: Invite,
  players: Players,
  scores: Scores,
  leaderboard: Leaderboard,
  print: dynamic(() => import('./EventPrinting')),
};

/** A career has nobody to invite, and its scores may come from paper. */
const CAREER_TABS: readonly EventTab[] = ['scores', 'leaderboard', 'print'];

function EventTabs({ workspace }: { workspace: Workspace<EventOrTour> }): ReactNode {
  const query = useSearchParams();
  const eventOrTour = useWork(workspace);
  const event =
    eventOrTour.kind === 'event' ? eventOrTour : eventsIn(eventOrTour).find(({ key }) => key === query.get('key'));
  const tabs = isCareer(eventOrTour) ? CAREER_TABS : EVENT_TABS;
  const tab = tabs.find((each) => each === query.get('tab')) ?? tabs[0];
  useFollowMove(workspace, event?.key, (place) => eventPath(place, tab));
  const tour = eventOrTour.kind === 'tour' && (
    <Link href={tourPath(workspace.id)} className="ellipsis">
      {titleOf(eventOrTour)}
    </Link>
  );
  if (!event) return <PackOrEventBar workspace={workspace} title="This event is no longer in the tour" back={tour} />;
  const open = openEvent(workspace, event);
  if (query.has('projector')) return <Projector {...open} />;
  const Tab = TABS[tab];
  return (
    <>
      <PackOrEventBar workspace={workspace} title={titleOf(event)} back={tour} />
      <Tabs
        current={capitalize(tab)}
        paths={Object.fromEntries(tabs.map((each) => [capitalize(each), eventPath(open.place, each)]))}
      />
      {tab !== 'scores' && <WaitingDecisions event={event} place={open.place} />}
      <Tab key={event.key} {...open} />
    </>
  );
}

export default function EventScreen(): ReactNode {
  return <OpenWork kinds={['event', 'tour']}>{(workspace) => <EventTabs workspace={workspace} />}</OpenWork>;
}
