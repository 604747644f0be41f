import { Mutex, memoize } from 'es-toolkit';
import { type FontName, hasBoldFallback } from '../drawing/font-faces';
import { leavesOf, type Shape } from '../drawing/shapes';
import { oneLine } from '../words';
import type { AddedFont } from './added-font';
import { type ChosenFont, FallbackFonts, type NoFont } from './fallback-fonts';
import { absentWarning, FAULTY_FONT, leftToViewerWarning, unreachableWarning } from './font-warnings';
import type { FontFiles } from './fonts';
import { graphemesOf } from './line-breaks';
import type { TextMeasure } from './measure';
import { hasGlyphs, openFont } from './open-font';
import { inPageOrder } from './reading-order';
import { isInEveryFont, isSimpleScript } from './scripts';
import { widthIn } from './shaping';

/** Text that one font shapes in one piece. */
export interface TextRun extends ChosenFont {
  readonly text: string;
}

/** This is a dotted circle, which Noto Sans has. */
const PLACEHOLDER = '\u25CC';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const INVISIBLE_EXCEPT_JOINERS = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
const LETTER = /\p{L}/u;

/** A font shapes a run by the rules of one script, and Noto Sans has both Latin and Devanagari. */
const changesScript = (run: string, next: string): boolean =>
  LETTER.test(next) && LETTER.test(run) && isSimpleScript(run) !== isSimpleScript(next);

/** Measures text and picks a font for each character, as neither pdfkit nor resvg can. One serves one job. */
export class Typesetter implements TextMeasure {
  private readonly unset = { absent: new Set<string>(), unreachable: new Set<string>() };
  /** Widths are in ems, by font and text. */
  private readonly widths = memoize((_: FontName) => new Map<string, number>());

  private readonly drawing = new Mutex();

  private constructor(
    private readonly files: FontFiles,
    private readonly added: readonly AddedFont[],
    private readonly fallback: FallbackFonts,
  ) {}

  /** `content` is all that the job shows, and `language` the tag of its phrases. Both are hints for `FontChoice`. */
  static async load(files: FontFiles, content?: unknown, language = 'en'): Promise<Typesetter> {
    const { extra = [], locales = [] } = files;
    // An added font is tried out with pdfkit, which is slow to load.
    const added = await Promise.all(
      extra.map(async (bytes) => new (await import('./added-font')).AddedFont(openFont(bytes))),
    );
    return new Typesetter(files, added, new FallbackFonts(files, { content, locales: [language, ...locales] }));
  }

  /** Returns what the user should know about the text that has been set so far. `isLeftToViewer` if no placeholder is shown. */
  warnings(isLeftToViewer = false): string[] {
    const { absent, unreachable } = this.unset;
    const about = (graphemes: ReadonlySet<string>, warning: typeof absentWarning): string[] =>
      graphemes.size > 0 ? [(isLeftToViewer ? leftToViewerWarning : warning)(graphemes)] : [];
    return [
      ...(this.added.some(({ isFaulty }) => isFaulty) ? [FAULTY_FONT] : []),
      ...about(absent, absentWarning),
      ...about(unreachable, unreachableWarning),
    ];
  }

  /** Does work that measures text. If that needed fonts that were not loaded, it loads them and does the work again. */
  async withFonts<T>(work: () => T | Promise<T>): Promise<T> {
    const result = await work();
    if (!(await this.fallback.loadPending())) return result;
    this.widths.cache.clear();
    return this.withFonts(work);
  }

  /** Draws shapes, and loads the fonts that it takes to paint them. Drawings take turns, or one would measure with fonts that another still waits for. */
  async drawn(draw: () => readonly Shape[] | Promise<readonly Shape[]>): Promise<readonly Shape[]> {
    await this.drawing.acquire();
    try {
      const shapes = await this.withFonts(draw);
      for (const shape of leavesOf(shapes)) if (shape.kind === 'text') this.runs(shape.text, shape.font ?? 'body');
      if (await this.fallback.loadPending()) this.widths.cache.clear();
      return shapes;
    } finally {
      this.drawing.release();
    }
  }

  /** Returns the runs from left to right. A text that is only a part of a `line` gets the fonts that it has in that line. */
  runs(text: string, fontName: FontName, line = text): readonly TextRun[] {
    if (isInEveryFont(text)) return [{ font: openFont(this.files[fontName]), text }];
    const runs: TextRun[] = [];
    for (const grapheme of graphemesOf(oneLine(text).toWellFormed().normalize('NFC'))) {
      const last = runs.at(-1);
      // A space stays with the words around it, so that a right-to-left phrase is shaped as a whole.
      const isBetweenWords = grapheme === ' ' && last && !isSimpleScript(last.text) && hasGlyphs(last.font, ' ');
      const next = isBetweenWords ? { ...last, text: ' ' } : this.runOf(grapheme, fontName, line);
      if (last?.font !== next.font || changesScript(last.text, next.text)) runs.push(next);
      else runs[runs.length - 1] = { ...last, text: last.text + next.text };
    }
    return inPageOrder(runs)
      .map((run) => ({ ...run, text: run.text.replace(DIRECTION_MARKS, '') }))
      .filter((run) => run.text !== '');
  }

  width(text: string, fontName: FontName, size: number, line = text): number {
    const known = this.widths(fontName);
    const key = line === text ? text : `${text}\n${line}`;
    let ems = known.get(key);
    if (ems === undefined) {
      ems = this.runs(text, fontName, line).reduce((total, run) => total + widthIn(run.font, run.text), 0);
      known.set(key, ems);
    }
    return ems * size;
  }

  /** Tells whether any program that has the text's own font sets it rightly. */
  needsOnlyOwnFont(text: string, fontName: FontName): boolean {
    return isSimpleScript(text) && hasGlyphs(openFont(this.files[fontName]), text);
  }

  needsPlaceholder(text: string, fontName: FontName): boolean {
    return this.runs(text, fontName).some((run) => run.text.includes(PLACEHOLDER));
  }

  private runOf(grapheme: string, fontName: FontName, line: string): TextRun {
    const visible = grapheme.replace(INVISIBLE, '');
    const chosen = this.fontFor(visible, fontName, line);
    if (typeof chosen === 'string') {
      if (chosen !== 'pending') this.unset[chosen].add(grapheme);
      return { font: openFont(this.files.body), text: PLACEHOLDER };
    }
    // Persian and Hindi are spelled with joiners, and the marks of direction are needed until the line is in order.
    const spelled = isSimpleScript(visible) ? visible : grapheme.replace(INVISIBLE_EXCEPT_JOINERS, '');
    return { ...chosen, text: grapheme.match(DIRECTION_MARKS)?.join('') ?? spelled };
  }

  /** The text's own font comes first, then Noto Sans, then the user's fonts, and the fallback fonts last. */
  private fontFor(grapheme: string, fontName: FontName, line: string): ChosenFont | NoFont {
    const isBold = hasBoldFallback(fontName);
    const bundled = [this.files[fontName], this.files[isBold ? 'bold' : 'body']].map(openFont);
    const font =
      bundled.find((each) => hasGlyphs(each, grapheme)) ?? this.added.find((each) => each.canSet(grapheme))?.font;
    return font ? { font } : this.fallback.fontFor({ grapheme, line, isBold });
  }
}
