import { imageWithin } from '../drawing/images';
import type { Picture } from '../drawing/shapes';
import type { About } from '../file/about';
import type { PhraseValues } from '../language/catalog';
import { NOTHING, stack } from './blocks';
import type { Page, PrintContext } from './page';
import { bylineOf, fittedTitle, framed } from './page-parts';
import { fittedText } from './text';
import { flowingPages, frameFor } from './text-pages';

const GAP = 6;
const MOST_LINES = 8;

/** `parts` are the designs in a pack, each under the title that it is printed with. */
export function creditsPages(
  context: PrintContext,
  sports: PhraseValues | undefined,
  whole: About,
  parts: readonly About[] = [],
): Page[] {
  const { type, palette, say } = context;
  const frame = frameFor({ ...context, logo: undefined }, { title: say('credits.title'), subtitle: '', isProse: true });
  const { width } = frame.room;
  const words = (text: string, size = 3.4, room = width): Picture =>
    fittedText(type, text, room, { size, color: palette.ink }, { leastSize: size, mostLines: MOST_LINES });
  const entry = (about: About, title: string, size: number, license = ''): Picture =>
    stack(
      [
        fittedTitle(context, title, width, size),
        ...[bylineOf(context, about), about.credit, license].map((text) => words(text)),
      ],
      0.5,
    );
  const license = whole.license
    ? framed(
        context,
        stack([fittedTitle(context, say('credits.license'), width - 8, 4.6), words(whole.license, 3.8, width - 8)], 1),
        4,
      )
    : NOTHING;
  const blocks = [
    whole.logo ? imageWithin(whole.logo, { width: width / 2, height: 34 }, palette.style) : NOTHING,
    entry(whole, context.title, 9),
    license,
    ...parts.map((part) => entry(part, part.name, 5, part.license === whole.license ? '' : part.license)),
    stack([words(say('credits.games', sports), 3), words(say('credits.made'), 3)], 1),
  ];
  return flowingPages(
    frame,
    blocks.filter(({ height }) => height > 0),
    GAP,
  );
}
