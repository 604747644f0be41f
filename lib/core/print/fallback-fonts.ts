import type { Font } from 'fontkit';
import { fallbackPath, fileOf } from './fallback-index';
import { FontChoice, type LanguageHints } from './font-choice';
import type { FontFiles } from './fonts';
import { openFont } from './open-font';

export interface ChosenFont {
  readonly font: Font;
  /** A line around each glyph makes up for a bold that the family lacks. */
  readonly isThickened?: boolean;
}

interface Need {
  readonly grapheme: string;
  readonly line: string;
  readonly isBold: boolean;
}

/** `absent` is in no font, `unreachable` may be in one that failed to load, and `pending` waits for `loadPending`. */
export type NoFont = 'absent' | 'unreachable' | 'pending';

/** The fallback fonts of one job. Laying out text cannot wait for a file, so this notes what was needed and loads it afterwards. */
export class FallbackFonts {
  private choice: FontChoice | 'unreachable' | 'pending' = 'pending';
  private readonly fonts = new Map<string, Font | 'unreachable'>();
  private pending: Need[] = [];

  constructor(
    private readonly files: FontFiles,
    private readonly hints: LanguageHints,
  ) {}

  fontFor(need: Need): ChosenFont | NoFont {
    const source = this.sourceOf(need);
    const font = typeof source === 'string' ? source : (this.fonts.get(source.file) ?? 'pending');
    if (font === 'pending') this.pending.push(need);
    return typeof font === 'string' ? font : { font, isThickened: typeof source !== 'string' && source.isThickened };
  }

  /** Returns whether anything was pending. */
  async loadPending(): Promise<boolean> {
    const needs = this.pending;
    if (needs.length === 0) return false;
    this.pending = [];
    if (this.choice === 'pending')
      this.choice = await this.files.readIndex().then((index) => new FontChoice(index, this.hints), unreachable);
    const sources = needs.map((need) => this.sourceOf(need));
    const files = new Set(sources.flatMap((source) => (typeof source === 'string' ? [] : source.file)));
    await Promise.all([...files].map((file) => this.load(file)));
    return true;
  }

  private sourceOf({ grapheme, line, isBold }: Need): { file: string; isThickened: boolean } | NoFont {
    if (typeof this.choice === 'string') return this.choice;
    const range = this.choice.rangeFor(grapheme, line);
    if (!range) return 'absent';
    return { file: fileOf(range, isBold), isThickened: isBold && !range.bold };
  }

  private async load(file: string): Promise<void> {
    this.fonts.set(file, await this.files.read(fallbackPath(file)).then(openFont).catch(unreachable));
  }
}

const unreachable = (): 'unreachable' => 'unreachable';
