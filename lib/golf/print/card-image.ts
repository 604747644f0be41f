import { type Picture, scaled } from '../../core/drawing/shapes';
import { Refusal } from '../../core/file/problem';
import { languageOf } from '../../core/language/built-in';
import { speaker } from '../../core/language/catalog';
import { translatorFor } from '../../core/language/design-words';
import { stack } from '../../core/print/blocks';
import { onWhite } from '../../core/print/image';
import type { TextMeasure } from '../../core/print/measure';
import { contextFor } from '../../core/print/setup';
import { type ImageFonts, outlinedImage, type TypesetImage } from '../../core/print/typeset-image';
import { Typesetter } from '../../core/print/typesetter';
import type { Course } from '../course/course';
import { holesOf } from '../course/holes-of-course';
import { playerCardPages } from './card-pages';
import { courseContext } from './context';
import type { CourseOptions } from './options';
import { translatedCourse } from './translated';

const CARD_PIXELS_PER_MM = 8;

/** Draws the pages of the player's card, one below the other. */
async function drawCard(course: Course, given: CourseOptions, type: TextMeasure): Promise<Picture> {
  const options = { ...given, layout: 'sheet' } as const;
  const holes = holesOf(course);
  if (holes.length === 0) throw new Refusal('The course has no holes, and so no card.');
  const setup = { options, type, say: speaker(languageOf(options.language ?? 'en')), warn: (): void => undefined };
  const pages = playerCardPages(courseContext(contextFor(setup, course), course, options), holes, options);
  const drawn = await Promise.all(
    pages.map(async (page) => ({ width: page.width, height: page.height, shapes: await page.draw() })),
  );
  return onWhite(scaled(stack(drawn), CARD_PIXELS_PER_MM / Math.sqrt(pages.length)));
}

export async function cardImage(original: Course, options: CourseOptions, fonts: ImageFonts): Promise<TypesetImage> {
  const language = languageOf(options.language ?? 'en');
  const course = translatedCourse(original, translatorFor([original], language));
  const type = await Typesetter.load(fonts, [course, options], language.tag);
  return outlinedImage(await type.withFonts(() => drawCard(course, options, type)), type, fonts);
}
