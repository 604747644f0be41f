/** How darts is taught. Every example is thrown through the engine, at a board that is simple enough to read when small. */
import { drawDie } from '../../core/drawing/die';
import { PALETTES, type Style } from '../../core/drawing/palette';
import { grouped, pictureOf } from '../../core/drawing/shapes';
import { polar } from '../../core/geometry/plane';
import type { Say } from '../../core/language/catalog';
import type { Chapter, Guide, Illustrated, Moment } from '../../core/teaching/guide';
import { type Board, type Landing, newBoard, ringOf } from '../board/board';
import { drawBoard } from '../drawing/board';
import {
  answerDarts,
  DARTS_PLAYERS,
  type DartsGame,
  FINISH,
  type ScoredThrow,
  START,
  startDarts,
  type Throw,
} from '../rules/game';
import { spellOut } from '../rules/scoring';

const SAMPLE_BOARD: Board = { ...newBoard(''), theme: 'meadow', rings: [ringOf(20, [4]), ringOf(54, [2, 3])] };

const VIEW = { x: -92, y: -56, width: 184, height: 112 };

const landing = (awayMm: number, degrees: number, turnDeg: number): Landing => ({ ...polar(awayMm, degrees), turnDeg });

const LANDINGS = {
  inside: landing(37, 38, 20),
  across: landing(23, 140, 35),
  rim: landing(59, 235, 15),
  off: landing(74, 100, 30),
};

type Place = keyof typeof LANDINGS;

const thrown = (face: number, place: Place): Throw => ({ face, landing: LANDINGS[place] });

/** Makes a game in which the players have this much left, after some throws. */
function played(left: readonly number[], throws: readonly Throw[]): DartsGame {
  const players = left.map(() => ({ name: '', scatterMm: 0, isBot: false }));
  return throws.reduce(answerDarts, { ...startDarts(SAMPLE_BOARD, players), left });
}

const sumFor = ({ face, areas }: ScoredThrow, say: Say): string =>
  areas.length === 0 ? say('darts.missed') : spellOut(SAMPLE_BOARD, face, areas).replaceAll(' ', '\u00a0');

function figureOf(face: number, place: Exclude<Place, 'off'>, say: Say, style: Style): Illustrated {
  const [scored] = played([START, START], [thrown(face, place)]).throws;
  const { turnDeg, ...at } = LANDINGS[place];
  const die = grouped(drawDie(face, PALETTES[style].ink), { ...at, turn: turnDeg, scale: SAMPLE_BOARD.dieMm });
  const picture = pictureOf([...drawBoard(SAMPLE_BOARD, style), die], VIEW);
  return { picture, title: say(`darts.${place}.title`), text: say(`darts.${place}`, { sum: sumFor(scored, say) }) };
}

const nameOf = (seat: number): string => 'ABCDE'[seat];

/** Returns a turn for each run of throws by one player, and a last one for how it ended. */
function storyOf(game: DartsGame, say: Say): Moment[][] {
  const turns: Moment[][] = [];
  for (const [index, each] of game.throws.entries()) {
    if (each.seat !== game.throws[index - 1]?.seat)
      turns.push([{ dice: [], text: say('darts.player', { name: nameOf(each.seat) }) }]);
    turns[turns.length - 1].push({
      dice: [each.face],
      text: say(each.busts ? 'darts.tooMuch' : 'darts.leaves', { sum: sumFor(each, say), left: each.left }),
    });
  }
  const endings =
    game.winner === null
      ? game.exits.map(({ seat }) => say('darts.isOut', { name: nameOf(seat) }))
      : [say('darts.wins', { name: nameOf(game.winner) })];
  return [...turns, endings.map((text) => ({ dice: [], text }))];
}

function twoPlayers(say: Say): Chapter {
  const left = [14, 25];
  const game = played(left, [thrown(3, 'across'), thrown(4, 'rim'), thrown(5, 'inside')]);
  const text = `${say('darts.two', { finish: FINISH })} ${say('darts.two.example', { a: left[0], b: left[1] })}`;
  return { kind: 'story', title: say('darts.two.title'), text, turns: storyOf(game, say) };
}

function morePlayers(say: Say): Chapter {
  const throws = [
    thrown(5, 'inside'),
    thrown(3, 'across'),
    thrown(4, 'rim'),
    thrown(6, 'off'),
    thrown(6, 'across'),
    thrown(2, 'inside'),
  ];
  const text = `${say('darts.more')} ${say('darts.more.example')}`;
  return {
    kind: 'story',
    title: say('darts.more.title', { most: DARTS_PLAYERS.most }),
    text,
    turns: storyOf(played([START, START, START], throws), say),
  };
}

export function dartsGuide(say: Say, style: Style): Guide {
  const steps = (['throw', 'add', 'multiply', 'subtract'] as const).map((name) => ({
    title: say(`darts.${name}.title`),
    text: say(`darts.${name}`),
  }));
  const figures = [
    figureOf(5, 'inside', say, style),
    figureOf(3, 'across', say, style),
    figureOf(4, 'rim', say, style),
  ];
  return [
    { kind: 'text', title: say('ready.title'), paragraphs: [say('darts.ready', { start: START })] },
    { kind: 'steps', title: say('darts.steps'), steps },
    { kind: 'figures', title: say('figures.title'), figures },
    twoPlayers(say),
    morePlayers(say),
  ];
}
