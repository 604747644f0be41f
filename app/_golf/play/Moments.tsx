/** These lie over the map for a moment: a gust of wind, and the cheer for a fine hole. */
import type { ReactNode } from 'react';
import { Moment } from '@/app/_play/Moment';
import { serialNumberOf } from '@/lib/core/cache';
import { capitalize } from '@/lib/core/words';
import { movesOf } from '@/lib/golf/rules/forecast';
import { scoreName } from '@/lib/golf/rules/narration';
import styles from './golf.module.css';
import { recentShots, type Scene } from './scene';

export function Gust({ scene: { latest } }: { scene: Scene }): ReactNode {
  const move = latest && movesOf(latest.shot).find(({ cause }) => cause === 'wind');
  return (
    move && (
      <div key={serialNumberOf(move)} className={styles.gust} aria-hidden>
        <div style={{ rotate: `${latest.shot.setup.wind * 60}deg` }} />
      </div>
    )
  );
}

export function Cheer({ scene }: { scene: Scene }): ReactNode {
  const { hole, venue, game } = scene;
  const cheered = recentShots(scene).findLast(
    ({ shot, strokesBefore }) => shot.ending === 'holed' && (strokesBefore === 0 || strokesBefore + 1 < venue.par),
  );
  const ball = cheered && hole?.balls.find(({ shots }) => shots.includes(cheered));
  return (
    ball && (
      <Moment
        key={serialNumberOf(cheered)}
        title={`${capitalize(scoreName(ball, venue.par))}!`}
        who={game.setup.players[cheered.player].name}
      />
    )
  );
}
