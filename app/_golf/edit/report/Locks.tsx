import { type ReactNode, useMemo } from 'react';
import { Folded } from '@/app/_ui/Folded';
import { Toggle } from '@/app/_ui/fields';
import { PictureImage } from '@/app/_ui/PictureImage';
import { hexName } from '@/lib/core/hex/names';
import { lockablesOf } from '@/lib/golf/coach/lockables';
import { teesAndCupOf } from '@/lib/golf/course/course';
import type { CourseHole } from '@/lib/golf/course/holes-of-course';
import { lockedHexesOf, toggleLock } from '@/lib/golf/course/locks';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { useCourse, useEditor, useEditorState } from '../context';
import { drawPartOfPage } from './hole-picture';
import styles from './report.module.css';

/** The picture reaches this many hexes beyond the parts that are listed. */
const MARGIN = 5;

/** Lets the designer lock parts of a hole. The locks are saved with the course. */
export function Locks({ hole }: { hole: CourseHole }): ReactNode {
  const editor = useEditor();
  const [palette, difficulty] = [paletteOf(useCourse()), useEditorState('difficulty')];
  const { sheet, holeIndex } = hole;
  const parts = useMemo(() => lockablesOf({ sheet, holeIndex }), [sheet, holeIndex]);
  const locked = lockedHexesOf(sheet);
  const picture = useMemo(() => {
    const hexes = parts.map(({ hex }) => hex);
    const named = hexes.filter((hex) => !teesAndCupOf(sheet.holes[holeIndex]).includes(hex));
    const part = { shown: hexes, margin: MARGIN, marked: [...locked], named };
    return drawPartOfPage(sheet, part, { palette, difficulty });
  }, [sheet, holeIndex, parts, locked, palette, difficulty]);
  const names = parts.filter(({ hex }) => locked.has(hex)).map(({ name }) => name);
  return (
    <Folded title={names.length > 0 ? `Locked: ${names.join(', ')}` : 'Lock what you want to keep'}>
      <div className={styles.locks}>
        <PictureImage picture={picture} alt="The hole, with a dashed line around all that is locked" />
        <div className="stack">
          <p className="muted">The coach leaves these alone, and gives no advice against them.</p>
          {parts.map(({ name, hex }) => (
            <Toggle
              key={hexName(hex)}
              label={name}
              value={locked.has(hex)}
              onChange={(isLocked) => editor.editSheet(isLocked ? 'Lock' : 'Unlock', (land) => toggleLock(land, hex))}
            />
          ))}
        </div>
      </div>
    </Folded>
  );
}
