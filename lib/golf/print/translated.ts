import { type Translate, translatedAbout } from '../../core/language/design-words';
import { onlyDefined } from '../../core/objects';
import type { Course, Sheet } from '../course/course';
import type { Decoration } from '../course/decorations/decorations';

function translatedSheet(sheet: Sheet, translate: Translate): Sheet {
  const named = <Part extends { readonly name: string }>(part: Part): Part => ({ ...part, name: translate(part.name) });
  const labeled = (each: Decoration): Decoration =>
    each.kind === 'label' ? { ...each, text: translate(each.text) } : each;
  return {
    ...named(sheet),
    holes: sheet.holes.map(named),
    ...onlyDefined({ pages: sheet.pages?.map(named), decorations: sheet.decorations?.map(labeled) }),
  };
}

/** Only a course that began as a bundled one has words of Hexlinks on its sheets. */
export const translatedCourse = (course: Course, translate: Translate): Course => ({
  ...translatedAbout(course, translate),
  sheets: course.origin ? course.sheets.map((sheet) => translatedSheet(sheet, translate)) : course.sheets,
});
