import { Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { numberedName, withNames } from '@/app/_play/PlayerList';
import { usePlay } from '@/app/_play/play-context';
import { DiceField, SeedField, SetupForm, type SetupProps } from '@/app/_play/SetupForm';
import { Button } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { Folded } from '@/app/_ui/Folded';
import { bindFields, type Choice, Select } from '@/app/_ui/fields';
import { type Course, sheetTitle } from '@/lib/golf/course/course';
import { hasPlayableRange } from '@/lib/golf/course/pages';
import { DIFFICULTIES } from '@/lib/golf/course/terrain';
import { rulesOf, sameRules } from '@/lib/golf/rules/house-rules';
import type { GolfRecord } from '@/lib/golf/rules/saved-game';
import {
  allowsTeams,
  COMPETITIONS,
  defaultSetup,
  type GameSetup,
  playerNamed,
  type SideKind,
  whyNotSetup,
  withRules,
} from '@/lib/golf/rules/setup';
import { hasWind } from '@/lib/golf/rules/wind';
import { COMPETITION_NAMES } from '../competitions';
import { askForEvent } from '../events/start-buttons';
import { HolesField } from '../HolesField';
import { LocalRules } from '../LocalRules';
import { OtherRules } from '../OtherRules';
import { WindsField } from '../WindsField';
import { PlayersField } from './PlayersField';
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

/** Returns the last game's set-up on all holes, as far as the course still allows it. */
function firstSetup(course: Course, previous: GolfRecord | null): GameSetup {
  const usual = defaultSetup(course);
  if (!previous) return usual;
  const { setup, design } = previous;
  // Rules that the players chose stay; those of the course follow its edits.
  const rules = sameRules(setup.rules, rulesOf(design)) ? usual.rules : setup.rules;
  // Winds that came from the seed follow it.
  const winds = setup.winds === previous.dice.seed.trim() ? undefined : setup.winds;
  const again = withRules({ ...setup, holes: usual.holes, winds }, rules);
  return whyNotSetup(course, again) ? { ...usual, rules, players: again.players } : again;
}

export function GolfSetup({ design: course, previous, onStart }: SetupProps<GolfRecord>): ReactNode {
  const [setup, setSetup] = useState(() => firstSetup(course, previous));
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
  return (
    <SetupForm title="A game of golf" refusal={whyNotSetup(course, setup)} onStart={start}>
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
      <PlayersField
        rules={setup.rules}
        players={setup.players}
        inPairs={setup.sides !== 'singles'}
        onChange={(players) => change({ players })}
      />
      {setup.competition !== 'range' && (
        <HolesField course={course} holes={setup.holes} onChange={(holes) => change({ holes })} />
      )}
      <DiceField onScreen="Rolled on screen" real="Real dice, typed in" dice={dice} onChange={setDice} />
      <Folded
        title="More options"
        isInUse={Boolean(dice.seed || setup.winds) || setup.firstOrder !== 'listed' || setup.difficulty !== 'standard'}
      >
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
      </Folded>
      <OtherRules course={course} rules={setup.rules} onChange={(rules) => setSetup(withRules(setup, rules))} />
      <LocalRules rules={setup.rules} />
      <Button icon={Trophy} look="quiet" onClick={() => askForEvent({ source: gameStore.place.id })}>
        New event, on several devices
      </Button>
    </SetupForm>
  );
}
