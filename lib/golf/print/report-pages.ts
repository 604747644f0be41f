import { cached } from '../../core/cache';
import { drawBarChart } from '../../core/drawing/charts';
import { type Picture, scaled } from '../../core/drawing/shapes';
import type { Size } from '../../core/geometry/plane';
import { type Block, blockAround, firstAndLastOf, hexesIn, indexIn } from '../../core/hex/grid';
import type { Direction } from '../../core/hex/hex';
import { DIRECTION_NAMES, DIRECTION_WORDS } from '../../core/hex/names';
import { inEnglish } from '../../core/language/catalog';
import { sum } from '../../core/numbers';
import { padded, row, shrinkToFit, stack } from '../../core/print/blocks';
import type { Page } from '../../core/print/page';
import { bodyText, captioned, fittedTitle, framed } from '../../core/print/page-parts';
import { ledParagraph } from '../../core/print/text';
import { frameFor } from '../../core/print/text-pages';
import { findingsOf } from '../analysis/findings';
import { analyzeHole, type HoleAnalysis } from '../analysis/hole-analysis';
import { adviceFor } from '../coach/advice';
import { type Coaching, coachHole } from '../coach/coaching';
import { CHARACTER_NAMES, characterOf, verdictOf } from '../coach/verdict';
import { type Course, whatHoleLacks } from '../course/course';
import { type CourseHole, holesOf } from '../course/holes-of-course';
import type { Difficulty } from '../course/terrain';
import { holeFacts, holeTitle } from '../course/titles';
import { drawMap, type MapOptions } from '../drawing/map';
import { lineOverlay, restsOverlay, scoreBars } from '../drawing/overlays';
import { withoutDecorations } from '../edit/decorations';
import { cropOf } from '../edit/hole-crop';
import { CLUBS, diceOf } from '../rules/clubs';
import { RULEBOOK, type Rules } from '../rules/rulebook';
import { hasWind } from '../rules/wind';
import type { CourseContext } from './context';
import { fitMap } from './map-page';

const GAP = 5;
const VERDICT_PADDING = 2;
const LEAST_HOLE_HEIGHT = 80;
const LEAST_CHART_HEIGHT = 13;
const MOST_FINDINGS = 6;

/** The map holds every hex on which a ball rests at least this often. */
const SHOWN_RESTS = 0.002;

/** By the rulebook, solving a hex takes no more than this many times as long as drawing it. */
const SOLVING_EFFORT = 10;

/** The solver tries every hex that a club can reach, once for each stroke. */
const choicesUnder = (rules: Rules): number => rules.strokeLimit * sum(CLUBS.map((club) => diceOf(rules, club) ** 2));

function blockShown({ sheet, holeIndex }: CourseHole, { rests, rules }: HoleAnalysis): Block {
  const visited = hexesIn(sheet).filter((hex) => rests[indexIn(sheet, hex)] >= SHOWN_RESTS);
  return blockAround([...firstAndLastOf(cropOf(sheet, holeIndex, rules)), ...visited]);
}

/** Says what the hole asks of a player, and what to try, before any figure does. */
function verdictBox(context: CourseContext, placed: CourseHole, coaching: Coaching, whole: number): Picture {
  const width = whole - 2 * VERDICT_PADDING;
  const words = [
    { title: `${CHARACTER_NAMES[characterOf(coaching)]}.`, text: verdictOf(coaching) },
    { title: 'Try this:', text: adviceFor(placed, coaching).text },
  ].map((each) => ledParagraph(context, each, width, 3));
  return framed(context, stack(words, 0.8), VERDICT_PADDING);
}

