/** A guide as pages, on as few as its type allows. */
import { diePicture } from '../drawing/die';
import { segment } from '../drawing/paths';
import { fitted, type Picture, painted, scaled } from '../drawing/shapes';
import { chunks } from '../lists';
import { lowest } from '../numbers';
import type { Chapter, Guide, Illustrated, Moment, TitledText } from '../teaching/guide';
import { columnsIn, NOTHING, padded, piles, row, stack } from './blocks';
import type { Page, PrintContext } from './page';
import { bodyText, numberDisc } from './page-parts';
import { ledParagraph, paragraph, textLine } from './text';
import { frameFor, type Heading } from './text-pages';

/** These sizes run from 10.5 to 7.7 pt. */
const TEXT_SIZES = [3.7, 3.4, 3.15, 2.9, 2.7];

const COLUMN_GAP = 5;
const BLOCK_GAP = 1.8;
const MOST_CHAPTER_GAP = 7;
const LEAST_FIGURE_WIDTH = 56;
const LEAST_TERM_WIDTH = 85;
const SIDE_PICTURE = { width: 26, height: 26 };

/** A story's picture is at most this many times as high as the text's size. */
const STORY_LINES = 15;

/** Sets the chapters of a guide in one size of type, as blocks between which a page may end. */
class Compositor {
  constructor(
    private readonly context: PrintContext,
    private readonly width: number,
    private readonly size: number,
  ) {}

  blocksOf(chapter: Chapter): Picture[] {
    const { type, palette } = this.context;
    const title = paragraph(type, chapter.title, this.width, {
      size: this.size * 1.6,
      font: palette.titleFont,
      color: palette.accent,
    });
    const [first = NOTHING, ...rest] = this.bodyOf(chapter);
    return [stack([{ ...NOTHING, height: this.size * 0.3 }, title, first], 0.4), ...rest];
  }

  private bodyOf(chapter: Chapter): Picture[] {
    switch (chapter.kind) {
      case 'text':
        return this.text(chapter.paragraphs, chapter.picture);
      case 'steps':
        return chapter.steps.map((step, index) => this.step(step, index + 1, index + 1 === chapter.steps.length));
      case 'terms':
        return [
          this.plain(chapter.text, this.width),
          ...this.rows(chapter.terms, LEAST_TERM_WIDTH, (term, width) => this.term(term, width)),
        ];
      case 'figures':
        return this.rows(chapter.figures, LEAST_FIGURE_WIDTH, (figure, width) =>
          stack([scaled(figure.picture, width / figure.picture.width), this.entry(figure, width)], 1),
        );
      case 'story': {
        const { picture, text, turns } = chapter;
        const shown = picture ? fitted(picture, { width: this.width, height: this.size * STORY_LINES }) : NOTHING;
        return [
          stack(
            [this.plain(text, this.width), shown, ...turns.map((beats, index) => this.turn(beats, index + 1))],
            BLOCK_GAP,
            0.5,
          ),
        ];
      }
    }
  }

  private plain(text: string, width: number): Picture {
    return bodyText(this.context, text, width, this.size);
  }

  private entry(entry: TitledText, width: number): Picture {
    return ledParagraph(this.context, entry, width, this.size);
  }

  private text(paragraphs: readonly (string | TitledText)[], picture?: Picture): Picture[] {
    const side = picture ? fitted(picture, SIDE_PICTURE) : NOTHING;
    const width = this.width - (picture ? side.width + COLUMN_GAP : 0);
    const words = paragraphs.map((each) =>
      typeof each === 'string' ? this.plain(each, width) : this.entry(each, width),
    );
    return picture ? [row([stack(words, BLOCK_GAP), side], COLUMN_GAP, 0.5)] : words;
  }

  /** A line leads from each number to the next. */
  private step(step: TitledText, number: number, isLast: boolean): Picture {
    const disc = numberDisc(this.context, number, this.size);
    const words = this.entry(step, this.width - disc.width - 2);
    const { shapes, ...size } = row([disc, words], 2);
    const [x, end] = [disc.width / 2, size.height + BLOCK_GAP];
    const line = painted(segment(x, disc.height, x, end), { stroke: this.context.palette.accent, width: 0.5 });
    return { ...size, shapes: isLast ? shapes : [line, ...shapes] };
  }

  private term(term: Illustrated, width: number): Picture {
    const picture = scaled(term.picture, (this.size * 2.3) / term.picture.height);
    return row([picture, this.entry(term, width - picture.width - 1.5)], 1.5);
  }

  private rows<T>(items: readonly T[], leastWidth: number, draw: (item: T, width: number) => Picture): Picture[] {
    const { columns, each } = columnsIn(this.width, leastWidth, COLUMN_GAP);
    const drawn = items.map((item) => draw(item, each));
    return chunks(drawn, columns).map((some) => row(some, COLUMN_GAP));
  }

  private turn(beats: readonly Moment[], number: number): Picture {
    const { type, palette } = this.context;
    const disc = numberDisc(this.context, number, this.size);
    const room = this.width - disc.width - 2;
    const gap = this.size * 1.3;
    const chips = beats.map(({ dice, text }) => {
      const faces = row(
        dice.map((face) => scaled(diePicture(face, palette.ink), this.size * 1.4)),
        0.4,
      );
      const line = textLine(type, text, { size: this.size, color: palette.ink });
      const left = room - faces.width - 1;
      return row([faces, line.width <= left ? line : this.plain(text, left)], 1, 0.5);
    });
    const lines = stack(
      piles(chips, room, gap, 'width').map((line) => row(line, gap, 0.5)),
      0.6,
    );
    return row([disc, padded(lines, { width: room, height: Math.max(lines.height, disc.height) }, 0)], 2);
  }
}

interface Setting {
  readonly pages: readonly Picture[][];
  /** In a tidy layout no chapter runs over the end of a page. */
  readonly isTidy: boolean;
}

function settingsIn(chapters: readonly Picture[][], height: number): Setting[] {
  const whole = chapters.map((blocks) => stack(blocks, BLOCK_GAP));
  const flowing = { pages: piles(chapters.flat(), height, BLOCK_GAP), isTidy: false };
  return whole.some((each) => each.height > height)
    ? [flowing]
    : [{ pages: piles(whole, height, BLOCK_GAP), isTidy: true }, flowing];
}

export function guidePages(context: PrintContext, heading: Heading, guide: Guide): Page[] {
  const { room, page } = frameFor(context, heading);
  const settings = TEXT_SIZES.flatMap((size) => {
    const compositor = new Compositor(context, room.width, size);
    return settingsIn(
      guide.map((chapter) => compositor.blocksOf(chapter)),
      room.height,
    );
  });
  const { pages, isTidy } = lowest(settings, (each) => each.pages.length - (each.isTidy ? 0.5 : 0));
  return pages.map((blocks, index) => {
    const spare = isTidy ? (room.height - stack(blocks, BLOCK_GAP).height) / blocks.length : 0;
    return page(() => stack(blocks, BLOCK_GAP + Math.min(MOST_CHAPTER_GAP, spare)), index);
  });
}
