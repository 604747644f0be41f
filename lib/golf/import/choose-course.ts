import { Refusal } from '../../core/file/problem';
import { listAnd, quote } from '../../core/words';
import { describeCourse } from './find-courses';
import type { MappedCourse } from './mapped-course';

const MOST_LISTED = 25;

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const loosely = (name: string): string => wordsOf(name).join('');
const spaced = (name: string): string => ` ${wordsOf(name).join(' ')} `;

/** The tests run from the strictest to the loosest. */
const NAME_TESTS: readonly ((name: string, wanted: string) => boolean)[] = [
  (name, wanted) => name === wanted,
  (name, wanted) => loosely(name) === loosely(wanted),
  (name, wanted) => spaced(name).includes(spaced(wanted)),
  (name, wanted) => loosely(name).includes(loosely(wanted)),
];

function coursesNamed(courses: readonly MappedCourse[], wanted: string): MappedCourse[] {
  const matches = NAME_TESTS.flatMap((test) => [
    courses.filter(({ name }) => test(name, wanted)),
    courses.filter(({ club }) => club && test(club, wanted)),
  ]);
  return matches.find((found) => found.length > 0) ?? [];
}

function firstOfClub([first, ...others]: readonly MappedCourse[]): MappedCourse {
  const names = listAnd(others.map(({ name }) => `"${name}"`));
  const remark = `Took "${first.name}". The club also has ${names}: choose with --course.`;
  return { ...first, remarks: [...(first.remarks ?? []), remark] };
}

/** Finds a course by its name or a part of it, whatever the letter case and accents. A club stands for its main course. */
export function chooseCourse(courses: readonly MappedCourse[], wanted?: string): MappedCourse {
  const matches = wanted === undefined ? courses : coursesNamed(courses, wanted);
  if (matches.length === 1) return matches[0];
  if (matches[0]?.club && matches.every(({ club }) => club === matches[0].club)) return firstOfClub(matches);
  const listed = matches.length > 0 ? matches : courses;
  const lines = [
    ...listed.slice(0, MOST_LISTED).map((mapped) => `${mapped.name} (${describeCourse(mapped)})`),
    ...(listed.length > MOST_LISTED ? [`and ${listed.length - MOST_LISTED} more`] : []),
  ];
  const cause =
    wanted === undefined
      ? 'The file has several courses'
      : `${matches.length > 0 ? 'Several courses match' : 'No course matches'} ${quote(wanted)}`;
  throw new Refusal(`${cause}. Choose one with --course:\n  ${lines.join('\n  ')}`);
}
