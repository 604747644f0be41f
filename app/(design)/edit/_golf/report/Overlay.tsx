import { type ReactNode, useMemo } from 'react';
import { Group, Layer } from 'react-konva';
import { useStore } from 'zustand';
import { ShapesNode } from '@/app/_stage/ShapesLayer';
import { type Choice, Select } from '@/app/_ui/fields';
import { Legend } from '@/app/_ui/figures';
import type { Overlay } from '@/lib/core/drawing/charts';
import { DIRECTIONS, type Direction } from '@/lib/core/hex/hex';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { isPlayable } from '@/lib/golf/course/course';
import { drawOverlay, type OverlayName } from '@/lib/golf/drawing/overlays';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { hasWind } from '@/lib/golf/rules/wind';
import { useCourse, useSetting } from '../context';
import { overlayChoice, useAnalyst, useHoleAtHand } from './use-analyst';

const OVERLAY_WORDS: Record<OverlayName, readonly [name: string, legend: string]> = {
  'to-go': ['Strokes to go', 'Strokes still to go from each hex'],
  rests: ['Where balls rest', 'Share of rounds in which a ball rests there'],
  line: ['Best line', 'The best play to the green, with typical dice'],
};

const NAMES: Choice<OverlayName | null>[] = [
  [null, 'Nothing'],
  ...Object.entries(OVERLAY_WORDS).map(([name, [text]]): Choice<OverlayName> => [name as OverlayName, text]),
];
const WINDS: Choice<Direction | null>[] = [
  [null, 'All winds'],
  ...DIRECTIONS.map((wind): Choice<Direction> => [wind, `To the ${DIRECTION_WORDS[wind]}`]),
];

function useOverlay(): (Overlay & { isStale: boolean }) | null {
  const analyst = useAnalyst();
  const hole = useHoleAtHand();
  const { name, wind } = useStore(overlayChoice);
  const known = hole && isPlayable(hole.hole) ? analyst.known('analysis', hole) : null;
  const [analysis, sheet] = [known?.value, known?.sheet];
  const overlay = useMemo(
    () => (name && analysis && sheet ? drawOverlay(name, analysis, { sheet, wind }) : null),
    [name, analysis, sheet, wind],
  );
  return overlay && { ...overlay, isStale: known?.isStale ?? false };
}

function ShownOverlay(): ReactNode {
  const overlay = useOverlay();
  return (
    overlay && (
      <Group opacity={overlay.isStale ? 0.35 : 1}>
        <ShapesNode shapes={overlay.shapes} />
      </Group>
    )
  );
}

/** On a canvas of its own, so that painting never has to draw it again. */
export const OverlayLayer = (): ReactNode => (
  <Layer listening={false}>{useSetting('panel') === 'report' && <ShownOverlay />}</Layer>
);

export function OverlayControls(): ReactNode {
  const { name, wind } = useStore(overlayChoice);
  const overlay = useOverlay();
  const isWindy = hasWind(rulesOf(useCourse()));
  return (
    <>
      <div className="pair">
        <Select
          label="Show on the map"
          value={name}
          choices={NAMES}
          onChange={(chosen) => overlayChoice.setState({ name: chosen })}
        />
        {name && name !== 'rests' && isWindy && (
          <Select
            label="Wind"
            value={wind}
            choices={WINDS}
            onChange={(chosen) => overlayChoice.setState({ wind: chosen })}
          />
        )}
      </div>
      {name && overlay && <Legend title={OVERLAY_WORDS[name][1]} entries={overlay.legend} />}
    </>
  );
}
