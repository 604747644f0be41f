import type { ReactNode } from 'react';
import { Section } from '@/app/_ui/WorkScreen';
import { hexName } from '@/lib/core/hex/names';
import { narrate } from '@/lib/golf/rules/narration';
import styles from '../play.module.css';
import { SeatDot } from '../seats';
import { type Scene, shotsOn } from './scene';

const MOST_ENTRIES = 60;

export function ShotLog({ scene: { game, hole, venue } }: { scene: Scene }): ReactNode {
  const shots = hole ? [...shotsOn(hole, game.shot).entries()].slice(-MOST_ENTRIES).reverse() : [];
  if (shots.length === 0) return null;
  return (
    <Section title="Log">
      <ol className={styles.log}>
        {shots.map(([index, { player, strokesBefore, shot }]) => (
          <li key={index}>
            <SeatDot seat={player} /> {game.setup.players[player].name}, {venue.number === null ? 'ball' : 'stroke'}{' '}
            {strokesBefore + 1}
            {shot.club && `: ${shot.shape} ${shot.club}`} from {hexName(shot.setup.from)}
            <p>{narrate(shot).join(' ')}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
