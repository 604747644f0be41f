import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { bundledFacts } from '@/app/_store/bundled';
import { newId } from '@/app/_store/ids';
import { loadAllBundled } from '@/app/_store/load-bundled';
import { addUnderOwnName } from '@/app/_store/workspaces';
import { Dialog } from '@/app/_ui/Dialog';
import { Segments, TextField } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { closeDialog } from '@/app/_ui/notices';
import { recall } from '@/app/_ui/preferences';
import { LIMITS } from '@/lib/core/file/limits';
import { LONGEST_NAME, tidyName } from '@/lib/core/roster/names';
import { countInWords } from '@/lib/core/words';
import { RATINGS } from '@/lib/golf/analysis/course-summary';
import { holesOf, totalPar } from '@/lib/golf/course/holes-of-course';
import { newCareer, RIVALS, type Stop } from '@/lib/golf/events/career';
import { newTour } from '@/lib/golf/events/tour';
import { isLesson } from '@/lib/golf/teaching/school';
import { withoutPictures } from '@/lib/work/pictures';
import { PLAYER_NAME } from './event-round';
import { tourPath } from './routes';

/** Lists the bundled courses, but for the lessons, from the gentlest to the hardest. Among those that are rated alike, short holes come first. */
async function libraryStops(): Promise<Stop[]> {
  const hardness = ({ source }: Stop): number => RATINGS.indexOf(bundledFacts(source).rating ?? 'moderate');
  const parPerHole = ({ course }: Stop): number => totalPar(course) / holesOf(course).length;
  return (await loadAllBundled())
    .flatMap(({ id, design }) => {
      const course = withoutPictures(design);
      return course.kind === 'course' && !isLesson(course) ? { course, source: id } : [];
    })
    .sort((a, b) => hardness(a) - hardness(b) || parPerHole(a) - parPerHole(b));
}

export default function NewTourDialog(): ReactNode {
  const router = useRouter();
  const [isCareer, setCareer] = useState(true);
  const [player, setPlayer] = useState(recall(PLAYER_NAME) ?? '');
  const [name, setName] = useState('');
  const [holes, setHoles] = useState<number>(3);
  const start = async (): Promise<void> => {
    const golfer = tidyName(player) || 'You';
    const tour = isCareer
      ? newCareer(
          player.trim() ? `${golfer}’s World Tour` : 'World Tour',
          golfer,
          await libraryStops(),
          holes,
          newId().slice(-6),
        )
      : newTour(name.trim() || 'New tour', []);
    const { id } = await addUnderOwnName(tour);
    closeDialog();
    router.push(tourPath(id));
  };
  return (
    <Dialog title="New tour" hasInput>
      <Segments
        label="Who plays"
        hideLabel
        value={isCareer}
        choices={[
          [true, 'Alone, against bots'],
          [false, 'With others'],
        ]}
        onChange={setCareer}
      />
      {isCareer ? (
        <>
          <p>
            A season over every course of the library, against {countInWords(RIVALS.length, 'bot')} from{' '}
            {RIVALS[0].name} to {RIVALS[RIVALS.length - 1].name}. Put it down whenever you like.
          </p>
          <TextField label="Your name" longest={LONGEST_NAME} value={player} onChange={setPlayer} />
          <Segments
            label="Holes on each course"
            value={holes}
            choices={[
              [3, 'Three'],
              [9, 'Up to nine'],
              [LIMITS.courseHoles, 'All'],
            ]}
            onChange={setHoles}
          />
        </>
      ) : (
        <>
          <p>
            A season of events for a class or a family. Each place in an event earns points, and the most points win.
          </p>
          <TextField label="Name" placeholder="New tour" longest={LONGEST_NAME} value={name} onChange={setName} />
        </>
      )}
      <JobButton look="primary" run={start}>
        Start the tour
      </JobButton>
    </Dialog>
  );
}
