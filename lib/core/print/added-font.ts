import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import { hasGlyphs } from './open-font';

/** Throws if pdfkit cannot embed the font, which a real job would find out only at its very end. */
function embedOnTrial(font: Font, text: string): void {
  const pdf = new PDFDocument({ font: '' });
  pdf.font(font as unknown as Buffer).text(text, { lineBreak: false });
  pdf.end();
}

/** A user's font, which may open and still be of no use: a color font has no outlines, and any may be damaged. */
export class AddedFont {
  /** A font is faulty once it has failed to give a character. */
  isFaulty = false;
  private hasPassedTrial = false;
  private readonly verdicts = new Map<string, boolean>();

  constructor(readonly font: Font) {}

  canSet(grapheme: string): boolean {
    const verdict = this.verdicts.get(grapheme) ?? this.tryToSet(grapheme);
    this.verdicts.set(grapheme, verdict);
    return verdict;
  }

  private tryToSet(text: string): boolean {
    try {
      if (!hasGlyphs(this.font, text)) return false;
      // Reading an outline shows damage to that one glyph.
      for (const glyph of this.font.layout(text).glyphs) glyph.path.toSVG();
      if (!this.hasPassedTrial) embedOnTrial(this.font, text);
      this.hasPassedTrial ||= text.trim() !== '';
      return true;
    } catch {
      this.isFaulty = true;
      return false;
    }
  }
}
