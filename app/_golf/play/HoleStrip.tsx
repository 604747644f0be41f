import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from '@/app/_play/play.module.css';
import { Strip } from '@/app/_ui/ScreenLayout';
import { DIRECTION_WORDS } from '@/lib/core/hex/names';
import { inEnglish } from '@/lib/core/language/catalog';
import { dotted, formatClock } from '@/lib/core/words';
import { holesOf } from '@/lib/golf/course/holes-of-course';
import { lengthOfHole } from '@/lib/golf/course/titles';
import { useLengthUnit } from '../use-length-unit';
import { type Scene, windOf } from './scene';
import { WindArrow } from './WindArrow';

function Stopwatch({ startedMs }: { startedMs: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(timer);
  }, []);
  return (
    <strong className="row" role="timer">
      <Timer size={16} aria-hidden /> {formatClock(Math.max(0, now - startedMs))}
    </strong>
  );
}

export function HoleStrip({ scene, isReplay }: { scene: Scene; isReplay: boolean }): ReactNode {
  const { game, venue, hole } = scene;
  const wind = windOf(scene);
  const [unit] = useLengthUnit();
  const played = venue.number === null ? null : holesOf(game.course)[venue.number - 1].hole;
  return (
    <Strip>
      <strong>
        {venue.number === null
          ? 'Driving range'
          : `${hole?.isPlayoff ? 'Play-off on hole' : 'Hole'} ${venue.number} · par ${venue.par}`}
      </strong>
      {wind !== null && (
        <span className="row" data-testid="wind">
          <WindArrow wind={wind} size={20} />
          <span>
            Wind<span className={styles.roomyOnly}> to the {DIRECTION_WORDS[wind]}</span>
          </span>
        </span>
      )}
      {game.clockStartedMs !== null && !isReplay && <Stopwatch startedMs={game.clockStartedMs} />}
      <span className={`grow muted ellipsis ${styles.roomyOnly}`} style={{ flexShrink: 1 }}>
        {played && dotted(played.name, played.lengthM !== undefined && lengthOfHole(inEnglish, played, unit))}
      </span>
    </Strip>
  );
}
