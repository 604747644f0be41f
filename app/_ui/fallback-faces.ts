/** Gives the fallback fonts to the browser as font faces. A face is fetched only when one of its characters is shown. */
import { type FallbackIndex, type FontRange, fallbackPath, fileOf, readIndex } from '@/lib/core/print/fallback-index';
import { FontChoice } from '@/lib/core/print/font-choice';
import { graphemesOf } from '@/lib/core/print/line-breaks';
import { fetchFont } from './fetch-bytes';
import { fontPath } from './font-faces';

const familyName = (id: string): string => `fallback-${id}`;

const unicodeRangeOf = ({ characters }: FontRange): string =>
  [...characters].map((each) => `U+${each.codePointAt(0)?.toString(16)}`).join();

export class FallbackFaces {
  private readonly faces = new Map<string, FontFace>();
  private latest?: { readonly content: unknown; readonly choice: FontChoice };

  /** `contentOf` gives what the page is about, as a hint for `FontChoice`. */
  static async load(contentOf: () => unknown): Promise<FallbackFaces> {
    return new FallbackFaces(await readIndex(fetchFont), contentOf);
  }

  private constructor(
    private readonly index: FallbackIndex,
    private readonly contentOf: () => unknown,
  ) {
    for (const [id, ranges] of Object.entries(index)) {
      for (const range of ranges) {
        this.add(id, range, range.regular, 'normal');
        if (range.bold) this.add(id, range, range.bold, 'bold');
      }
    }
  }

  /** Returns the families as a list for CSS. */
  familiesFor(line: string): string {
    return this.choice.familiesFor(line).map(familyName).join();
  }

  facesFor(line: string, isBold: boolean): FontFace[] {
    const { choice } = this;
    return graphemesOf(line).flatMap((grapheme) => {
      const range = choice.rangeFor(grapheme, line);
      return (range && this.faces.get(fileOf(range, isBold))) ?? [];
    });
  }

  private get choice(): FontChoice {
    const content = this.contentOf();
    if (!this.latest || this.latest.content !== content)
      this.latest = { content, choice: new FontChoice(this.index, { content, locales: navigator.languages }) };
    return this.latest.choice;
  }

  private add(id: string, range: FontRange, file: string, weight: string): void {
    const source = `url(${fontPath(fallbackPath(file))})`;
    const face = new FontFace(familyName(id), source, { weight, unicodeRange: unicodeRangeOf(range), display: 'swap' });
    this.faces.set(file, face);
    document.fonts.add(face);
  }
}
