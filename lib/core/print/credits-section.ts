import { imageWithin } from '../drawing/images';
import type { Picture } from '../drawing/shapes';
import type { About } from '../file/about';
import type { PhraseValues } from '../language/catalog';
import { NOTHING, row, stack } from './blocks';
import type { PrintContext } from './page';
import { bylineOf, fittedTitle, framed } from './page-parts';
import { roomForProse, type Section, space } from './prose-pages';
import { fittedText } from './text';

const GAP = 3;
const MOST_LINES = 8;
const LOGO_HEIGHT = 18;

/** `parts` are the designs in a pack, each under the title that it is printed with. */
export function creditsSection(
  context: PrintContext,
  sports: PhraseValues | undefined,
  whole: About,
  parts: readonly About[] = [],
): Section {
  const { type, palette, say } = context;
  const { width } = roomForProse(context);
  const words = (text: string, size: number, room = width): Picture =>
    fittedText(type, text, room, { size, color: palette.ink }, { leastSize: size, mostLines: MOST_LINES });
  const entry = (about: About, title: string, room: number, license = ''): Picture =>
    stack([
      fittedTitle(context, title, room, 4.4),
      ...[bylineOf(context, about), about.credit, license].map((text) => words(text, 3.1, room)),
    ]);
  const logo = whole.logo ? imageWithin(whole.logo, { width: width / 3, height: LOGO_HEIGHT }, palette.style) : NOTHING;
  const license = whole.license
    ? framed(
        context,
        stack([fittedTitle(context, say('credits.license'), width - 6, 4), words(whole.license, 3.4, width - 6)], 0.5),
        3,
      )
    : NOTHING;
  const blocks = [
    row([logo, entry(whole, context.title, width - logo.width - GAP)], GAP, 0.5),
    license,
    ...parts.map((part) => entry(part, part.name, width, part.license === whole.license ? '' : part.license)),
    stack([words(say('credits.games', sports), 2.7), words(say('credits.made'), 2.7)], 0.5),
  ];
  return {
    title: say('credits.title'),
    blocks: blocks.filter(({ height }) => height > 0).map((block, index) => stack([space(index > 0 ? GAP : 1), block])),
  };
}
