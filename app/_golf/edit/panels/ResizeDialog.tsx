import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { NumberField } from '@/app/_ui/fields';
import { closeDialog } from '@/app/_ui/notices';
import { LIMITS } from '@/lib/core/file/limits';
import { PAPERS } from '@/lib/core/print/paper';
import { capitalize, listAnd } from '@/lib/core/words';
import { type Course, firstHoleNumber } from '@/lib/golf/course/course';
import { SHEET_FOR_PAPER } from '@/lib/golf/course/sheet-for-paper';
import { SIDES } from '@/lib/golf/edit/frames';
import { updateSheet } from '@/lib/golf/edit/paint';
import { type Growth, grownSize, resizeSheet, whatIsCut, whyNoRoom } from '@/lib/golf/edit/sheets';
import { HexSize } from '../../HexSize';
import { useHexSizes } from '../../use-hex-sizes';
import type { GolfEditor } from '../editor';
import type { GolfState } from '../state';

const NO_GROWTH: Growth = { left: 0, right: 0, top: 0, bottom: 0 };
const PRESETS = ['a5', 'a4', 'letter', 'a3'] as const;

function SizeAfter({ course, state: { sheetIndex, paper } }: { course: Course; state: GolfState }): ReactNode {
  const sheet = course.sheets[sheetIndex];
  const sizes = useHexSizes(course, sheetIndex, paper);
  return <HexSize size={sheet} hexMm={sizes && Math.min(...sizes)} paper={paper} />;
}

export function ResizeDialog({ editor }: { editor: GolfEditor }): ReactNode {
  const { course, sheet } = editor;
  const { sheetIndex } = editor.state;
  const [growth, setGrowth] = useState(NO_GROWTH);
  const size = grownSize(sheet, growth);
  const isTooLarge = whyNoRoom(course, size, 0, sheetIndex);
  const resized = useMemo(() => (isTooLarge ? sheet : resizeSheet(sheet, growth)), [isTooLarge, sheet, growth]);
  const refusal = isTooLarge ?? whyNoRoom(course, resized, 0, sheetIndex);
  const after = useMemo(() => updateSheet(course, sheetIndex, () => resized), [course, sheetIndex, resized]);
  const cut = whatIsCut(sheet, growth, firstHoleNumber(course, sheetIndex));
  const resize = (): void => {
    editor.set({ selection: null });
    editor.editSheet('Resize the sheet', (each) => resizeSheet(each, growth));
    closeDialog();
  };
  return (
    <Dialog title="Resize the sheet" hasInput>
      {!sheet.pages && (
        <div className="row wrap">
          {PRESETS.map((paper) => {
            const { cols, rows } = SHEET_FOR_PAPER[paper];
            return (
              <Button
                key={paper}
                onClick={() => setGrowth({ ...NO_GROWTH, right: cols - sheet.cols, bottom: rows - sheet.rows })}
              >
                Fit {PAPERS[paper].label}
              </Button>
            );
          })}
        </div>
      )}
      <p className="muted">Hexes to add on each side. A negative number cuts.</p>
      <div className="pair">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            isLive
            label={capitalize(side)}
            min={-LIMITS.sheetSide}
            max={LIMITS.sheetSide}
            value={growth[side]}
            onChange={(hexes) => setGrowth({ ...growth, [side]: hexes })}
          />
        ))}
      </div>
      {growth.left % 2 !== 0 && (
        <p className="muted">An odd number on the left moves the ground half a hex down, so one row is added.</p>
      )}
      {refusal ? <p className="warning">{refusal}</p> : <SizeAfter course={after} state={editor.state} />}
      {!refusal && cut.length > 0 && <p className="warning">This cuts off {listAnd(cut)}.</p>}
      <Button look="primary" disabled={refusal !== null || SIDES.every((side) => growth[side] === 0)} onClick={resize}>
        {cut.length > 0 ? 'Cut and resize' : 'Resize'}
      </Button>
    </Dialog>
  );
}
