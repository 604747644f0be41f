import { PALETTES } from '../drawing/palette';
import type { About } from '../file/about';
import type { PhraseValues, Say } from '../language/catalog';
import { oneLine } from '../words';
import type { TextMeasure } from './measure';
import type { PageOptions } from './options';
import type { Names, PrintContext } from './page';
import { paperFor } from './paper';

/** What all the pages of one print share. */
export interface PrintSetup<Options extends PageOptions = PageOptions> {
  readonly options: Options;
  readonly type: TextMeasure;
  readonly say: Say;
  /** This says of each sport, by its name, whether it is in the print. */
  readonly sports?: PhraseValues;
  readonly warn: (message: string) => void;
  /** The pages are printed once for each of these, which all have as many names. */
  readonly sets?: readonly Names[];
}

export const printedTitle = ({ say }: PrintSetup, { name, kind }: About): string =>
  name.trim() || say('design.untitled', { kind });

const LONGEST_NAMED_TITLE = 60;

/** A design in a pack takes the pack's logo and license if it has none of its own, and no other author. */
export function contextFor(setup: PrintSetup, design: About, pack?: About): PrintContext {
  const { options, type, say, warn } = setup;
  const { titleFont = PALETTES[options.style].titleFont } = design;
  const title = (!pack && options.title?.trim()) || printedTitle(setup, design);
  const owner = design.author === '' || design.author === pack?.author ? pack : undefined;
  return {
    type,
    say,
    warn: pack ? (message) => warn(`${oneLine(title.slice(0, LONGEST_NAMED_TITLE))}: ${message}`) : warn,
    title,
    palette: { ...PALETTES[options.style], titleFont },
    paper: paperFor(options),
    credits: [
      design.credit,
      design.license || owner?.license || '',
      say('design.credit', { kind: design.kind }),
    ].filter(Boolean),
    logo: design.logo ?? owner?.logo,
    isNumbered: pack !== undefined,
    sets: setup.sets,
  };
}
