/** What each sport adds to the command line. `sports.ts` lists them. */
import type { Command, Option } from 'commander';
import type { Style } from '../../core/drawing/palette';
import type { ImageFonts, TypesetImage } from '../../core/print/typeset-image';
import type { Design } from '../../work/sports';

export interface JsonFlag {
  readonly json?: boolean;
}

export interface SimulateFlags extends JsonFlag {
  readonly rounds: number;
  readonly seed: string;
}

export interface ImageFlags {
  readonly style?: Style;
}

export interface MadeImage extends TypesetImage {
  readonly unit: 'mm' | 'px';
  /** These lines tell the user how to use the picture. */
  readonly lines?: readonly string[];
}

/** A sport's share of a command that takes any design. */
export interface Action<Input extends unknown[], Output = void> {
  readonly options: readonly Option[];
  /** These of its options are ignored for another sport's design. The others are refused, as a likely slip. */
  readonly harmless?: readonly string[];
  run(...input: Input): Output | Promise<Output>;
}

export interface SportCommands<Own extends Design> {
  readonly own: readonly Command[];
  readonly analyze: Action<[Own, JsonFlag]>;
  readonly simulate: Action<[Own, SimulateFlags]>;
  readonly image: Action<[Own, ImageFlags, ImageFonts], MadeImage>;
  readonly import: Action<[file: string, bytes: Uint8Array, flags: { readonly output: string }]>;
}
