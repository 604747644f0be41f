import type { ReactNode } from 'react';
import { Ending } from '@/app/_play/Ending';
import { count } from '@/lib/core/words';
import { bestThrowOf, seatsByPlace } from '@/lib/darts/rules/ending';
import type { DartsGame } from '@/lib/darts/rules/game';

export function DartsEnding({ game, resultKey }: { game: DartsGame; resultKey: string | null }): ReactNode {
  const { players, left, exits } = game;
  const finishers = seatsByPlace(game).map((seat, index) => {
    const exit = exits.find((each) => each.seat === seat);
    const score = exit ? `out in round ${exit.round}` : `${left[seat]} left`;
    return { seats: [seat], name: players[seat].name, place: index + 1, score };
  });
  const list = players.flatMap(({ name }, seat) => {
    const best = bestThrowOf(game, seat);
    return best ? { seat, name, text: `Threw ${count(best.points, 'point')} in round ${best.round}.` } : [];
  });
  return <Ending finishers={finishers} highlights={{ title: 'Best throws', list }} resultKey={resultKey} />;
}
