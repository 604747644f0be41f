import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { allResults } from '@/app/_play/people';
import { usePlayHistory } from '@/app/_store/play-history';
import { useEventsAndTours } from '@/app/_store/use-stored-work';
import { Button } from '@/app/_ui/Button';
import { Toggle } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { withHandicap } from '@/lib/golf/events/entrants';
import type { GolfEvent } from '@/lib/golf/events/event';
import { roundsOf } from '@/lib/golf/events/leaderboard';
import { entrantsOf } from '@/lib/golf/events/people';
import { eventsIn } from '@/lib/golf/events/tour';
import { roundsIn, suggestHandicaps } from '@/lib/golf/rules/handicaps';
import { isEventOrTour } from '@/lib/work/work';
import type { OpenEvent } from './open-event';

const withHandicaps = (event: GolfEvent, strokesOf: (index: number) => number): GolfEvent =>
  entrantsOf(event).reduce((each, { id }, index) => withHandicap(each, id, strokesOf(index)), event);

/** A suggestion goes by the other events in this browser, and then by its games. */
function SuggestButton({ event, edit }: OpenEvent): ReactNode {
  const [{ byId, isStale }, history] = [useEventsAndTours(), usePlayHistory()];
  const suggest = (): void => {
    const others = [...byId.values()]
      .flatMap((work) => (isEventOrTour(work) ? eventsIn(work).toReversed() : []))
      .filter(({ key }) => key !== event.key);
    const rounds = [...others.flatMap(roundsOf), ...roundsIn(history ? allResults(history) : [])];
    const names = entrantsOf(event).map(({ name }) => name);
    const suggested = suggestHandicaps(rounds, names, event.holes.length);
    if (suggested.some(Boolean))
      edit('Suggest handicaps', (each) => withHandicaps(each, (index) => suggested[index] ?? 0));
    else notify('This browser has no earlier rounds that call for a handicap for any of these players.');
  };
  return (
    <Button icon={Scale} disabled={isStale || !history} onClick={suggest}>
      Suggest them from earlier rounds
    </Button>
  );
}

export function Handicaps({
  areShown,
  onShow,
  ...open
}: OpenEvent & { areShown: boolean; onShow: (areShown: boolean) => void }): ReactNode {
  const toggle = (isOn: boolean): void => {
    onShow(isOn);
    const cleared = (each: GolfEvent): GolfEvent => withHandicaps(each, () => 0);
    if (!isOn && cleared(open.event) !== open.event)
      open.remove('Remove the handicaps', cleared, 'The handicaps are removed.');
  };
  return (
    <>
      <div className="row wrap" style={{ gap: 14 }}>
        <Toggle label="Give handicaps" value={areShown} onChange={toggle} />
        {areShown && <SuggestButton {...open} />}
      </div>
      {areShown && (
        <p className="muted">The number beside a name is taken off that player’s strokes, and the net scores decide.</p>
      )}
    </>
  );
}
