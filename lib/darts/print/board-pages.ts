import { type Translate, translatedAbout } from '../../core/language/design-words';
import { onlyDefined } from '../../core/objects';
import { guidePages } from '../../core/print/guide-pages';
import type { PageOptions } from '../../core/print/options';
import type { Page, PrintContext } from '../../core/print/page';
import type { DesignPages, Printer } from '../../core/print/printer';
import { frameFor } from '../../core/print/text-pages';
import type { Board } from '../board/board';
import { dartsGuide } from '../teaching/guide';
import { boardCover } from './cover';
import { reportPage } from './report-page';
import { eliminationSheets, twoPlayerSheets } from './score-sheets';
import { trueSizePages } from './true-size';

function pages(context: PrintContext, board: Board, options: PageOptions): DesignPages {
  const { say, title } = context;
  const scoreSheets = (): Page[] => {
    const { room, page } = frameFor(context, { title: say('darts.sheets'), subtitle: title });
    return [page(() => twoPlayerSheets(context, room)), page(() => eliminationSheets(context, room), 1)];
  };
  return {
    context,
    cover: boardCover(context, board),
    body: [
      ...trueSizePages(context, board, options.orientation),
      ...(options.include.includes('scorecards') ? scoreSheets() : []),
      ...(options.include.includes('report') ? [reportPage(context, board)] : []),
    ],
    loose: [],
  };
}

function rulesPages(context: PrintContext): Page[] {
  const { say, palette } = context;
  const heading = { title: say('rules.title'), subtitle: say('rules.darts') };
  return guidePages(context, heading, dartsGuide(say, palette.style));
}

const translated = (board: Board, translate: Translate): Board => ({
  ...translatedAbout(board, translate),
  ...onlyDefined({ areas: board.areas?.map((area) => (area.name ? { ...area, name: translate(area.name) } : area)) }),
});

export const BOARD_PRINTER: Printer<Board, PageOptions> = {
  gameName: 'Dicey Darts',
  translated,
  pages,
  rulesPages,
  fewestPages: () => 1,
  playersOnSet: () => 1,
  packValues: (boards) => ({ boards: boards.length }),
};
