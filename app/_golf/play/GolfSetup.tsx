import { Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { numberedName, withNames } from '@/app/_play/PlayerList';
import { lastParty } from '@/app/_play/people';
import { usePlay } from '@/app/_play/play-context';
import { DiceField, SeedField, SetupForm, type SetupProps } from '@/app/_play/SetupForm';
import { Button } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, type Choice, Select } from '@/app/_ui/fields';
import { titleOf } from '@/lib/core/file/about';
import { sheetTitle } from '@/lib/golf/course/course';
import { hasPlayableRange } from '@/lib/golf/course/pages';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import {
  allowsHandicaps,
  allowsTeams,
  COMPETITIONS,
  type GameSetup,
  playerNamed,
  type SideKind,
  whyNotSetup,
  withRules,
} from '@/lib/golf/rules/setup';
import { hasWind } from '@/lib/golf/rules/wind';
import { isLesson } from '@/lib/golf/teaching/school';
import { COMPETITION_NAMES } from '../competitions';
import { askForEvent } from '../events/start-buttons';
import { HolesField } from '../HolesField';
import { LocalRules } from '../LocalRules';
import { OtherRules } from '../OtherRules';
import { WindsField } from '../WindsField';
import { firstSetup } from './first-setup';
import { HandicapsField } from './HandicapsField';
import { LessonPictures } from './lesson-parts';
import { AccuracyFields, PlayersField } from './PlayersField';
import { describeCompetition } from './words';

const SIDES: Choice<SideKind>[] = [
  ['singles', 'Singles'],
  ['foursomes', 'Foursomes: one ball a pair'],
  ['four-ball', 'Four-ball: a pair’s better ball'],
];

const FIRST_ORDERS: Choice<GameSetup['firstOrder']>[] = [
  ['listed', 'As listed'],
  ['highest-chooses', 'Highest roll chooses'],
];

/** Adds the players that a competition needs, so that choosing the competition is enough. */
function completed(setup: GameSetup): GameSetup {
  const sides = allowsTeams(setup.competition) ? setup.sides : 'singles';
  const seated = setup.players.length;
  const needed = sides === 'singles' ? (setup.competition === 'match' ? 2 : 1) : Math.max(4, seated + (seated % 2));
  const players = [...setup.players];
  while (players.length < needed)
    players.push(playerNamed(setup.rules, numberedName('Player', players.length, players)));
  return { ...setup, sides, players };
}

export function GolfSetup({ design: course, previous, history, onStart }: SetupProps<GolfRecord>): ReactNode {
  const [setup, setSetup] = useState(() => firstSetup(course, previous, lastParty(history)));
  const { gameStore } = usePlay();
  const [dice, setDice] = useState(previous?.dice ?? { real: false, seed: '' });
  const change = (fields: Partial<GameSetup>): void => setSetup({ ...setup, ...fields });
  const field = bindFields(setup, setSetup);
  const ranges = course.sheets.flatMap((sheet, index): Choice<number>[] =>
    hasPlayableRange(sheet) ? [[index, sheetTitle(sheet, index)]] : [],
  );
  const competitions = COMPETITIONS.filter((each) => each !== 'range' || ranges.length > 0).map(
    (each): Choice<typeof each> => [each, COMPETITION_NAMES[each]],
  );
  const start = (): void => {
    const final = { ...setup, players: withNames(setup.players), winds: setup.winds || dice.seed.trim() || undefined };
    onStart({ kind: 'golf-game', design: course, setup: final, dice, answers: [] });
  };
  const gameFields = (
    <>
      <div className="fields">
        <Select
          label="Competition"
          value={setup.competition}
          choices={competitions}
          onChange={(competition) => setSetup(completed({ ...setup, competition }))}
        />
        {allowsTeams(setup.competition) && (
          <Select
            label="Sides"
            value={setup.sides}
            choices={SIDES}
            onChange={(sides) => setSetup(completed({ ...setup, sides }))}
          />
        )}
        {setup.competition === 'range' && <Select label="Range" choices={ranges} {...field('rangeSheet')} />}
      </div>
      <p className="muted">{describeCompetition(setup)}</p>
      {setup.competition !== 'range' && (
        <HolesField course={course} holes={setup.holes} onChange={(holes) => change({ holes })} />
      )}
      <DiceField onScreen="Rolled on screen" real="Real dice, typed in" dice={dice} onChange={setDice} />
    </>
  );
  const rulesFields = (
    <>
      <OtherRules course={course} rules={setup.rules} onChange={(rules) => setSetup(withRules(setup, rules))} />
      <LocalRules rules={setup.rules} />
      <Button icon={Trophy} look="quiet" onClick={() => askForEvent({ source: gameStore.place.id })}>
        New event, on several devices
      </Button>
    </>
  );
  // A lesson asks only who plays.
  const isGuided = isLesson(course);
  return (
    <SetupForm
      design={course}
      history={history}
      title={titleOf(course)}
      refusal={whyNotSetup(course, setup)}
      onStart={start}
    >
      <PlayersField
        history={history}
        rules={setup.rules}
        players={setup.players}
        inPairs={setup.sides !== 'singles'}
        onChange={(players) => change({ players })}
      />
      {allowsHandicaps(setup.competition) && (
        <HandicapsField setup={setup} history={history} onChange={(players) => change({ players })} />
      )}
      {isGuided ? <LessonPictures course={course} setup={setup} /> : gameFields}
      <Folded
        title="More options"
        isInUse={Boolean(dice.seed || setup.winds) || setup.firstOrder !== 'listed' || setup.difficulty !== 'standard'}
      >
        {isGuided && gameFields}
        <div className="fields">
          <Select label="Difficulty" choices={choicesOf(DIFFICULTIES)} {...field('difficulty')} />
          <Select label="First order" choices={FIRST_ORDERS} {...field('firstOrder')} />
          <SeedField dice={dice} onChange={setDice} />
        </div>
        <p className="muted">The difficulty decides what a hex of several terrains counts as.</p>
        {hasWind(setup.rules) && (
          <WindsField
            placeholder={dice.seed.trim() || 'Rolled before play'}
            value={setup.winds ?? ''}
            onChange={(winds) => change({ winds })}
          />
        )}
        <AccuracyFields rules={setup.rules} players={setup.players} onChange={(players) => change({ players })} />
        {isGuided && rulesFields}
      </Folded>
      {!isGuided && rulesFields}
    </SetupForm>
  );
}
