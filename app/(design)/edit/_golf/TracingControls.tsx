import { ImagePlus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Image } from 'react-konva';
import { useStore } from 'zustand';
import type { StageInput } from '@/app/_stage/pointer-input';
import { pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { Slider } from '@/app/_ui/fields';
import { minus, plus } from '@/lib/core/geometry/plane';
import { useEditor } from './context';
import type { Editor } from './editor';
import { type Tracing, tracingOf } from './tracing';

export function TracingLayer({ tracing }: { tracing: Tracing }): ReactNode {
  const { image, pose } = useStore(tracing.store);
  if (!image) return null;
  const height = (pose.width * image.height) / image.width;
  return (
    <Image
      image={image}
      x={pose.x}
      y={pose.y}
      width={pose.width}
      height={height}
      offsetX={pose.width / 2}
      offsetY={height / 2}
      rotation={pose.turn}
      opacity={pose.opacity}
    />
  );
}

export function dragTracing(tracing: Tracing): StageInput {
  let start = tracing.store.getState().pose;
  let grip = { x: 0, y: 0 };
  return {
    press(at) {
      const { image, pose } = tracing.store.getState();
      [start, grip] = [pose, minus(pose, at)];
      return image !== null;
    },
    drag: (at) => tracing.move(plus(at, grip)),
    cancel: () => tracing.move(start),
  };
}

async function layPicture(editor: Editor, file: File): Promise<void> {
  editor.set({ tool: 'picture' });
  await tracingOf(editor.workspace).lay(file, editor.wholeSheet());
}

/** A picture that is dropped or pasted on the editor is one to trace. */
export function useDroppedPictures(editor: Editor): void {
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      if (!file?.type.startsWith('image/')) return;
      event.preventDefault();
      void layPicture(editor, file);
    };
    const listening = new AbortController();
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal: listening.signal });
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal: listening.signal });
    return () => listening.abort();
  }, [editor]);
}

export function TracingControls(): ReactNode {
  const editor = useEditor();
  const tracing = tracingOf(editor.workspace);
  const { image, pose } = useStore(tracing.store);
  const choose = async (): Promise<void> => {
    const file = await pickFile({ mimeTypes: ['image/*'] });
    if (file) await layPicture(editor, file);
  };
  return (
    <>
      <Button icon={ImagePlus} onClick={choose}>
        Choose a picture
      </Button>
      {image && (
        <>
          <Slider
            label="Scale"
            min={2}
            max={9}
            step={0.005}
            value={Math.log2(pose.width)}
            onChange={(power) => tracing.move({ width: 2 ** power })}
          />
          <Slider label="Turn" min={-180} max={180} value={pose.turn} onChange={(turn) => tracing.move({ turn })} />
          <Slider
            label="Fade"
            min={0}
            max={1}
            step={0.05}
            value={1 - pose.opacity}
            onChange={(fade) => tracing.move({ opacity: 1 - fade })}
          />
          <Button icon={Trash2} label="Remove the picture" onClick={() => tracing.remove()} />
        </>
      )}
    </>
  );
}
