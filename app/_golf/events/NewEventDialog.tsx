import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { newId } from '@/app/_store/ids';
import { useDesigns } from '@/app/_store/use-designs';
import type { Workspace } from '@/app/_store/workspace';
import { addUnderOwnName } from '@/app/_store/workspaces';
import { choicesOf } from '@/app/_ui/choices';
import { Dialog } from '@/app/_ui/Dialog';
import { bindFields, type Choice, Select, TextField } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { closeDialog } from '@/app/_ui/notices';
import { Alert, Working } from '@/app/_ui/status';
import { titleOf } from '@/lib/core/file/about';
import { LONGEST_NAME } from '@/lib/core/roster/names';
import type { Course } from '@/lib/golf/course/course';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { EVENT_COMPETITIONS, type Terms, windWord } from '@/lib/golf/events/event';
import { newEvent } from '@/lib/golf/events/new-event';
import { type Tour, withNextEvent } from '@/lib/golf/events/tour';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { playableHoles } from '@/lib/golf/rules/setup';
import { hasWind } from '@/lib/golf/rules/wind';
import { COMPETITION_NAMES } from '../competitions';
import { HolesField } from '../HolesField';
import { OtherRules } from '../OtherRules';
import { WindsField } from '../WindsField';
import { eventPath } from './routes';

export interface NewEventOptions {
  /** The dialog starts with the course that has this id. */
  readonly source?: string;
  readonly isPlaytest?: boolean;
  /** The new event joins this tour. */
  readonly tour?: Workspace<Tour>;
}

const HOW_IT_IS_WON: Record<Terms['competition'], string> = {
  stroke: 'The fewest strokes win, and a tie is shared.',
  stableford: 'Each hole earns points, so one bad hole costs little. The most points win.',
  match: 'Whoever has the lowest score on a hole alone wins it. The most holes win. It suits two to four players.',
  speed: 'The fastest round wins.',
};

function EventForm(props: NewEventOptions & { course: Course; source: string }): ReactNode {
  const { course, source, isPlaytest = false, tour } = props;
  const router = useRouter();
  const [name, setName] = useState('');
  // Holes and rules belong to a course, and all else stays when another is chosen.
  const usual = { source, holes: playableHoles(course), rules: rulesOf(course) };
  const [picked, setPicked] = useState(usual);
  const { holes, rules } = picked.source === source ? picked : usual;
  const pick = (fields: Partial<typeof usual>): void => setPicked({ source, holes, rules, ...fields });
  const [terms, setTerms] = useState<Omit<Terms, 'course' | 'holes'>>(() => ({
    competition: 'stroke',
    difficulty: 'standard',
    winds: isPlaytest ? '' : windWord(newId()),
  }));
  const field = bindFields(terms, setTerms);
  const usualName = isPlaytest ? `Playtest of ${titleOf(course)}` : `${titleOf(course)} Open`;
  const make = async (): Promise<void> => {
    const event = {
      ...newEvent(name.trim() || usualName, newId().slice(-8), { ...terms, course, holes }, rules),
      isPlaytest,
      source,
    };
    tour?.edit('Add an event', (each) => withNextEvent(each, event));
    const { id } = tour ?? (await addUnderOwnName(event));
    closeDialog();
    router.push(eventPath({ id, key: event.key }, 'invite'));
  };
  return (
    <>
      {!isPlaytest && (
        <TextField label="Name" placeholder={usualName} longest={LONGEST_NAME} value={name} onChange={setName} />
      )}
      <HolesField course={course} holes={holes} onChange={(chosen) => pick({ holes: chosen })} />
      {!isPlaytest && (
        <>
          <div className="fields">
            <Select
              label="Competition"
              choices={EVENT_COMPETITIONS.map((each): Choice<typeof each> => [each, COMPETITION_NAMES[each]])}
              {...field('competition')}
            />
            <Select label="Difficulty" choices={choicesOf(DIFFICULTIES)} {...field('difficulty')} />
          </div>
          <p className="muted">{HOW_IT_IS_WON[terms.competition]}</p>
          {hasWind(rules) && <WindsField placeholder="Everyone rolls their own" {...field('winds')} />}
          <OtherRules course={course} rules={rules} onChange={(chosen) => pick({ rules: chosen })} />
        </>
      )}
      {holes.length === 0 && <Alert>There is no hole to play. A hole needs a tee and a cup.</Alert>}
      <JobButton look="primary" disabled={holes.length === 0} run={make}>
        Make the link
      </JobButton>
    </>
  );
}

export default function NewEventDialog(options: NewEventOptions): ReactNode {
  const [chosen, setChosen] = useState(options.source ?? '');
  const library = useDesigns([chosen]);
  const courses = library?.choices.filter(({ id, suitsEvents }) => suitsEvents || id === chosen) ?? [];
  const design = library?.designOf(chosen);
  if (design === null && chosen !== courses[0].id) setChosen(courses[0].id);
  // The form keeps the last course until the next has loaded, and so keeps what was typed into it.
  const [course, setCourse] = useState<{ course: Course; source: string }>();
  if (design?.kind === 'course' && design !== course?.course) setCourse({ course: design, source: chosen });
  return (
    <Dialog title={options.isPlaytest ? 'Ask for a playtest' : 'New event'} hasInput>
      <p>
        {options.isPlaytest
          ? 'Testers play the course as it is now, and send their rounds back. Its Report then shows their shots.'
          : 'Everyone plays on their own device, or on paper, and hands in their round. Only the name can be changed later.'}
      </p>
      {course && !options.isPlaytest && (
        <Select
          label="Course"
          value={chosen}
          choices={courses.map(({ id, title }): Choice<string> => [id, title])}
          onChange={setChosen}
        />
      )}
      {course ? <EventForm {...options} {...course} /> : <Working text="Finding your courses…" />}
    </Dialog>
  );
}
