/** Lets a designer type in what a club's own scorecard says. */
import { ArrowDownWideNarrow } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { PictureField } from '@/app/_shell/own-pictures';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { NumberField, Segments, TextField } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { sum } from '@/lib/core/numbers';
import { capitalize, count, formatNumber } from '@/lib/core/words';
import { type Course, LONGEST_DEDICATION } from '@/lib/golf/course/course';
import { type CourseHole, holesOf, totalPar } from '@/lib/golf/course/holes-of-course';
import { inUnit, type LengthUnit, LONGEST_REAL_HOLE, toMeters } from '@/lib/golf/course/lengths';
import { setCardField, setStrokeIndex, setStrokeIndexes } from '@/lib/golf/edit/club-card';
import { useAnalysis } from '../../analysis-worker';
import { UNIT_CHOICES, useLengthUnit } from '../../use-length-unit';
import { useCourse, useEditor } from '../context';
import { NameField, ParField, useHoleEdit } from './hole-fields';
import styles from './holes.module.css';

const SHORTEST_LENGTH = 10;

/** The card of a course with nine holes numbers them as if they were played twice. */
const USUAL_ROUND = 18;

interface HoleRowProps {
  placed: CourseHole;
  holes: readonly CourseHole[];
  unit: LengthUnit;
}

function HoleRow({ placed, holes, unit }: HoleRowProps): ReactNode {
  const { number, hole } = placed;
  const edit = useHoleEdit(placed);
  const setLength = (length?: number): void =>
    edit('length', (course) => setCardField(course, placed, 'lengthM', length && toMeters(length, unit)));
  const setIndex = (index?: number): void => {
    const rival = index && holes.find((each) => each.hole.strokeIndex === index);
    edit('stroke index', (course) => setStrokeIndex(course, placed, index));
    if (rival) notify(`Hole ${rival.number} had the index ${index}, and now has ${hole.strokeIndex ?? 'none'}.`);
  };
  return (
    <tr>
      <th scope="row">{number}</th>
      <td>
        <NameField placed={placed} />
      </td>
      <td>
        <NumberField
          label={`Length of hole ${number}`}
          hideLabel
          min={SHORTEST_LENGTH}
          max={LONGEST_REAL_HOLE}
          value={hole.lengthM && inUnit(hole.lengthM, unit)}
          onChange={setLength}
          onClear={setLength}
        />
      </td>
      <td>
        <ParField placed={placed} />
      </td>
      <td>
        <NumberField
          label={`Stroke index of hole ${number}`}
          hideLabel
          min={1}
          max={Math.max(USUAL_ROUND, holes.length)}
          value={hole.strokeIndex}
          onChange={setIndex}
          onClear={setIndex}
        />
      </td>
    </tr>
  );
}

function RankButton(): ReactNode {
  const { workspace } = useEditor();
  const [asked, setAsked] = useState<Course | null>(null);
  const indexes = useAnalysis([asked], asked && ((api) => api.rankByDifficulty(holesOf(asked))));
  useEffect(() => {
    if (!indexes) return;
    workspace.edit('Rank the holes', (course) => setStrokeIndexes(course, indexes));
    setAsked(null);
  }, [workspace, indexes]);
  return (
    <Button icon={ArrowDownWideNarrow} aria-busy={asked !== null} onClick={() => setAsked(workspace.work)}>
      {asked ? 'Ranking the holes…' : 'Take the stroke index from the dice'}
    </Button>
  );
}

export function ClubCardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { workspace } = useEditor();
  const course = useCourse();
  const [unit, setUnit] = useLengthUnit();
  const holes = holesOf(course);
  const lacking = holes.filter(({ hole }) => !hole.lengthM).length;
  const length = sum(holes.map(({ hole }) => inUnit(hole.lengthM ?? Number.NaN, unit)));
  return (
    <Dialog title="The club’s card" hasInput onClose={onClose}>
      <TextField
        label="Dedication, for the cover and the card"
        placeholder="Such as “For Dad, on his 70th birthday”"
        longest={LONGEST_DEDICATION}
        value={course.dedication ?? ''}
        onChange={(dedication) =>
          workspace.edit('Change the dedication', (each) => ({ ...each, dedication }), 'dedication')
        }
      />
      <PictureField workspace={workspace} use="logo" />
      <Segments label="Lengths in" choices={UNIT_CHOICES} value={unit} onChange={setUnit} />
      <table className={styles.clubCard}>
        <thead>
          <tr>
            {['Hole', 'Name', capitalize(unit), 'Par', 'Stroke index'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {holes.map((placed) => (
            <HoleRow key={placed.number} placed={placed} holes={holes} unit={unit} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              Total
            </th>
            <td>{length > 0 && formatNumber(length)}</td>
            <td>{totalPar(course)}</td>
          </tr>
        </tfoot>
      </table>
      {lacking > 0 && lacking < holes.length && (
        <p className="warning">
          {count(lacking, 'hole has', 'holes have')} no length yet. Until all have one, the card also gives hexes.
        </p>
      )}
      <p className="muted">
        The hardest hole has the stroke index 1. A real length is only printed, and does not change the map.
      </p>
      <div className="row wrap">
        <RankButton />
        <span className="grow" />
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
