import { type ReactNode, useMemo } from 'react';
import { Group, Layer } from 'react-konva';
import { useStore } from 'zustand';
import { haloed } from '@/app/_canvas/marks';
import { ShapesNode } from '@/app/_canvas/ShapesLayer';
import { choicesOf } from '@/app/_ui/choices';
import { bindFields, type Choice, Select } from '@/app/_ui/fields';
import { Legend } from '@/app/_ui/figures';
import { Working } from '@/app/_ui/status';
import type { Overlay } from '@/lib/core/drawing/charts';
import { INK } from '@/lib/core/drawing/palette';
import type { Direction } from '@/lib/core/hex/hex';
import { isPlayable } from '@/lib/golf/course/course';
import { lockedHexesOf } from '@/lib/golf/course/locks';
import { HAZARDS } from '@/lib/golf/course/terrain';
import { outlineOfHexes } from '@/lib/golf/drawing/outlines';
import { drawOverlay } from '@/lib/golf/drawing/overlays';
import { testerOverlay } from '@/lib/golf/drawing/tester-overlay';
import { rulesOf } from '@/lib/golf/rules/house-rules';
import { hasWind } from '@/lib/golf/rules/wind';
import { WIND_CHOICES } from '../../wind-choices';
import { useCourse, useEditorState, useSheet } from '../context';
import { biteOverlay, coachOverlay } from './coach-overlays';
import { overlayChoice, type Shown, topicShown } from './overlay-choice';
import styles from './report.module.css';
import type { Results } from './topics';
import { useAnalysisCache, useCurrentHole } from './use-analysis-cache';
import { useTestedVersions } from './use-playtests';

const OVERLAY_WORDS: Record<Shown, readonly [name: string, legend: string]> = {
  coach: ['Hazard costs and routes', 'Strokes that each hazard adds to the best play'],
  bite: ['Where a hazard would bite', 'Strokes that a small one would add, roughly'],
  'to-go': ['Strokes to go', 'Strokes still to go from each hex'],
  rests: ['Where balls rest', 'Share of rounds in which a ball rests there'],
  line: ['Best line', 'The best play to the green, with typical dice'],
  testers: ['Testers’ shots', ''],
};

const NAMES: Choice<Shown | null>[] = [
  [null, 'Nothing'],
  ...Object.entries(OVERLAY_WORDS).map(([name, [text]]): Choice<Shown> => [name as Shown, text]),
];
const WINDS: Choice<Direction | null>[] = [[null, 'All winds'], ...WIND_CHOICES];

function useOverlay(): (Overlay & { isStale: boolean }) | null {
  const cache = useAnalysisCache();
  const hole = useCurrentHole();
  const choice = useStore(overlayChoice);
  const { name, wind, version } = choice;
  const tested = useTestedVersions(name === 'testers' ? hole : undefined);
  const known = hole && isPlayable(hole.hole) ? cache.known(topicShown(choice), hole) : null;
  const [value, sheet] = [known?.value, known?.sheet];
  const overlay = useMemo(() => {
    // Their legend stands with the playtests.
    if (name === 'testers')
      return tested.length > 0 ? { ...testerOverlay(tested[version] ?? tested[0]), legend: [] } : null;
    if (!name || !value || !sheet) return null;
    if (name === 'coach') return coachOverlay(value as Results['coaching']);
    if (name === 'bite') return biteOverlay(value as Results['bite-water']);
    return drawOverlay(name, value as Results['analysis'], { sheet, wind });
  }, [name, value, sheet, wind, tested, version]);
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

function LockedGround(): ReactNode {
  const locked = lockedHexesOf(useSheet());
  const shapes = useMemo(() => haloed(outlineOfHexes([...locked]), INK, 0.1, [0.3, 0.3]), [locked]);
  return <ShapesNode shapes={shapes} />;
}

/** The overlay has a canvas of its own, so that painting never has to draw it again. */
export function OverlayLayer(): ReactNode {
  const isShown = useEditorState('panel') === 'report';
  return (
    <Layer listening={false} visible={isShown}>
      {isShown && <LockedGround />}
      {isShown && <ShownOverlay />}
    </Layer>
  );
}

export function OverlayControls(): ReactNode {
  const choice = useStore(overlayChoice);
  const { name, terrain } = choice;
  const field = bindFields(choice, overlayChoice.setState);
  const overlay = useOverlay();
  const isWindy = hasWind(rulesOf(useCourse()));
  return (
    <>
      <div className={styles.overlay}>
        <Select
          label="Show on the map"
          choices={NAMES.filter(([each]) => each !== 'testers' || each === name)}
          {...field('name')}
        />
        {(name === 'to-go' || name === 'line') && isWindy && <Select label="Wind" choices={WINDS} {...field('wind')} />}
        {name === 'bite' && <Select label="Hazard" choices={choicesOf(HAZARDS)} {...field('terrain')} />}
      </div>
      {name === 'bite' && (overlay?.isStale ?? true) && <Working text={`Trying ${terrain} all over the hole…`} />}
      {name && overlay && overlay.legend.length > 0 && (
        <Legend title={OVERLAY_WORDS[name][1]} entries={overlay.legend} />
      )}
    </>
  );
}
