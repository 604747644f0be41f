import { drawBarChart } from '../../core/drawing/charts';
import { type Picture, scaled } from '../../core/drawing/shapes';
import { titleOf } from '../../core/file/about';
import { type Size, scaleToFit } from '../../core/geometry/plane';
import type { Direction } from '../../core/hex/hex';
import { DIRECTION_NAMES, DIRECTION_WORDS } from '../../core/hex/names';
import { chunks } from '../../core/lists';
import { sum } from '../../core/numbers';
import { NOTHING, padded, row, shrinkToFit, stack } from '../../core/print/blocks';
import type { Page } from '../../core/print/page';
import { captioned } from '../../core/print/page-parts';
import { fittedText, paragraph } from '../../core/print/text';
import { frameFor } from '../../core/print/text-pages';
import { findingsOf } from '../analysis/findings';
import { analyzeHole } from '../analysis/hole-analysis';
import { type Course, type CourseHole, holesOf, whatHoleLacks } from '../course/course';
import type { Difficulty } from '../course/terrain';
import { drawMap, layOutMap, type MapOptions } from '../drawing/map';
import { lineOverlay, restsOverlay, scoreBars } from '../drawing/overlays';
import { CLUBS, diceOf } from '../rules/clubs';
import { RULEBOOK, type Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';
import { blockOf } from './hole-block';

const GAP = 6;
const HOLES_PER_PAGE = 2;
const MOST_FINDINGS = 6;

/** By the rulebook, solving a hex takes about this many times as long as drawing it. */
const SOLVING_EFFORT = 10;

/** The solver tries every hex that a club can reach, once for each stroke. */
const choicesUnder = (rules: Rules): number => rules.strokeLimit * sum(CLUBS.map((club) => diceOf(rules, club) ** 2));

export const holeTitle = ({ number, hole }: CourseHole): string => `Hole ${number}${hole.name && `: ${hole.name}`}`;

function holeReport(
  context: CourseContext,
  placed: CourseHole,
  difficulty: Difficulty,
  map: MapOptions,
  room: Size,
): Picture {
  const { type, palette } = context;
  const { sheet, holeIndex, hole } = placed;
  const half = { width: (room.width - GAP) / 2, height: room.height };
  const say = (text: string, size = 3): Picture => paragraph(type, text, half.width, { size, color: palette.ink });
  const title = fittedText(type, holeTitle(placed), half.width, { size: 5.5, font: 'title', color: palette.accent }, 2);
  const lacking = whatHoleLacks(hole);
  if (lacking) return stack([title, say(`It needs ${lacking} before it can be analyzed.`)], 2);

  const analysis = analyzeHole(placed, { difficulty, focus: 0 });
  const block = blockOf(sheet, holeIndex);
  const wind = analysis.byWind.indexOf(analysis.byWind.toSorted((a, b) => a - b)[2]) as Direction;
  const ink = palette.wash ? undefined : palette.ink;
  const overlay = [restsOverlay, lineOverlay].flatMap((draw) => draw(analysis, { sheet, block, wind }, ink).shapes);
  const picture = drawMap(layOutMap(sheet, block, []), map, overlay);
  const isWindy = hasWind(context.rules);
  const chart = { width: half.width, height: 24 };
  const words = stack(
    [
      title,
      say(
        `Par ${hole.par}. The best play averages ${analysis.expected.toFixed(2)} strokes, which suggests par ${analysis.suggestedPar}.`,
      ),
      captioned(context, 'Scores with the best play', drawBarChart(scoreBars(analysis, hole.par), chart, palette)),
      !isWindy
        ? NOTHING
        : captioned(
            context,
            'Mean score by wind',
            drawBarChart(
              analysis.byWind.map((value, each) => ({ label: DIRECTION_NAMES[each], value, text: value.toFixed(2) })),
              chart,
              palette,
            ),
          ),
      say(
        `Larger dots mark where balls rest more often. The line is the best play with typical dice${isWindy ? ` and a wind to the ${DIRECTION_WORDS[wind]}` : ''}.`,
        2.4,
      ),
      ...findingsOf(placed, analysis)
        .slice(0, MOST_FINDINGS)
        .map(({ message }) => say(`• ${message}`, 2.7)),
    ],
    2.5,
  );
  return row([padded(scaled(picture, scaleToFit(picture, half)), half, 0.5, 0), shrinkToFit(words, half)], GAP);
}

export function reportPages(
  context: CourseContext,
  course: Course,
  difficulty: Difficulty,
  mapOf: (sheetIndex: number) => MapOptions,
): Page[] {
  const { room, page } = frameFor(context, {
    title: 'What the dice make of it',
    subtitle: `${titleOf(course)} · ${difficulty} difficulty, no focus`,
  });
  const share = { width: room.width, height: (room.height - GAP) / HOLES_PER_PAGE };
  const effortPerHex = (SOLVING_EFFORT * choicesUnder(context.rules)) / choicesUnder(RULEBOOK);
  return chunks(holesOf(course), HOLES_PER_PAGE).map((holes, index) => ({
    ...page(
      () =>
        stack(
          holes.map((hole) => holeReport(context, hole, difficulty, mapOf(hole.sheetIndex), share)),
          GAP,
        ),
      index,
    ),
    effort: effortPerHex * sum(holes.map(({ sheet }) => sheet.cols * sheet.rows)),
  }));
}
