import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { PackOrEventBar } from '@/app/_files/PackOrEventBar';
import { Panel, Panels, Tabs } from '@/app/_golf/events/panels';
import { tourPath } from '@/app/_golf/events/routes';
import { SendStandings } from '@/app/_golf/events/SendStandings';
import { StandingsTable } from '@/app/_golf/events/StandingsTable';
import { askForTour } from '@/app/_golf/events/start-buttons';
import { useRivals } from '@/app/_golf/events/use-rivals';
import { OpenWork } from '@/app/_shell/OpenWork';
import { useWork } from '@/app/_store/use-work';
import type { Workspace } from '@/app/_store/workspace';
import { Button } from '@/app/_ui/Button';
import { Working } from '@/app/_ui/status';
import { inEnglish } from '@/lib/core/language/catalog';
import { count, listAnd } from '@/lib/core/words';
import { tourStandings } from '@/lib/golf/events/standings';
import { hasScores, isCareer, POINTS, seasonOf, type Tour, type TourRow } from '@/lib/golf/events/tour';
import { Calendar } from './Calendar';

const SeasonPrinting = dynamic(() => import('./SeasonPrinting'));

function describeEnd(tour: Tour): string {
  const rows = seasonOf(tour);
  const winners = rows.filter(({ place }) => place === 1);
  const own = rows.find(({ name }) => name === tour.player) as TourRow;
  const champion = `${listAnd(winners.map(({ name }) => name))} ${winners.length > 1 ? 'share' : 'takes'} the title, with ${count(winners[0].total, 'point')}.`;
  return `The tour is over. ${champion}${own.place > 1 ? ` You end in place ${own.place} of ${rows.length}.` : ''}`;
}

function Season({ workspace }: { workspace: Workspace<Tour> }): ReactNode {
  const tour = useWork(workspace);
  const areRivalsPlaying = useRivals(workspace);
  const standings = tourStandings(tour);
  const played = tour.events.filter(hasScores).length;
  const isOver =
    isCareer(tour) &&
    played === tour.events.length &&
    !areRivalsPlaying &&
    standings.rows.some(({ name }) => name === tour.player);
  return (
    <Panels>
      <Calendar workspace={workspace}>
        {isOver && (
          <>
            <strong>{describeEnd(tour)}</strong>
            <Button look="primary" onClick={askForTour}>
              Start another tour
            </Button>
          </>
        )}
      </Calendar>
      <Panel title="Standings" isWide actions={played > 0 && <SendStandings standings={standings} />}>
        {played > 0 ? <StandingsTable standings={standings} /> : <p>No event has been played yet.</p>}
        {areRivalsPlaying && <Working text="The bots are playing…" />}
        <p className="muted">{inEnglish('tour.points', { points: POINTS.join(', ') })}</p>
      </Panel>
    </Panels>
  );
}

export default function TourScreen(): ReactNode {
  const isPrinting = useSearchParams().get('tab') === 'print';
  return (
    <OpenWork kinds={['tour']}>
      {(workspace) => (
        <>
          <PackOrEventBar workspace={workspace} />
          <Tabs
            current={isPrinting ? 'Print' : 'Standings'}
            paths={{ Standings: tourPath(workspace.id), Print: tourPath(workspace.id, { tab: 'print' }) }}
          />
          {isPrinting ? <SeasonPrinting workspace={workspace} /> : <Season workspace={workspace} />}
        </>
      )}
    </OpenWork>
  );
}
