import { ImagePlus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { pickPicture } from '@/app/_shell/own-pictures';
import { Button } from '@/app/_ui/Button';
import { PictureImage } from '@/app/_ui/PictureImage';
import { ORIGIN } from '@/lib/core/drawing/paths';
import { capitalize } from '@/lib/core/words';
import { type MapDrawing, picturesOnMaps } from '@/lib/golf/course/decorations/decorations';
import { DRAWING_NAMES } from '@/lib/golf/course/decorations/drawing-names';
import { pictureOfDrawing } from '@/lib/golf/drawing/decorations';
import { useCourse, useEditor, useEditorState } from '../context';
import { addOwnDrawing } from '../dropped-pictures';
import { figureInHand, newDrawing } from '../tools/decorate';
import styles from './look.module.css';

type Figure = MapDrawing['figure'];

const keyOf = (figure: Figure): string => (typeof figure === 'string' ? figure : figure.source);

function FigureButton({ figure, isChosen }: { figure: Figure; isChosen: boolean }): ReactNode {
  const editor = useEditor();
  const picture = useMemo(() => pictureOfDrawing(newDrawing(figure, ORIGIN)), [figure]);
  return (
    <Button
      label={capitalize(typeof figure === 'string' ? figure : figure.name)}
      aria-pressed={isChosen}
      onClick={() => editor.set({ figure, picked: null })}
    >
      <PictureImage picture={picture} />
    </Button>
  );
}

/** Lets the user choose what a click on the map puts down. */
export function Gallery(): ReactNode {
  const [editor, course] = [useEditor(), useCourse()];
  const chosen = figureInHand(course, { figure: useEditorState('figure') });
  const own = new Map(picturesOnMaps(course.sheets).map((each) => [each.source, each]));
  const addOwn = (): Promise<void> => pickPicture((file) => addOwnDrawing(editor, file));
  return (
    <>
      <div className={styles.gallery}>
        {[...DRAWING_NAMES, ...own.values()].map((figure) => (
          <FigureButton key={keyOf(figure)} figure={figure} isChosen={keyOf(figure) === keyOf(chosen)} />
        ))}
      </div>
      <Button icon={ImagePlus} onClick={addOwn}>
        Add your own picture
      </Button>
    </>
  );
}
