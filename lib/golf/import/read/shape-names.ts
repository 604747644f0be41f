/** Works out what people mean by the names of traced shapes, such as `mill_meadow_hole_10_11_tee` or "3rd Green". */

import { LIMITS } from '../../../core/file/limits';
import { capitalize, oneLine } from '../../../core/words';
import type { Tags } from '../kinds';

export interface Meaning {
  /** The kind of shape, as OpenStreetMap would tag it. */
  readonly tags: Tags | null;
  /** The holes that it belongs to. */
  readonly numbers: readonly number[];
  /** This says whether the name says "hole". Without that, "Bunker 2" may be a hole's second bunker. */
  readonly saysHole: boolean;
  readonly par: number | null;
  /** This says whether it has no words but those for holes and kinds. */
  readonly isPlain: boolean;
  /** The name of a course, if it gives one. */
  readonly course: string;
}

const TEE = { golf: 'tee' };
const GREEN = { golf: 'green' };

/** The words are English, German, French and Spanish, without accents. A plural's last s is optional. */
const KIND_WORDS: readonly (readonly [words: string, Tags])[] = [
  ['tee teebox teeboxes teeing abschlag abschlage depart salida', TEE],
  ['green grun gruen', GREEN],
  ['fairway fw fwy frwy approach apron fringe collar calle allee', { golf: 'fairway' }],
  ['pin flag flagstick cup fahne drapeau bandera', { golf: 'pin' }],
  ['bunker sand trap sandtrap waste beach sable arena', { golf: 'bunker' }],
  ['rough fescue', { golf: 'rough' }],
  ['clubhouse clubhaus', { golf: 'clubhouse' }],
  ['path cartpath road bridge', { golf: 'cartpath' }],
  ['centerline centreline', { golf: 'hole' }],
  [
    'water waterhazard pond lake creek stream river brook burn ditch ocean sea marsh wetland wasser teich bach eau etang lac agua lago',
    { natural: 'water' },
  ],
  [
    'tree treeline wood woodland forest bush bushes wald baum baume arbre bois foret arbol arboles bosque',
    { natural: 'wood' },
  ],
];

const KINDS = new Map(KIND_WORDS.flatMap(([words, tags]) => words.split(' ').map((word) => [word, tags] as const)));
const kindOfWord = (word: string): Tags | undefined => KINDS.get(word) ?? KINDS.get(word.replace(/s$/, ''));

/** An initial counts only in a name such as "G7". */
const INITIALS: Readonly<Record<string, string>> = { t: 'tee', g: 'green', f: 'fairway', b: 'bunker' };

const SPELLED = [
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen',
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth',
].map((words) => words.split(' '));

const HOLE_WORD = /^(holes?|h|loch|bahn|trou|hoyo)$/;
const FILLER = /^(|all|and|no|the|box|boxes|hazards?|global|shapes|polygons|features|other|misc)$/;
const PLACE_WORD = /^(of|by|near|behind|beside|before|around|between|at|to|from|with|over)$/;

/** Matches what would pass for a hole's number or kind, and is none. */
const MISLEADING =
  /\bpar \d+\b|\b(front|back) (9|nine)\b|\b(first|second) (cut|nine|9)\b|\b\d+ (yards?|yds?|m)\b|^\d+ holes?$|^untitled \w+/g;

const LINE_OF_PLAY = /\b(tee to green|line of play|cent(er|re) line)\b/;

/** The outline of "Green Lake Golf Club" is neither green nor lake. */
const WHOLE_COURSE = /\b(course|club|links|boundary|perimeter)$/;

const UNNAMED = /^(untitled|(my|temporary) places|kml ?file|doc$|layer|root_doc)/i;

const LONGEST_NAME = 200;

