import type { PhraseValues } from '../language/catalog';
import type { Translate } from '../language/design-words';
import type { Cover } from './cover-parts';
import type { PageOptions } from './options';
import type { Page, PrintContext } from './page';
import type { Paper } from './paper';

export interface DesignPages {
  readonly context: PrintContext;
  readonly cover: Cover;
  /** These pages are played and written on, or hold the report. */
  readonly body: readonly Page[];
  /** Pages of the whole paper, which go into the middle of a booklet. */
  readonly loose: readonly Page[];
  /** Gives pages that nobody asked for, to stand where a folded sheet would have a blank one. The best comes first. */
  readonly spares?: (paper: Paper) => Page[];
}

/** The part of a sport's record that lays out pages. */
export interface Printer<Design, Options extends PageOptions> {
  /** The game's published name heads its rules in a pack. */
  readonly gameName: string;
  /** Passes all the words of a design that print through `translate`. */
  translated(design: Design, translate: Translate): Design;
  pages(context: PrintContext, design: Design, options: Options): DesignPages;
  /** Gives one set of rules for all of the designs. */
  rulesPages(context: PrintContext, designs: readonly Design[], options: Options): Page[];
  /** Gives a bound that spares the work of laying out thousands of pages. */
  fewestPages(design: Design): number;
  /** Counts the players who share one set of pages. */
  playersOnSet(options: Options): number;
  /** Gives what the phrases on a pack's cover need to know of its designs, of which there may be none. */
  packValues(designs: readonly Design[]): PhraseValues;
}
