import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Findings } from '@/app/_ui/Findings';
import { type Choice, Select, Toggle } from '@/app/_ui/fields';
import { Figures, Legend, TableHead } from '@/app/_ui/figures';
import { Section } from '@/app/_ui/ScreenLayout';
import { Working } from '@/app/_ui/status';
import { mean } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import { signed } from '@/lib/golf/coach/verdict';
import { isPlayable } from '@/lib/golf/course/course';
import { type CourseHole, holesOf } from '@/lib/golf/course/holes-of-course';
import { testerOverlay } from '@/lib/golf/drawing/tester-overlay';
import type { Losses } from '@/lib/golf/events/losses';
import { type TestedVersion, testedVersions } from '@/lib/golf/events/playtests';
import { useAnalysis } from '../../analysis-worker';
import { useCourse, useEditor } from '../context';
import { overlayChoice } from './overlay-choice';
import { useCurrentHole } from './use-analysis-cache';
import { useWatchedEvents } from './use-playtests';

const meanOf = ({ rounds }: TestedVersion): number => mean(rounds.map(({ score }) => score));

const nameOf = ({ isCurrent, hasOtherRules, difficulty }: TestedVersion): string =>
  [
    isCurrent ? 'This version' : 'An earlier version',
    hasOtherRules && 'other rules',
    difficulty !== 'standard' && difficulty,
  ]
    .filter(Boolean)
    .join(', ');

interface HoleTests {
  readonly hole: CourseHole;
  readonly versions: readonly TestedVersion[];
}

function TestedHole({ hole, versions, losses }: HoleTests & { losses: readonly Losses[] | undefined }): ReactNode {
  const editor = useEditor();
  const { name, version: wanted } = useStore(overlayChoice);
  const index = wanted < versions.length ? wanted : 0;
  const [version, lost] = [versions[index], losses?.[index]];
  if (!version) return <p className="muted">Nobody has played hole {hole.number} yet.</p>;
  const onScreen = version.rounds.filter(({ shots }) => shots.length > 0).length;
  const places = lost?.places.map(({ what, hex, shots, strokes }) => ({
    hex,
    message: `${what}: ${count(shots, 'shot')}, for ${strokes.toFixed(1)} strokes a round.`,
  }));
  return (
    <>
      {versions.length > 1 && (
        <Select
          label="Rounds on"
          hideLabel
          value={index}
          choices={versions.map(
            (each, at): Choice<number> => [at, `${nameOf(each)}: ${count(each.rounds.length, 'round')}`],
          )}
          onChange={(chosen) => overlayChoice.setState({ version: chosen })}
        />
      )}
      {!version.isCurrent && (
        <p className="warning">
          These rounds were played on an earlier version of hole {hole.number}. Their shots are dashed, and may not fit
          the map.
        </p>
      )}
      {versions.length === 1 && version.hasOtherRules && (
        <p className="muted">They played by other rules than the course has now.</p>
      )}
      <Figures
        items={[
          ['Rounds', version.rounds.length],
          ['Their mean', meanOf(version).toFixed(2)],
          ['Best play', lost?.expected.toFixed(2) ?? '…'],
        ]}
      />
      {places && onScreen > 0 && (
        <p className="muted">Where the {count(onScreen, 'round')} from a screen lost most to the best play:</p>
      )}
      {places && onScreen > 0 && (
        <Findings items={places} none="No place cost them much." onPick={({ hex }) => editor.pointAt([hex])} />
      )}
      <Toggle
        label="Show their shots on the map"
        value={name === 'testers'}
        onChange={(isOn) => overlayChoice.setState({ name: isOn ? 'testers' : 'coach' })}
      />
      {name === 'testers' && <Legend title="A red ring is a lost ball" entries={testerOverlay(version).legend} />}
    </>
  );
}

function Tested({ tested }: { tested: readonly HoleTests[] }): ReactNode {
  const current = useCurrentHole();
  const shown = tested.findIndex(({ hole }) => hole.number === current?.number);
  const all = tested.map(({ versions }) => versions);
  // An edit changes which version is the current one, but never what was played on one.
  const played = JSON.stringify(
    all.map((versions) => versions.map(({ rounds }) => rounds.map(({ name, score }) => [name, score]))),
  );
  const losses = useAnalysis([played], (api) => api.lossesOn(all));
  return (
    <Section title="Playtests">
      {current && <TestedHole hole={current} versions={all[shown] ?? []} losses={losses?.[shown]} />}
      {!losses && <Working text="Comparing with the best play…" />}
      <details open={!current}>
        <summary>All tested holes</summary>
        <table>
          <TableHead columns={['Hole', 'Rounds', 'Mean', 'To best']} />
          <tbody>
            {tested.map(({ hole, versions: [latest] }, index) => (
              <tr key={hole.number}>
                <td>
                  Hole {hole.number} {!latest.isCurrent && <span className="muted">earlier version</span>}
                </td>
                <td>{latest.rounds.length}</td>
                <td>{meanOf(latest).toFixed(2)}</td>
                <td>{losses && signed(meanOf(latest) - losses[index][0].expected)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Section>
  );
}

/** Shows the results of this course's events, once a round has come back. */
export function Playtests(): ReactNode {
  const [events, course] = [useWatchedEvents(), useCourse()];
  const tested = useMemo(
    () =>
      holesOf(course)
        .filter(({ hole }) => isPlayable(hole))
        .map((hole) => ({ hole, versions: testedVersions(events, course, hole.number) }))
        .filter(({ versions }) => versions.length > 0),
    [events, course],
  );
  return tested.length > 0 && <Tested tested={tested} />;
}
