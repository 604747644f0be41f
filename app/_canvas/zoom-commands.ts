import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { Command } from '@/app/_ui/commands';
import type { GestureHints } from '@/app/_ui/use-commands';
import type { Box } from '@/lib/core/geometry/plane';
import type { Camera } from './camera';

const STEP = 1.3;

export const zoomCommands = (camera: Camera, whole: () => Box): Command[] => [
  { id: 'zoom-out', label: 'Zoom out', icon: ZoomOut, keys: ['-'], repeats: true, run: () => camera.zoomBy(1 / STEP) },
  { id: 'zoom-in', label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], repeats: true, run: () => camera.zoomBy(STEP) },
  { id: 'zoom-fit', label: 'Zoom to fit', icon: Maximize, keys: ['0'], run: () => camera.fit(whole()) },
];

export const VIEW_GESTURES: GestureHints = [
  ['Pan', 'Wheel, Space+drag, two fingers'],
  ['Zoom', 'Ctrl+wheel, pinch'],
];
