/** Shows an SVG drawing beside the board that it makes, before that board is used. */
import type { ReactNode } from 'react';
import { readPicture } from '@/app/_canvas/read-picture';
import { Button } from '@/app/_ui/Button';
import { Dialog } from '@/app/_ui/Dialog';
import { closeDialog } from '@/app/_ui/notices';
import { PictureImage } from '@/app/_ui/PictureImage';
import { Working } from '@/app/_ui/status';
import { useLoaded } from '@/app/_ui/use-loaded';
import { useWorker } from '@/app/_workers/use-worker';
import { useWorkerQuery } from '@/app/_workers/use-worker-query';
import { type Problem, type Result, refuse } from '@/lib/core/file/problem';
import { count, shortList } from '@/lib/core/words';
import { type Board, drawnAreasOf } from '@/lib/darts/board/board';
import styles from './drawing.module.css';
import type { DrawingApi, ImportedBoard } from './drawing.worker';

const PICTURE_PIXELS = 900;

/** A screen reader is told the scores of this many areas. */
const MOST_TOLD = 12;

const startWorker = (): Worker => new Worker(new URL('./drawing.worker.ts', import.meta.url), { type: 'module' });

const dataUrlOf = (file: File): Promise<string | null> =>
  readPicture(file, PICTURE_PIXELS)
    .then((canvas) => canvas.toDataURL())
    .catch(() => null);

/** Only its pixels are shown, so nothing in the file runs or loads. */
function DrawingImage({ file }: { file: File }): ReactNode {
  const source = useLoaded(dataUrlOf, file);
  if (source === null) return <p className="muted">This browser cannot show the drawing.</p>;
  // biome-ignore lint/performance/noImgElement: a data URL has nothing to optimize.
  return source && <img src={source} alt={`The drawing ${file.name}`} draggable={false} />;
}

function describeScores(board: Board): string {
  const scores = drawnAreasOf(board).map(({ name, score }) => (name ? `${score} for ${name}` : String(score)));
  return `A board that scores ${shortList(scores, MOST_TOLD)}`;
}

function Comparison({ file, imported: { board, picture } }: { file: File; imported: ImportedBoard }): ReactNode {
  return (
    <div className={`pair ${styles.comparison}`}>
      <figure>
        <figcaption>Your drawing</figcaption>
        <div>
          <DrawingImage file={file} />
        </div>
      </figure>
      <figure>
        <figcaption>The board</figcaption>
        <div>
          <PictureImage picture={picture} alt={describeScores(board)} />
        </div>
      </figure>
    </div>
  );
}

interface DrawingDialogProps {
  file: File;
  /** The button that takes the board has this text. */
  action: string;
  onUse: (board: Board) => void;
  /** Gives the dialog that takes this one's place if the drawing makes no board. */
  refusal: (problems: readonly Problem[]) => ReactNode;
  /** These buttons offer other uses of the file. */
  children?: ReactNode;
}

export function DrawingDialog({ file, action, onUse, refusal, children }: DrawingDialogProps): ReactNode {
  const { answer, failure } = useWorkerQuery<DrawingApi, Result<ImportedBoard>>(useWorker(startWorker), {
    key: [file],
    ask: (api) => api.importDrawing(file),
  });
  const read = failure === null ? answer : refuse(failure);
  if (read && !read.ok) return refusal(read.problems);
  return (
    <Dialog title="A board from a drawing" wide>
      {read ? <Comparison file={file} imported={read.value} /> : <Working text="Reading the drawing" />}
      <div role="status">
        {read && (
          <ul className={`bullets ${styles.notes}`}>
            <li>{`The board has ${count(drawnAreasOf(read.value.board).length, 'area')}, and measures ${read.value.size}.`}</li>
            {read.warnings.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        )}
      </div>
      <div className={`row wrap ${styles.actions}`}>
        {read && (
          <Button look="primary" onClick={() => onUse(read.value.board)}>
            {action}
          </Button>
        )}
        <Button onClick={closeDialog}>Cancel</Button>
        {children}
      </div>
    </Dialog>
  );
}
