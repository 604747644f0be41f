/** This strip stays in view below the map. It has the dice of the latest shot, and how far the next ball is from the cup. */
import type { ReactNode } from 'react';
import { Dice } from '@/app/_play/Dice';
import { SeatDot } from '@/app/_play/SeatDot';
import { serialNumberOf } from '@/lib/core/cache';
import { distance } from '@/lib/core/hex/hex';
import { sum } from '@/lib/core/numbers';
import { count } from '@/lib/core/words';
import type { Check } from '@/lib/golf/rules/answers';
import { playerOf } from '@/lib/golf/rules/hole';
import { keptRolls } from '@/lib/golf/rules/narration';
import type { RollEvent, Shot } from '@/lib/golf/rules/shot';
import { windSpeed } from '@/lib/golf/rules/wind';
import styles from './golf.module.css';
import type { Scene } from './scene';

const CHECK_WORDS: Record<Check, readonly [passed: string, failed: string]> = {
  escape: ['free', 'stuck'],
  accuracy: ['good hit', 'half as far'],
  tree: ['clear', 'hit a tree'],
  cup: ['in', 'missed'],
};

function meaningOf({ lieRules, setup }: Shot, { purpose, dice }: RollEvent): string {
  if (purpose === 'distance') return count(Math.max(0, sum(dice) - lieRules.penalty), 'hex', 'hexes');
  if (purpose === 'wind') return `wind ${windSpeed(lieRules.wind, dice)}`;
  return purpose === 'hill' ? `hill ${dice[0]}` : CHECK_WORDS[purpose][setup.accuracy.includes(dice[0]) ? 0 : 1];
}

function ToTheCup({ scene: { hole, shot, venue } }: { scene: Scene }): ReactNode {
  const { cup } = venue.field;
  if (!hole || !shot || cup === null || shot.ball === cup) return null;
  return (
    <p className={styles.away} data-testid="to-the-cup">
      <SeatDot seat={playerOf(hole.balls[hole.turn])} />
      <strong>{distance(shot.ball, cup)}</strong> to the cup
    </p>
  );
}

export function ShotStrip({ scene }: { scene: Scene }): ReactNode {
  const { latest, game } = scene;
  const rolls = latest ? keptRolls(latest.shot) : [];
  return (
    <div className={styles.shot}>
      {latest && rolls.length > 0 && (
        <ul aria-label={`The dice of ${game.setup.players[latest.player].name}`}>
          <li>
            <SeatDot seat={latest.player} />
          </li>
          {rolls.map((roll) => (
            <li key={serialNumberOf(roll)}>
              <Dice dice={roll.dice} size="var(--die)" />
              {meaningOf(latest.shot, roll)}
            </li>
          ))}
        </ul>
      )}
      <ToTheCup scene={scene} />
    </div>
  );
}
