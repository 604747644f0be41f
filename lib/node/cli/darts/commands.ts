import { wholeNumber } from '../../../core/file/fields';
import type { Board } from '../../../darts/board/board';
import { boardImage } from '../../../darts/print/board-image';
import { DARTS_PLAYERS } from '../../../darts/rules/game';
import { checkedOption } from '../flags';
import type { SportCommands } from '../sport-commands';
import { typeset } from '../typeset';
import { balance } from './balance';
import { analyzeBoard, scatterOption, simulateBoard } from './figures';
import { importDrawing } from './import';

const playersOption = checkedOption(
  '--players <number>',
  'for a board: just games of this many',
  wholeNumber(DARTS_PLAYERS.least, DARTS_PLAYERS.most),
);

export const DARTS_COMMANDS: SportCommands<Board> = {
  own: [balance],
  analyze: { options: [scatterOption()], run: analyzeBoard },
  simulate: { options: [scatterOption(), playersOption], run: simulateBoard },
  image: {
    options: [],
    run: async (board, { style = 'color' }, fonts) => ({
      ...(await typeset(boardImage(board, style), board, fonts)),
      unit: 'mm',
    }),
  },
  import: { options: [], run: importDrawing },
};
