import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { usePreview } from '@/app/_shell/workspace-context';
import { choicesOf } from '@/app/_ui/choices';
import { type Bound, ColorField, Select, Slider, TextField } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/ScreenLayout';
import { LIMITS } from '@/lib/core/file/limits';
import { capitalize } from '@/lib/core/words';
import {
  type Decoration,
  DRAWING_SIZE_RANGE,
  LABEL_SIZES,
  type Label,
  type MapDrawing,
  type MapPath,
  MOST_BEND,
  PATH_STYLES,
  type PathStyle,
} from '@/lib/golf/course/decorations/decorations';
import { PATH_COLORS } from '@/lib/golf/drawing/map-paths';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { plainAngle, updateDecoration } from '@/lib/golf/edit/decorations';
import { deleteSelection } from '../clipboard';
import { useCourse, useEditor, useEditorState } from '../context';
import { type GolfEditor, sheetIn } from '../editor';
import { NEW_LABEL } from '../tools/decorate';
import { Gallery } from './Gallery';

const HOW: Record<Decoration['kind'], string> = {
  label: 'Click the map to write there, or drag along a curve for the words to follow.',
  drawing: 'Choose a drawing, and click the map to put it down. Drag to scatter several.',
  path: 'Drag along the way that the path should take.',
};

/** Changes of one field in a row are one step to undo. */
function changePicked<T extends Decoration>(editor: GolfEditor, fields: Partial<T>): void {
  const { picked } = editor.state;
  if (picked === null) return;
  const names = Object.keys(fields).join();
  editor.editSheet(
    `Change the ${names}`,
    (sheet) => updateDecoration(sheet, picked, (each) => ({ ...each, ...fields })),
    `${names} ${picked}`,
  );
}

const fieldOf = <T extends Decoration, Name extends keyof T>(
  editor: GolfEditor,
  picked: T,
  name: Name,
): Bound<T[Name]> => ({
  value: picked[name],
  onChange: (value) => changePicked(editor, { [name]: value }),
});

function Stance({ decoration }: { decoration: Label | MapDrawing }): ReactNode {
  const editor = useEditor();
  const { least, most } = decoration.kind === 'label' ? LABEL_SIZES : DRAWING_SIZE_RANGE;
  return (
    <div className="pair">
      <Slider label="Size" min={least} max={most} step={0.1} {...fieldOf(editor, decoration, 'size')} />
      <Slider
        label="Turn"
        min={-180}
        max={180}
        step={5}
        value={plainAngle(decoration.turn)}
        onChange={(turn) => changePicked(editor, { turn })}
      />
    </div>
  );
}

function LabelFields({ label }: { label: Label }): ReactNode {
  const editor = useEditor();
  const { accent } = paletteOf(useCourse());
  const field = useRef<HTMLDivElement>(null);
  const isUnwritten = useStore(editor.workspace.store, ({ preview }) => !preview) && label.text === NEW_LABEL;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a label that is typed to read the same must keep its cursor.
  useEffect(() => {
    const input = field.current?.querySelector('input');
    if (!isUnwritten || !input || document.activeElement === input) return;
    input.focus();
    input.select();
  }, [isUnwritten, label.hex]);
  const leave = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    editor.set({ isWritingLabel: false });
    if (event.key === 'Escape' && label.text === NEW_LABEL) deleteSelection(editor);
    document.querySelector<HTMLElement>('[role=application]')?.focus();
  };
  return (
    <>
      {/* A label without words could never be found again. */}
      <div
        ref={field}
        onFocusCapture={() => editor.set({ isWritingLabel: true })}
        onKeyDownCapture={leave}
        onBlurCapture={() => label.text.trim() === '' && deleteSelection(editor)}
      >
        <TextField label="Text" longest={LIMITS.labelLength} {...fieldOf(editor, label, 'text')} />
      </div>
      <Stance decoration={label} />
      <div className="pair">
        <Slider label="Bend" min={-MOST_BEND} max={MOST_BEND} {...fieldOf(editor, label, 'bend')} />
        <ColorField
          label="Color"
          value={label.color ?? accent}
          onChange={(color) => changePicked<Label>(editor, { color })}
        />
      </div>
    </>
  );
}

function PathFields({ path }: { path?: MapPath }): ReactNode {
  const editor = useEditor();
  const next = useEditorState('pathStyle');
  const choose = (style: PathStyle): void => {
    editor.set({ pathStyle: style });
    changePicked<MapPath>(editor, { style });
  };
  return (
    <>
      <Select label="Kind of path" choices={choicesOf(PATH_STYLES)} value={path?.style ?? next} onChange={choose} />
      {path && (
        <ColorField
          label="Color"
          value={path.color ?? PATH_COLORS[path.style]}
          onChange={(color) => changePicked<MapPath>(editor, { color })}
        />
      )}
    </>
  );
}

/** Shows the fields of the selected decoration, or else of the next one to be put down. */
export function DecorationPanel(): ReactNode {
  const editor = useEditor();
  const { picked, decorationKind, tool, sheetIndex } = useStore(editor.store);
  const sheet = sheetIn(usePreview(editor.workspace), { sheetIndex });
  const decoration = sheet.decorations?.[picked ?? -1];
  const kind = decoration?.kind ?? decorationKind;
  return (
    <Section title={capitalize(kind)}>
      {!decoration && <p className="muted">{HOW[kind]}</p>}
      {decoration?.kind === 'label' && <LabelFields label={decoration} />}
      {decoration?.kind === 'drawing' && <Stance decoration={decoration} />}
      {kind === 'drawing' && tool === 'decorate' && <Gallery />}
      {kind === 'path' && <PathFields path={decoration?.kind === 'path' ? decoration : undefined} />}
    </Section>
  );
}
