import { Download, Presentation, Printer } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Panel, Panels } from '@/app/_golf/events/panels';
import { eventPath, tourPath } from '@/app/_golf/events/routes';
import { SendStandings } from '@/app/_golf/events/SendStandings';
import { StandingsTable } from '@/app/_golf/events/StandingsTable';
import { useRivals } from '@/app/_golf/events/use-rivals';
import { pathTo } from '@/app/_shell/routes';
import { isBundled } from '@/app/_store/bundled';
import { download } from '@/app/_store/files';
import { loadRecord } from '@/app/_store/library';
import { findCopy } from '@/app/_store/own-copies';
import { Button } from '@/app/_ui/Button';
import { Link } from '@/app/_ui/Link';
import { Working } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import { titleOf } from '@/lib/core/file/about';
import { separatorFor, writeCsv } from '@/lib/core/file/csv';
import { fileNameFor } from '@/lib/core/file/file-name';
import { inEnglish } from '@/lib/core/language/catalog';
import { count } from '@/lib/core/words';
import type { GolfEvent } from '@/lib/golf/events/event';
import { leaderboardTable } from '@/lib/golf/events/leaderboard';
import { eventStandings } from '@/lib/golf/events/standings';
import { isCareer } from '@/lib/golf/events/tour';
import { describeTerms } from '@/lib/golf/events/wording';
import type { OpenEvent } from './open-event';
import { ScoresAndChances } from './ScoresAndChances';

const saveCsv = (event: GolfEvent): void =>
  download(
    writeCsv(leaderboardTable(event), separatorFor(navigator.language)),
    fileNameFor(titleOf(event), 'csv'),
    'text/csv',
  );

/** Returns the design's id, or null if it is gone. A bundled course that was edited goes on as a copy. */
async function designFor(source: string): Promise<string | null> {
  if (isBundled(source)) return (await findCopy(source)) ?? source;
  return (await loadRecord(source).catch(() => undefined))?.id ?? null;
}

function ShotsLink({ event: { source, entries } }: { event: GolfEvent }): ReactNode {
  const id = useLoaded(designFor, source);
  return (
    id &&
    entries.some(({ cards }) => cards.some(({ round }) => round)) && (
      <Link href={pathTo('edit', id, { show: 'playtests' })}>See all shots on this course on its map</Link>
    )
  );
}

export function Leaderboard({ event, place, workspace }: OpenEvent): ReactNode {
  const router = useRouter();
  const areRivalsPlaying = useRivals(workspace);
  const standings = eventStandings(event);
  const { rows, unfinished } = standings;
  const actions = (
    <>
      {rows.length > 0 && !event.isGuest && <SendStandings standings={standings} />}
      <Button icon={Presentation} onClick={() => router.push(eventPath(place, 'leaderboard', { projector: 'on' }))}>
        Projector
      </Button>
      <Button
        icon={Printer}
        label="Print the leaderboard"
        onClick={() => router.push(eventPath(place, 'print', { what: 'leaderboard' }))}
      />
      <Button icon={Download} aria-label="Save as CSV" onClick={() => saveCsv(event)}>
        CSV
      </Button>
    </>
  );
  return (
    <Panels>
      <Panel title={titleOf(event)} isWide actions={actions}>
        <p className="muted">{describeTerms(inEnglish, event)}</p>
        {rows.length > 0 ? <StandingsTable standings={standings} /> : <p>No scores yet.</p>}
        {areRivalsPlaying && <Working text="The bots are playing…" />}
        {rows.length > 0 && unfinished > 0 && (
          <p className="muted">{count(unfinished, 'player has', 'players have')} no final score yet.</p>
        )}
        {workspace.holds('tour') && (
          <Button look="primary" onClick={() => router.push(tourPath(workspace.id))}>
            On to the tour’s standings
          </Button>
        )}
        {!isCareer(workspace.work) && <ShotsLink event={event} />}
      </Panel>
      <Panel title="Scores and chances">
        <ScoresAndChances event={event} />
      </Panel>
    </Panels>
  );
}
