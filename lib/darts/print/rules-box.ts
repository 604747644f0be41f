import type { Picture } from '../../core/drawing/shapes';
import type { PrintContext } from '../../core/print/page';
import { framed } from '../../core/print/page-parts';
import { sideBySide } from '../../core/print/side-by-side';
import { DARTS_PLAYERS, FINISH, START } from '../rules/game';

const PADDING = 1.5;

/** Draws all the rules in a box, for the page of a board. */
export function rulesBox(context: PrintContext, width: number): Picture {
  const { say } = context;
  const rules = [
    { title: say('darts.throw.title'), text: say('darts.scoring', { start: START }) },
    { title: say('darts.two.title'), text: say('darts.two', { finish: FINISH }) },
    { title: say('darts.more.title', { most: DARTS_PLAYERS.most }), text: say('darts.more') },
  ];
  return framed(context, sideBySide(context, rules, width - 2 * PADDING), PADDING);
}
