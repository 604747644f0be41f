import { type ReactNode, useEffect, useMemo } from 'react';
import { Image, Layer } from 'react-konva';
import { useStore } from 'zustand';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import type { Tracing } from '@/lib/golf/course/course';
import { drawPaper } from '../ground-cache';
import { useEditor, useEditorState, useSheet } from './context';
import { sheetIn } from './editor';
import { tracingPicturesOf } from './tracing-pictures';

interface Traced {
  readonly tracing: Tracing;
  readonly image: HTMLCanvasElement;
}

/** Returns the sheet's picture as a drag shows it, or null if the sheet or this browser has none. */
export function useTraced(): Traced | null {
  const { workspace } = useEditor();
  const sheetIndex = useEditorState('sheetIndex');
  const pictures = tracingPicturesOf(workspace);
  const { images } = useStore(pictures.store);
  const tracing = useStore(
    workspace.store,
    ({ preview, history }) => sheetIn(preview ?? history.present, { sheetIndex }).tracing,
  );
  const name = tracing?.picture;
  useEffect(() => void (name && pictures.load(name)), [pictures, name]);
  const image = tracing && images.get(tracing.picture);
  return image ? { tracing, image } : null;
}

/** Draws the paper with the picture on it, under a ground that is see-through. */
export function TracingLayer({ tracing: { x, y, width, turn, opacity }, image }: Traced): ReactNode {
  const sheet = useSheet();
  const paper = useMemo(() => [drawPaper(sheet)], [sheet]);
  const height = (width * image.height) / image.width;
  return (
    <Layer listening={false}>
      <ShapesNode shapes={paper} />
      <Image {...{ image, x, y, width, height, opacity }} offsetX={width / 2} offsetY={height / 2} rotation={turn} />
    </Layer>
  );
}
