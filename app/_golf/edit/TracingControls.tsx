import { ImagePlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pickPicture } from '@/app/_shell/own-pictures';
import { offerUndo } from '@/app/_store/undo-offers';
import { Button } from '@/app/_ui/Button';
import { Slider } from '@/app/_ui/fields';
import type { Tracing } from '@/lib/golf/course/course';
import { useEditor } from './context';
import { layTracing, setTracing } from './dropped-pictures';
import { useTraced } from './TracingLayer';

export function TracingControls(): ReactNode {
  const editor = useEditor();
  const tracing = useTraced()?.tracing;
  const choose = (): Promise<void> => pickPicture((file) => layTracing(editor, file));
  const change = (fields: Partial<Tracing>): void =>
    tracing && setTracing(editor, 'Adjust the picture', { ...tracing, ...fields }, `tracing ${Object.keys(fields)}`);
  const remove = (): void => {
    setTracing(editor, 'Remove the picture', undefined);
    offerUndo(editor.workspace, 'The picture is removed.');
  };
  return (
    <>
      <Button icon={ImagePlus} onClick={choose}>
        Choose a picture
      </Button>
      {tracing && (
        <>
          <Slider
            label="Scale"
            min={2}
            max={9}
            step={0.005}
            value={Math.log2(tracing.width)}
            onChange={(power) => change({ width: 2 ** power })}
          />
          <Slider label="Turn" min={-180} max={180} value={tracing.turn} onChange={(turn) => change({ turn })} />
          <Slider
            label="Fade"
            min={0}
            max={1}
            step={0.05}
            value={1 - tracing.opacity}
            onChange={(fade) => change({ opacity: 1 - fade })}
          />
          <Button icon={Trash2} label="Remove the picture" onClick={remove} />
        </>
      )}
    </>
  );
}
