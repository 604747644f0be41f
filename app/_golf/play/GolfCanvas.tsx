import { type ReactNode, useMemo } from 'react';
import { Layer } from 'react-konva';
import { createStore, useStore } from 'zustand';
import type { Camera } from '@/app/_canvas/camera';
import { haloed } from '@/app/_canvas/marks';
import type { CanvasInput, Pointer } from '@/app/_canvas/pointer-input';
import { ShapesLayer, ShapesNode } from '@/app/_canvas/ShapesLayer';
import { Viewport } from '@/app/_canvas/Viewport';
import { useProgress } from '@/app/_play/use-progress';
import { circle } from '@/lib/core/drawing/paths';
import { seatColor } from '@/lib/core/drawing/player-colors';
import type { Shape } from '@/lib/core/drawing/shapes';
import { gap } from '@/lib/core/geometry/plane';
import type { Hex } from '@/lib/core/hex/hex';
import { centerOf, hexUnder } from '@/lib/core/hex/positions';
import { firstHoleNumber } from '@/lib/golf/course/course';
import { drawDecorations } from '@/lib/golf/drawing/decorations';
import { drawMarkings } from '@/lib/golf/drawing/map';
import { layOutMap } from '@/lib/golf/drawing/map-layout';
import { drawOwnership } from '@/lib/golf/drawing/ownership';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { asPlayed } from '@/lib/golf/edit/paint';
import { movesOf } from '@/lib/golf/rules/forecast';
import { playerOf } from '@/lib/golf/rules/hole';
import { GroundLayer } from '../GroundLayer';
import { moveMs } from './autoplay';
import { PageEdge, Routing } from './Landscape';
import { drawBall, drawGoals, drawMove, drawWayToTheCup } from './pictures';
import { type Scene, shotsOn, windOf, zonesScored } from './scene';
import type { Target } from './targets';
import type { Pointing } from './use-pointing';

/** While this is false, every hex shows the terrain that it counts as on the hole in play. */
export const showsAsDrawn = createStore(() => false);

/** With more balls than this, only the latest trails stay. */
const MOST_TRAILS = 40;

/** A finger covers more than a hex. */
const REACH = { mouse: 0.75, touch: 1.6 };

function Balls({ scene: { hole, shot, isBetweenHoles } }: { scene: Scene }): ReactNode {
  const shots = hole ? shotsOn(hole, shot) : [];
  const moves = shots
    .slice(-MOST_TRAILS)
    .flatMap((each) => movesOf(each.shot).map((move) => ({ move, player: each.player })));
  const latest = moves.at(-1);
  const progress = useProgress(String(latest?.move.way), latest ? moveMs(latest.move) : 1);
  if (!hole) return null;
  const drawn = moves.map((each) => drawMove(each.move, seatColor(each.player), each === latest ? progress : 1));
  const balls = hole.balls.flatMap((ball, index) => {
    const isUp = index === hole.turn && !isBetweenHoles;
    const hex = isUp && shot ? shot.ball : ball.at;
    const color = seatColor(playerOf(ball));
    if (latest && progress < 1 && ball.players.includes(latest.player)) {
      const lift = latest.move.cause === 'flight' ? 0.2 * Math.sin(progress * Math.PI) : 0;
      return drawBall(drawn[drawn.length - 1].ball, latest.player, lift);
    }
    return hex === null
      ? []
      : [...(isUp ? haloed(circle(centerOf(hex), 0.55), color, 0.05) : []), ...drawBall(centerOf(hex), playerOf(ball))];
  });
  const way = shot?.stage === 'declare' ? drawWayToTheCup(hole.venue.field, shot.ball) : [];
  return <ShapesNode shapes={[...way, ...drawn.flatMap(({ shapes }) => shapes), ...balls]} />;
}

function pointingInput({ targets, target, isPinned, point }: Pointing, play: (target: Target) => void): CanvasInput {
  const near = (at: Pointer): Target | undefined =>
    targets
      .filter(({ hex }) => gap(centerOf(hex), at) < REACH[at.touch ? 'touch' : 'mouse'])
      .sort((a, b) => gap(centerOf(a.hex), at) - gap(centerOf(b.hex), at))[0];
  return {
    hover(at) {
      const found = at && near(at);
      if (found && found !== target && !isPinned) point(found, false);
    },
    tap(at) {
      const found = near(at);
      if (!found) return false;
      // A finger has not seen the forecast yet, and routes that differ deserve a look.
      const isShown = found === target && (isPinned || found.routes.length === 1);
      const plays = isShown || (!at.touch && found.routes.length === 1);
      if (plays) play(found);
      else point(found, true);
      return plays;
    },
  };
}

interface CanvasProps {
  scene: Scene;
  camera: Camera;
  showsCourse: boolean;
  pointing: Pointing;
  /** These shapes show the targets and the forecast. */
  guide: readonly Shape[];
  onPlay: (target: Target) => void;
  /** While a designer drops a ball, this takes the next tap. */
  onDrop: ((hex: Hex) => void) | null;
  /** These nodes take the place of the players' balls. */
  balls?: ReactNode;
}

export function GolfCanvas(props: CanvasProps): ReactNode {
  const { scene, camera, showsCourse, pointing, guide, onPlay, onDrop, balls } = props;
  const { course, setup, venues, winds: rolled } = scene.game;
  const { sheet, sheetIndex, number, field } = scene.venue;
  const wind = windOf(scene);
  const isAsDrawn = useStore(showsAsDrawn);
  const land = course.sheets[sheetIndex];
  const isPlain = isAsDrawn || showsCourse;
  const { difficulty } = setup;
  const ground = useMemo(
    () => (isPlain ? land : asPlayed(land, field, difficulty)),
    [isPlain, land, field, difficulty],
  );
  const palette = paletteOf(course);
  const dropping: CanvasInput = {
    tap(at) {
      onDrop?.(hexUnder(at));
      return true;
    },
  };
  const markings = useMemo(() => {
    const winds = new Map(rolled.slice(0, venues.length).map((each, index) => [venues[index].number ?? 0, each]));
    // A play-off, or a designer, may have changed it.
    if (number !== null && wind !== null) winds.set(number, wind);
    const firstNumber = firstHoleNumber(course, sheetIndex);
    const [layout, options] = [layOutMap(sheet), { ...setup, palette, firstNumber, winds }];
    return [...(isAsDrawn ? drawOwnership(layout, options) : []), ...drawMarkings(layout, options)];
  }, [course, setup, venues, rolled, sheet, sheetIndex, number, wind, palette, isAsDrawn]);
  const decorations = useMemo(
    () => drawDecorations(ground, ground, { palette, difficulty }),
    [ground, palette, difficulty],
  );
  return (
    <Viewport
      camera={camera}
      label="The hole. Left and right arrows step through the lit hexes, and Enter plays."
      cursor={onDrop ? 'crosshair' : undefined}
      input={onDrop ? dropping : pointingInput(pointing, onPlay)}
    >
      <GroundLayer sheet={ground} camera={camera} palette={palette} difficulty={difficulty} />
      <Layer listening={false}>
        <ShapesNode shapes={decorations} />
        {land.pages && !showsCourse && <PageEdge land={land} page={sheet} palette={palette} />}
        {showsCourse ? <Routing scene={scene} /> : <ShapesNode shapes={markings} />}
        {!showsCourse && <ShapesNode shapes={drawGoals(field, zonesScored(scene))} />}
        {balls || <Balls scene={scene} />}
      </Layer>
      <ShapesLayer shapes={guide} />
    </Viewport>
  );
}
