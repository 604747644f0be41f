import { memoize } from 'es-toolkit';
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

  constructor(readonly font: Font) {}

  readonly canSet = memoize((grapheme: string): boolean => this.tryToSet(grapheme));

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
