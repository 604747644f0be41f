import { type KeyboardEventHandler, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Stage } from 'react-konva';
import { useStore } from 'zustand';
import { loadCanvasFonts } from './assets';
import type { Camera } from './camera';
import styles from './canvas.module.css';
import { type CanvasInput, PointerInput } from './pointer-input';

interface ViewportProps {
  camera: Camera;
  /** This tells a screen reader what the canvas is and how to use it. */
  label: string;
  cursor?: string;
  input: CanvasInput;
  onKeyDown?: KeyboardEventHandler;
  onKeyUp?: KeyboardEventHandler;
  onBlur?: () => void;
  /** This is HTML that lies over the picture. */
  overlay?: ReactNode;
  /** The children are Konva layers, which draw in world units. */
  children: ReactNode;
}

/** Shows the world through a camera, on a canvas that is never larger than the screen. */
export function Viewport({ camera, label, cursor, input, overlay, children, ...handlers }: ViewportProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const { x, y, scale, width, height } = useStore(camera.store);
  const [hasFonts, setHasFonts] = useState(false);
  const latestInput = useEffectEvent(() => input);

  useEffect(() => {
    const element = host.current as HTMLDivElement;
    const listening = new AbortController();
    const pointers = new PointerInput(element, camera, () => latestInput());
    pointers.listen(listening.signal);
    for (const type of ['keydown', 'keyup', 'blur']) {
      const onSpace = (event: Event): void => {
        if (!(event instanceof KeyboardEvent) || event.code === 'Space') pointers.forcePan = type === 'keydown';
      };
      window.addEventListener(type, onSpace, { signal: listening.signal });
    }
    const observer = new ResizeObserver(() =>
      camera.resize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    void loadCanvasFonts().then(() => setHasFonts(true));
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [camera]);

  const isReady = hasFonts && width > 0 && height > 0;
  return (
    <div
      ref={host}
      className={styles.viewport}
      style={{ cursor }}
      role="application"
      aria-label={label}
      aria-busy={!isReady}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the picture is worked with the arrow keys.
      tabIndex={0}
      data-camera={`${x} ${y} ${scale}`}
      {...handlers}
    >
      {isReady && (
        <Stage width={width} height={height} x={x} y={y} scaleX={scale} scaleY={scale} listening={false}>
          {children}
        </Stage>
      )}
      {overlay}
    </div>
  );
}