/** Draws the words beside the map, with charts that take whatever height is left. */
function commentary(
  context: CourseContext,
  placed: CourseHole,
  analysis: HoleAnalysis,
  coaching: Coaching,
  wind: Direction,
  room: Size,
): Picture {
  const { palette } = context;
  const write = (text: string, size: number): Picture => bodyText(context, text, room.width, size);
  const isWindy = hasWind(context.rules);
  const winds = analysis.byWind.map((value, each) => ({ label: DIRECTION_NAMES[each], value, text: value.toFixed(2) }));
  const charts = [
    { title: 'Scores with the best play', bars: scoreBars(analysis, placed.hole.par) },
    ...(isWindy ? [{ title: 'Mean score by wind', bars: winds }] : []),
  ];
  const wordsWith = (height: number): Picture =>
    stack(
      [
        titleOf(context, placed, room.width),
        verdictBox(context, placed, coaching, room.width),
        write(
          `${holeFacts(inEnglish, placed.hole, context.unit)}. The best play averages ${analysis.expected.toFixed(2)} strokes, which suggests par\u00a0${analysis.suggestedPar}.`,
          2.9,
        ),
        ...charts.map(({ title, bars }) =>
          captioned(context, title, drawBarChart(bars, { width: room.width, height }, palette)),
        ),
        write(
          `Larger dots mark where balls rest more often. The line is the best play with typical dice${isWindy ? ` and a wind to the ${DIRECTION_WORDS[wind]}` : ''}.`,
          2.4,
        ),
        ...findingsOf(placed, analysis)
          .slice(0, MOST_FINDINGS)
          .map(({ message }) => write(`• ${message}`, 2.6)),
      ],
      1.2,
    );
  const least = wordsWith(LEAST_CHART_HEIGHT);
  return shrinkToFit(wordsWith(LEAST_CHART_HEIGHT + Math.max(0, room.height - least.height) / charts.length), room);
}

const titleOf = (context: CourseContext, placed: CourseHole, width: number): Picture =>
  fittedTitle(context, holeTitle(inEnglish, placed), width, 5);

interface Study {
  readonly analysis: HoleAnalysis;
  readonly coaching: Coaching;
}

function holeReport(
  context: CourseContext,
  placed: CourseHole,
  study: (placed: CourseHole) => Study,
  map: MapOptions,
  room: Size,
): Picture {
  const { palette } = context;
  const { sheet, hole } = placed;
  const lacking = whatHoleLacks(hole);
  if (lacking) {
    const remark = bodyText(context, `It needs ${lacking} before it can be analyzed.`, room.width, 3);
    return stack([titleOf(context, placed, room.width), remark], 2);
  }
  const { analysis, coaching } = study(placed);
  const wind = analysis.byWind.indexOf(analysis.byWind.toSorted((a, b) => a - b)[2]) as Direction;
  const isTall = room.height > room.width;
  const mapRoom = isTall ? { ...room, height: room.height * 0.55 } : { ...room, width: room.width * 0.42 };
  const view = { sheet: withoutDecorations(sheet), block: blockShown(placed, analysis), markers: [] };
  const { layout, scale } = fitMap(context.paper, view, mapRoom);
  const ink = palette.wash ? undefined : palette.ink;
  const overlay = [restsOverlay, lineOverlay].flatMap(
    (draw) => draw(analysis, { sheet, block: layout.block, wind }, ink).shapes,
  );
  const picture = scaled(drawMap(layout, { ...map, plain: ink !== undefined }, overlay), scale);
  const rest = isTall
    ? { ...room, height: room.height - picture.height - GAP }
    : { ...room, width: room.width - mapRoom.width - GAP };
  const words = commentary(context, placed, analysis, coaching, wind, rest);
  return isTall ? stack([picture, words], GAP, 0.5) : row([padded(picture, mapRoom, 0.5, 0), words], GAP);
}

export function reportPages(
  context: CourseContext,
  course: Course,
  difficulty: Difficulty,
  mapOf: (sheetIndex: number) => MapOptions,
): Page[] {
  const { room, page } = frameFor(context, {
    title: 'What the dice make of it',
    subtitle: `${context.title} · ${difficulty} difficulty, no focus`,
  });
  const holes = holesOf(course);
  const pages = Math.ceil(holes.length / Math.max(1, Math.floor((room.height + GAP) / (LEAST_HOLE_HEIGHT + GAP))));
  const effortPerHex = (SOLVING_EFFORT * choicesUnder(context.rules)) / choicesUnder(RULEBOOK);
  // A preview draws a page again whenever it comes into view.
  const study = cached(
    (placed: CourseHole): Study => ({
      analysis: analyzeHole(placed, { difficulty, focus: 0 }),
      coaching: coachHole(placed, difficulty),
    }),
  );
  // The holes are shared out evenly, and each page's holes share all of it.
  return Array.from({ length: pages }, (_, index) => {
    const some = holes.slice(...[index, index + 1].map((each) => Math.ceil((each * holes.length) / pages)));
    const share = { width: room.width, height: (room.height + GAP) / some.length - GAP };
    const body = (): Picture =>
      stack(
        some.map((hole) => holeReport(context, hole, study, mapOf(hole.sheetIndex), share)),
        GAP,
      );
    return { ...page(body, index), effort: effortPerHex * sum(some.map(({ sheet }) => sheet.cols * sheet.rows)) };
  });
}
