import { ArrowUp, Wand } from 'lucide-react';
import { Fragment, type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { Button, CommandButton, CommandButtons } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { type Choice, Segments, Select } from '@/app/_ui/fields';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Strip } from '@/app/_ui/ScreenLayout';
import { turn } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { capitalize, count } from '@/lib/core/words';
import { type Owner, ownerName } from '@/lib/golf/course/course';
import { byTerrain, TERRAINS, terrainName } from '@/lib/golf/course/terrain';
import { drawSwatch } from '@/lib/golf/drawing/swatches';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { assignAreas } from '@/lib/golf/edit/areas';
import { STAMP_NAMES } from '@/lib/golf/edit/stamps';
import { lengthCommands, selectionCommands, terrainCommand } from './commands';
import { useCourse, useEditor, useEditorField, useEditorState, useSheet } from './context';
import styles from './editor.module.css';
import { BRUSH_SIZES, type GolfState, hasSelection, SELECT_MODES } from './state';
import { TracingControls } from './TracingControls';
import { TOOLS } from './tools';
import type { ToolOption } from './tools/tool';

interface StateSegmentsProps<Name extends keyof GolfState> {
  name: Name;
  label: string;
  choices: readonly Choice<GolfState[Name]>[];
}

function StateSegments<Name extends keyof GolfState>({ name, ...rest }: StateSegmentsProps<Name>): ReactNode {
  return <Segments hideLabel {...rest} {...useEditorField(name)} />;
}

function Terrains(): ReactNode {
  const editor = useEditor();
  const chosen = useEditorState('terrain');
  const palette = paletteOf(useCourse());
  const swatches = useMemo(() => byTerrain((terrain) => drawSwatch(terrain, palette)), [palette]);
  return (
    <div className={styles.terrains}>
      {TERRAINS.map((terrain) => (
        <CommandButton key={terrain} command={terrainCommand(editor, terrain)} aria-pressed={terrain === chosen}>
          <PictureImage picture={swatches[terrain]} />
          <span>{capitalize(terrainName(terrain))}</span>
        </CommandButton>
      ))}
    </div>
  );
}

function Facing(): ReactNode {
  const editor = useEditor();
  const facing = useEditorState('facing');
  return (
    <Button
      label={`Facing ${DIRECTION_WORDS[facing]}: turn`}
      look="plain"
      keys="r"
      repeats
      onClick={() => editor.set({ facing: turn(facing, 1) })}
    >
      <ArrowUp size={18} style={{ rotate: `${facing * 60}deg` }} aria-hidden />
    </Button>
  );
}

function OwnerChoice(): ReactNode {
  const [course, sheet, sheetIndex] = [useCourse(), useSheet(), useEditorState('sheetIndex')];
  const owners: Owner[] = [...(sheet.holes.length > 0 ? sheet.holes.keys() : [0]), 'range'];
  const choices = owners.map((owner): Choice<Owner> => [owner, `For ${ownerName(course, sheetIndex, owner)}`]);
  return <Select label="For" hideLabel choices={choices} {...useEditorField('owner')} />;
}

function ZoneChoice(): ReactNode {
  const editor = useEditor();
  const zones = useSheet().range?.zones ?? [];
  const choices: Choice<number>[] = [
    ...zones.map((zone, index): Choice<number> => [index, `Zone ${index + 1} (${count(zone.points, 'point')})`]),
    [zones.length, 'New zone'],
  ];
  return (
    <Select
      label="Zone"
      hideLabel
      value={Math.min(useEditorState('zoneIndex'), zones.length)}
      choices={choices}
      onChange={(zoneIndex) => editor.set({ zoneIndex })}
    />
  );
}

function SelectionButtons(): ReactNode {
  const editor = useEditor();
  const held = useEditorState('held');
  const isAny = useStore(editor.store, hasSelection);
  return (
    <div className="row">
      {selectionCommands(editor).map((command) => (
        <CommandButton key={command.id} command={command} disabled={!isAny && command.id !== 'paste'} />
      ))}
      {held === 'hole' && <CommandButtons commands={lengthCommands(editor)} />}
    </div>
  );
}

const KIND_CHOICES = choicesOf(['label', 'drawing', 'path'] as const);

function DecorationKinds(): ReactNode {
  const editor = useEditor();
  const choose = (decorationKind: GolfState['decorationKind']): void =>
    editor.set({ decorationKind, picked: null, panel: 'look' });
  return (
    <Segments
      label="Put down"
      hideLabel
      value={useEditorState('decorationKind')}
      choices={KIND_CHOICES}
      onChange={choose}
    />
  );
}

const OPTIONS: Record<ToolOption, ReactNode> = {
  terrain: <Terrains />,
  size: (
    <div className="row">
      <span className="muted" aria-hidden>
        Size
      </span>
      <StateSegments name="brushSize" label="Brush size" choices={choicesOf(BRUSH_SIZES)} />
    </div>
  ),
  facing: <Facing />,
  stamp: <StateSegments name="stamp" label="Stamp" choices={choicesOf(STAMP_NAMES)} />,
  select: (
    <>
      <SelectionButtons />
      <StateSegments name="selectMode" label="Select hexes by" choices={choicesOf(SELECT_MODES)} />
    </>
  ),
  decoration: (
    <>
      <DecorationKinds />
      <SelectionButtons />
    </>
  ),
  owner: <OwnerChoice />,
  zone: <ZoneChoice />,
  removing: (
    <StateSegments
      name="removing"
      label="Add or remove"
      choices={[
        [false, 'Add'],
        [true, 'Remove'],
      ]}
    />
  ),
  picture: <TracingControls />,
};

export function ToolOptions(): ReactNode {
  const editor = useEditor();
  const tool = TOOLS[useEditorState('tool')];
  return (
    <Strip>
      <strong>{tool.label}</strong>
      {tool.options.map((option) => (
        <Fragment key={option}>{OPTIONS[option]}</Fragment>
      ))}
      {tool.options.length === 0 && <span className="muted">{tool.hint}</span>}
      <span className="grow" />
      {tool.id === 'area' && (
        <Button icon={Wand} onClick={() => editor.editSheet('Assign areas', assignAreas)}>
          Assign automatically
        </Button>
      )}
    </Strip>
  );
}
