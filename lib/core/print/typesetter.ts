import { create, type Font } from 'fontkit';
import type { FontName } from '../drawing/faces';
import { Refusal } from '../file/problem';
import { oneLine } from '../words';
import { AddedFont, hasGlyphs } from './added-font';
import type { FontFiles } from './fonts';
import { graphemesOf } from './line-breaks';
import type { TextMeasure } from './measure';
import { inPageOrder } from './reading-order';

export interface TextRun {
  readonly font: Font;
  readonly text: string;
}

/** A dotted circle, which Noto Sans has. */
const PLACEHOLDER = '\u25CC';
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** ASCII, and the letters and signs of the built-in languages. */
const ALWAYS_PRESENT = /^[ -~\u00a0-\u00ac\u00ae-\u00ff’“”„…]*$/;

function parseFont(bytes: Uint8Array): Font {
  try {
    const opened = create(bytes);
    return 'fonts' in opened ? opened.fonts[0] : opened;
  } catch {
    throw new Refusal('A font could not be read. Use a TrueType or OpenType file (.ttf, .otf or .ttc).');
  }
}

/** Reading a font's shaping tables takes longer than setting a page, so jobs with the same bytes share the result. */
const openFonts = new WeakMap<Uint8Array, Font>();

function openFont(bytes: Uint8Array): Font {
  const font = openFonts.get(bytes) ?? parseFont(bytes);
  openFonts.set(bytes, font);
  return font;
}

/** The two upright fonts of Noto Sans have the most characters. */
const standInFor = (name: FontName): FontName => (name === 'body' || name === 'italic' ? 'body' : 'bold');

/** Measures text and picks a font for each character, as pdfkit has no fallback. One serves one job. */
export class Typesetter implements TextMeasure {
  /** Characters that no font has. */
  readonly missing = new Set<string>();
  private readonly added: readonly AddedFont[];
  private readonly widths = new Map<string, number>();

  constructor(private readonly files: FontFiles) {
    this.added = (files.extra ?? []).map((bytes) => new AddedFont(openFont(bytes)));
  }

  /** Whether an added font was passed over for a character because it cannot be embedded. */
  get metFaultyFont(): boolean {
    return this.added.some(({ isFaulty }) => isFaulty);
  }

  runs(text: string, fontName: FontName): readonly TextRun[] {
    const [own, standIn] = [fontName, standInFor(fontName)].map((name) => openFont(this.files[name]));
    if (ALWAYS_PRESENT.test(text)) return [{ font: own, text }];
    const chain = [own, standIn, ...this.added.map(({ font }) => font)];
    const runs: { font: Font; text: string }[] = [];
    for (const grapheme of graphemesOf(oneLine(text).toWellFormed().normalize('NFC'))) {
      const visible = grapheme.replace(INVISIBLE, '');
      const last = runs.at(-1);
      const has = (font: Font): boolean =>
        this.added.find((each) => each.font === font)?.canSet(visible) ?? hasGlyphs(font, visible);
      // A space stays with the words around it, so that a right-to-left phrase is shaped as a whole.
      const found = visible === ' ' && last && has(last.font) ? last.font : chain.find(has);
      if (!found) this.missing.add(grapheme);
      const font = found ?? openFont(this.files.body);
      const piece = found ? visible : PLACEHOLDER;
      if (last?.font === font) last.text += piece;
      else runs.push({ font, text: piece });
    }
    return inPageOrder(runs);
  }

  width(text: string, fontName: FontName, size: number): number {
    const key = `${fontName} ${text}`;
    const ems = this.widths.get(key) ?? this.runs(text, fontName).reduce((total, run) => total + runWidth(run), 0);
    this.widths.set(key, ems);
    return ems * size;
  }
}

/** Most text is the same from job to job, and shaping it takes longer than all the rest of laying out a page. */
const knownWidths = new WeakMap<Font, Map<string, number>>();
const MOST_KNOWN_WIDTHS = 10_000;

/** In ems. */
export function runWidth({ font, text }: TextRun): number {
  const known = knownWidths.get(font) ?? new Map<string, number>();
  const width = known.get(text) ?? font.layout(text).advanceWidth / font.unitsPerEm;
  if (known.size >= MOST_KNOWN_WIDTHS) known.clear();
  knownWidths.set(font, known.set(text, width));
  return width;
}