function wordsOf(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/(\d)(st|nd|rd|th)(?!\p{L})/gu, '$1')
    .replace(/\bhole(?=\p{L}{3})/u, 'hole ')
    .replace(/\d+/g, ' $& ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** Google Earth names a document after its file. */
function titleOf(name: string): string {
  const title = oneLine(
    name
      .slice(0, 120)
      .replace(/\.km[lz]$/i, '')
      .replaceAll('_', ' '),
  );
  if (UNNAMED.test(title)) return '';
  return title === title.toLowerCase() ? title.split(' ').map(capitalize).join(' ') : title;
}

function numberOf(word = ''): number | null {
  const number = /^\d+$/.test(word) ? Number(word) : Math.max(...SPELLED.map((words) => words.indexOf(word))) + 1;
  return number >= 1 && number <= LIMITS.courseHoles ? number : null;
}

/** Returns the numbers in a row from a word on, as in "10 and 11". */
function numbersFrom(words: readonly string[], start: number): number[] {
  const rest = words.slice(start).filter((word) => word !== 'and' && word !== 'no' && !HOLE_WORD.test(word));
  const end = rest.findIndex((word) => numberOf(word) === null);
  return rest.slice(0, end < 0 ? undefined : end).flatMap((word) => numberOf(word) ?? []);
}

/** Returns the last kind named, as in "fairway bunker"; but a "bunker by the green" is a bunker, and a "tee (green)" a tee. */
function kindAmong(words: readonly string[]): Tags | null {
  const first = words.findIndex(kindOfWord);
  const aside = words.findIndex((word, index) => index > first && PLACE_WORD.test(word));
  const kinds = words
    .slice(0, aside < 0 ? undefined : aside)
    .map(kindOfWord)
    .filter(Boolean);
  return kinds.at(-1) === GREEN && kinds.at(-2) === TEE ? TEE : (kinds.at(-1) ?? null);
}

const parIn = (text: string): number | null => Number(/\bpar (\d)\b/.exec(wordsOf(text))?.[1]) || null;

/** `courseName` is passed over where it starts the name, since "Sand Valley" is no bunker. */
export function meaningOf(name: string, courseName = ''): Meaning {
  const [whole, course] = [wordsOf(name), wordsOf(courseName)];
  const own = course && whole.startsWith(`${course} `) ? whole.slice(course.length) : whole;
  const words = own
    .replace(MISLEADING, '')
    .replace(LINE_OF_PLAY, 'centerline')
    .trim()
    .replace(/^([tgfb])(?= \d+$)|(?<=^(?:h |hole )?\d+ )([tgfb])$/, (initial) => INITIALS[initial])
    .split(/ +/);
  const marker = words.findIndex((word, index) => HOLE_WORD.test(word) && numbersFrom(words, index).length > 0);
  const start = marker >= 0 ? marker : words.findIndex((word) => numberOf(word) !== null);
  const [before, after] = start < 0 ? [words, []] : [words.slice(0, start), words.slice(start)];
  const kindAfter = kindAmong(after);
  // "Tee 3 green" is the green tee of hole 3, and "Bunker 3 by the green" a bunker.
  const isAside = after.some((word) => PLACE_WORD.test(word)) || (kindAfter === GREEN && kindAmong(before) === TEE);
  const isCourse = start < 0 && (whole === course || WHOLE_COURSE.test(whole));
  return {
    tags: isCourse ? null : ((isAside && marker < 0 ? kindAmong(before) : null) ?? kindAfter ?? kindAmong(before)),
    numbers: start < 0 ? [] : numbersFrom(words, start),
    saysHole: marker >= 0,
    par: parIn(name),
    isPlain: words.every((word) => kindOfWord(word) || numberOf(word) || HOLE_WORD.test(word) || FILLER.test(word)),
    course: marker > 0 && kindAfter ? titleOf(before.join(' ')) : '',
  };
}

/** A folder such as "Greens" or "Hole 7" says what its shapes are. One such as "Sand Valley" names their course. */
export function meaningOfFolder(name: string, description: string): Meaning {
  const { tags, numbers, saysHole, par, isPlain } = meaningOf(name);
  const isHole = numbers.length === 1 && (saysHole || isPlain || /^\d+ ?[-–.:(]\s*(?!hole)\p{L}/iu.test(name));
  return {
    tags: isPlain ? tags : null,
    numbers: isHole ? numbers : [],
    saysHole: isHole,
    par: isHole ? (par ?? parIn(description)) : null,
    isPlain,
    course: isHole || isPlain ? '' : titleOf(name),
  };
}
