import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Controls, MainAction } from '@/app/_play/Prompt';
import { SeatDot } from '@/app/_play/SeatDot';
import { Button } from '@/app/_ui/Button';
import { moveItem } from '@/lib/core/lists';
import type { Answer } from '@/lib/golf/rules/answers';
import { type GameSetup, sideName, sidesOf } from '@/lib/golf/rules/setup';

interface OrderChoiceProps {
  setup: GameSetup;
  sides: readonly number[];
  give: (answer: Answer) => void;
}

/** Lets the highest roller put the sides in order. */
export function OrderChoice({ setup, sides, give }: OrderChoiceProps): ReactNode {
  const [order, setOrder] = useState(sides);
  const seats = sidesOf(setup);
  const mover = (side: number, icon: typeof ArrowUp, by: number): ReactNode => {
    const [from, to] = [order.indexOf(side), order.indexOf(side) + by];
    return (
      <Button
        icon={icon}
        label={`${sideName(setup, side)} plays ${by < 0 ? 'earlier' : 'later'}`}
        // A disabled button would lose the keyboard's focus.
        aria-disabled={to < 0 || to >= order.length}
        onClick={() => setOrder(moveItem(order, from, to))}
      />
    );
  };
  return (
    <>
      <p>You rolled highest, so you choose who plays when on the first hole.</p>
      <Controls>
        <MainAction label="Play in this order" run={() => give({ kind: 'order', sides: order })} />
      </Controls>
      <ol aria-label="Order of play">
        {order.map((side, place) => (
          <li key={side} className="row">
            <span className="muted">{place + 1}.</span>
            <SeatDot seat={seats[side][0]} isBot={setup.players[seats[side][0]].bot !== null} />
            <span className="grow ellipsis">{sideName(setup, side)}</span>
            {mover(side, ArrowUp, -1)}
            {mover(side, ArrowDown, 1)}
          </li>
        ))}
      </ol>
    </>
  );
}
