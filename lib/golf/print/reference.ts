import { cached } from '../../core/cache';
import { type Picture, scaled } from '../../core/drawing/shapes';
import { NOTHING, row, stack } from '../../core/print/blocks';
import { TABLE_TYPE_MM } from '../../core/print/legibility';
import { bodyText, framed, numberDisc, onTile } from '../../core/print/page-parts';
import { ledParagraph, paragraph } from '../../core/print/text';
import { shortened } from '../../core/words';
import { LONGEST_LOCAL_RULES } from '../rules/house-rules';
import { ownRules } from '../rules/local-rules';
import { STEP_LETTERING, stepPicture } from '../teaching/step-pictures';
import { stepsOf } from '../teaching/steps';
import { termsOf } from '../teaching/terms';
import type { CourseContext } from './context';

const COLUMN_GAP = 4;
const PADDING = 1.6;
const ENTRY_GAP = 0.8;

/** On a page this wide, the steps stand beside the ground and take this share of it. */
const TWO_COLUMNS = 170;
const STEPS_SHARE = 0.6;

/** Where there is room for larger type, the pictures gain twice as much. */
const pictureScale = (size: number): number => (2 * size - TABLE_TYPE_MM) / STEP_LETTERING;

/** The smallest type gets the least room above and below it, as it is taken only where a page is full. */
const breathingRoom = (size: number): number => 1.2 + 3 * (size - TABLE_TYPE_MM);

export const heading = ({ type, palette }: CourseContext, text: string, width: number, size: number): Picture =>
  paragraph(type, text, width, { size: size * 1.5, font: palette.titleFont, color: palette.accent });

/** Keeps a heading on the page of the first entry below it. */
export const headed = (title: Picture, [first, ...rest]: readonly Picture[]): Picture[] => [
  stack([title, first], ENTRY_GAP),
  ...rest,
];

/** A card is tried in several sizes of type, with the same words and pictures. */
const picturedSteps = cached((context: CourseContext) =>
  stepsOf(context).map((step) => ({ ...step, picture: stepPicture(step.name, context) })),
);
const picturedTerms = cached((context: CourseContext) => termsOf(context));

/** Each step is a tile, which grows by `stretch` to fill its column. */
function stepTiles(context: CourseContext, width: number, size: number): (stretch: number) => Picture[] {
  const { say } = context;
  const contents = picturedSteps(context).map((step, index) => {
    const picture = scaled(step.picture, pictureScale(size));
    const disc = numberDisc(context, index + 1, size);
    const room = width - picture.width - disc.width - 4 * PADDING;
    const [text, ...more] = step.paragraphs;
    const lead = ledParagraph(context, { title: step.title, text }, room, size);
    const words = stack([lead, ...more.map((each) => bodyText(context, each, room, size))], size * 0.25);
    return row([row([disc, words], PADDING), picture], PADDING, 0.5);
  });
  const title = heading(context, say('steps.title'), width, size);
  const tile = (content: Picture, stretch: number): Picture =>
    onTile(context, content, { width, height: content.height + breathingRoom(size) + stretch });
  return (stretch) =>
    headed(
      title,
      contents.map((content) => tile(content, stretch)),
    );
}

function groundEntries(context: CourseContext, width: number, size: number): Picture[] {
  const { say } = context;
  const entries = picturedTerms(context).map((term) => {
    const swatch = scaled(term.picture, (size * 2.6) / term.picture.height);
    return row([swatch, ledParagraph(context, term, width - swatch.width - PADDING, size)], PADDING);
  });
  const title = heading(context, say('ground.title'), width, size);
  return [stack([title, bodyText(context, say('ground.center'), width, size)], ENTRY_GAP), ...entries];
}

/** Pictures between which a page may end. They take up `spare` height, as far as that still looks well. */
export type Blocks = (spare: number) => Picture[];

/** An entry gains no more height than this from a page's spare room. */
const MOST_STRETCH = 6;

/** Sets the reference in one size of type. On a wide page it is a single block. */
export function reference(context: CourseContext, width: number, size: number): Blocks {
  if (width < TWO_COLUMNS) {
    const blocks = [...stepTiles(context, width, size)(0), ...groundEntries(context, width, size)];
    return () => blocks;
  }
  const left = width * STEPS_SHARE;
  const [steps, ground] = [stepTiles(context, left, size), groundEntries(context, width - left - COLUMN_GAP, size)];
  const tiles = steps(0);
  const [stepsHeight, groundHeight] = [stack(tiles, ENTRY_GAP).height, stack(ground, ENTRY_GAP).height];
  return (spare) => {
    const height = Math.max(stepsHeight, groundHeight) + spare;
    const stretch = (own: number, parts: number): number => Math.min(MOST_STRETCH, (height - own) / parts);
    const columns = [
      stack(steps(stretch(stepsHeight, tiles.length)), ENTRY_GAP),
      stack(ground, ENTRY_GAP + stretch(groundHeight, ground.length - 1)),
    ];
    return [row(columns, COLUMN_GAP)];
  };
}

function ownRulesThatFit({ rules: { local }, warn }: CourseContext): string {
  if (local.length > LONGEST_LOCAL_RULES)
    warn(`Only the first ${LONGEST_LOCAL_RULES} characters of the local rules are printed. Put the rest in the notes.`);
  return ownRules(shortened(local, LONGEST_LOCAL_RULES)).join(' • ');
}

/** Draws the designer's rules in words. All other house rules are part of the reference itself. */
export function ownRulesBox(context: CourseContext, width: number, size: number): Picture {
  const text = ownRulesThatFit(context);
  if (text === '') return NOTHING;
  const title = context.say('local.title');
  return framed(context, ledParagraph(context, { title, text }, width - 2 * PADDING, size), PADDING);
}
