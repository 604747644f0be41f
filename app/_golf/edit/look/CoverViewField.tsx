/** Lets the designer frame the part of the course that its cover shows. */
import { RotateCcw } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useCallback, useMemo, useState } from 'react';
import { ARROWS } from '@/app/_canvas/arrows';
import { SmallPicture } from '@/app/_shell/Thumbnail';
import { Button } from '@/app/_ui/Button';
import { Select, Slider } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { useSettled } from '@/app/_ui/use-settled';
import { middleOf, type Point, plus } from '@/lib/core/geometry/plane';
import { boxOfBlock } from '@/lib/core/hex/positions';
import { sheetTitle } from '@/lib/golf/course/course';
import {
  boxOfView,
  coverViewOf,
  FRAME_SHAPE,
  NARROWEST_VIEW,
  planOnCover,
  type SheetView,
  withCoverView,
} from '@/lib/golf/course/cover-view';
import { drawThumbnail } from '@/lib/golf/drawing/map';
import { useCourse, useEditor } from '../context';
import styles from './look.module.css';

const PICTURE_PX = 280;

const percent = (share: number): string => `${100 * share}%`;

function ViewFrame(): ReactNode {
  const { workspace } = useEditor();
  const course = useCourse();
  const view = useMemo(() => coverViewOf(course), [course]);
  const [dragged, setDragged] = useState<Point>();
  const sheet = course.sheets[view.sheetIndex];
  const [whole, frame] = [boxOfBlock(sheet), boxOfView(sheet, { ...view, ...dragged }, FRAME_SHAPE)];
  const widest = boxOfView(sheet, { ...view, width: Infinity }, FRAME_SHAPE).width;
  const drawn = useSettled(course);
  const draw = useCallback(
    () => drawThumbnail(drawn.sheets[view.sheetIndex] ?? drawn.sheets[0], drawn, 'color'),
    [drawn, view.sheetIndex],
  );

  /** Changes of one `control` in a row are one step to undo. */
  const change = (changed?: Partial<SheetView>, control?: string): void => {
    const framed = changed && { ...view, ...middleOf(frame), width: frame.width, ...changed };
    workspace.edit('Frame the cover', (each) => withCoverView(each, framed), control);
  };
  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return plus(whole, { x: ((clientX - left) * whole.width) / width, y: ((clientY - top) * whole.width) / width });
  };
  const nudge = (event: KeyboardEvent): void => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    change(plus(middleOf(frame), ARROWS[event.key]), 'cover place');
  };

  return (
    <Section
      title="The cover’s view"
      actions={
        <Button icon={RotateCcw} look="quiet" disabled={!sheet.coverView} onClick={() => change()}>
          {course.plan ? 'The real plan' : 'Automatic'}
        </Button>
      }
    >
      {course.sheets.length > 1 && (
        <Select
          label="Sheet on the cover"
          choices={course.sheets.map((each, index) => [index, sheetTitle(each, index)])}
          value={view.sheetIndex}
          onChange={(sheetIndex) => change({ sheetIndex })}
        />
      )}
      <button
        type="button"
        className={styles.coverView}
        aria-label="The cover’s frame. Drag it, or move it with the arrow keys."
        onKeyDown={nudge}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDragged(pointOf(event));
        }}
        onPointerMove={(event) => dragged && setDragged(pointOf(event))}
        onPointerUp={() => dragged && change({})}
        onLostPointerCapture={() => setDragged(undefined)}
      >
        <SmallPicture
          draw={draw}
          size={PICTURE_PX * Math.min(1, whole.width / whole.height)}
          shape={whole.width / whole.height}
        />
        <span
          style={{
            left: percent((frame.x - whole.x) / whole.width),
            top: percent((frame.y - whole.y) / whole.height),
            width: percent(frame.width / whole.width),
            height: percent(frame.height / whole.height),
          }}
        />
      </button>
      <Slider
        label="Width of the view"
        min={Math.min(NARROWEST_VIEW, Math.floor(widest))}
        max={Math.ceil(widest)}
        value={Math.ceil(frame.width)}
        onChange={(width) => change({ width }, 'cover width')}
      />
      {course.cover && <p className="muted">Your own art takes the place of this view, except in ink saver.</p>}
    </Section>
  );
}

export function CoverViewField(): ReactNode {
  const { workspace } = useEditor();
  const course = useCourse();
  if (!planOnCover(course)) return <ViewFrame />;
  const frame = (): void => workspace.edit('Frame the cover', (each) => withCoverView(each, coverViewOf(each)));
  return (
    <Section title="The cover’s view">
      <p className="muted">The cover shows the plan of the real course.</p>
      <Button onClick={frame}>Show a hole instead</Button>
    </Section>
  );
}
