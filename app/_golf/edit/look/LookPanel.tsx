import { RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { toolCommand } from '@/app/_editor/ToolRail';
import { BrandFields } from '@/app/_shell/AboutFields';
import { Button, CommandButton } from '@/app/_ui/Button';
import { ColorField } from '@/app/_ui/fields';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Warnings } from '@/app/_ui/ProblemsDialog';
import { Section } from '@/app/_ui/ScreenLayout';
import { cssFont } from '@/lib/core/drawing/font-faces';
import { withFields } from '@/lib/core/lists';
import { capitalize } from '@/lib/core/words';
import type { Course } from '@/lib/golf/course/course';
import { COLOR_NAMES, type ColorName, type Look, THEMES, titleFontOf } from '@/lib/golf/course/look';
import { terrainName } from '@/lib/golf/course/terrain';
import { colorClashes } from '@/lib/golf/drawing/color-clashes';
import { drawSwatch } from '@/lib/golf/drawing/swatches';
import { colorsOf, paletteOf, THEME_LOOKS } from '@/lib/golf/drawing/themes';
import { useCourse, useEditor, useEditorState } from '../context';
import { TOOLS } from '../tools';
import { CoverViewField } from './CoverViewField';
import { DecorationPanel } from './DecorationPanel';
import styles from './look.module.css';

const SAMPLES = THEMES.map((theme) => ({
  theme,
  swatches: (['rough', 'fairway', 'sand', 'trees', 'water'] as const).map((terrain) => ({
    terrain,
    picture: drawSwatch(terrain, paletteOf({ theme })),
  })),
}));

const colorName = (name: ColorName): string => (name === 'title' ? 'Titles' : capitalize(terrainName(name)));

function ThemeFields(): ReactNode {
  const { workspace } = useEditor();
  const { theme: chosen = 'parkland', colors } = useCourse();
  const shown = colorsOf({ theme: chosen, colors });
  const clashes = useMemo(() => colorClashes({ theme: chosen, colors }), [chosen, colors]);
  const change = (label: string, look: Look, mergeKey?: string): void =>
    workspace.edit(label, (course) => withFields<Course>(course, look), mergeKey);
  return (
    <>
      <Section title="Theme">
        <div className={styles.themes}>
          {SAMPLES.map(({ theme, swatches }) => (
            <Button
              key={theme}
              aria-pressed={theme === chosen}
              onClick={() => change('Change the theme', { theme: theme === 'parkland' ? undefined : theme })}
            >
              <span className="grow ellipsis" style={{ font: cssFont(titleFontOf({ theme: theme }), '17px') }}>
                {THEME_LOOKS[theme].title}
              </span>
              {swatches.map(({ terrain, picture }) => (
                <PictureImage key={terrain} picture={picture} />
              ))}
            </Button>
          ))}
        </div>
      </Section>
      <Section
        title="Colors"
        actions={
          <Button
            icon={RotateCcw}
            look="quiet"
            disabled={!colors}
            onClick={() => change('Reset the colors', { colors: undefined })}
          >
            Use the theme’s
          </Button>
        }
      >
        <div className="pair" style={{ gap: 4 }}>
          {COLOR_NAMES.map((name) => (
            <ColorField
              key={name}
              label={colorName(name)}
              value={shown[name]}
              onChange={(color) => change('Change a color', { colors: { ...colors, [name]: color } }, `color ${name}`)}
            />
          ))}
        </div>
        <Warnings messages={clashes} />
      </Section>
      <Section title="Title, logo and cover">
        <BrandFields workspace={workspace} usualFont={titleFontOf({ theme: chosen })} />
      </Section>
    </>
  );
}

export function LookPanel(): ReactNode {
  const editor = useEditor();
  const [tool, picked] = [useEditorState('tool'), useEditorState('picked')];
  return (
    <>
      {tool === 'decorate' || picked !== null ? (
        <DecorationPanel />
      ) : (
        <CommandButton
          command={{ ...toolCommand(editor, TOOLS.decorate), label: 'Add labels, drawings and paths' }}
          withText
        />
      )}
      <ThemeFields />
      <CoverViewField />
    </>
  );
}
