/**
 * Words that class lists use. No such list is complete, so these are only hints: the content of a table decides, and
 * what stays in doubt is asked. A word without its accents matches with or without them.
 */
import { deburr } from 'es-toolkit';

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Headings are listed without the spaces between their words. */
const HEADINGS = {
  first:
    setOf(`first firstname firstmiddle givenname givennames forename vorname rufname prenom voornaam roepnaam fornamn fornavn
    etunimi eesnimi imie krstnemeno prenume primeironome имя імя όνομα שםפרטי الاسمالأول`),
  last: setOf(`last lastname familyname surname longname nachname familienname langname nomfamille apellido apellidos
    cognome sobrenome apelido achternaam efternamn efternavn etternavn sukunimi perekonnanimi nazwisko prijmeni
    priezvisko prezime priimek pavarde uzvards soyad soyadi фамилия прізвище επώνυμο שםמשפחה اسمالعائلة นามสกุล`),
  /** These languages put the family name first, so their columns are joined as they stand. */
  part: setOf('姓 名 성 이름 họ họđệm họtênđệm họlót tên vezeteknev keresztnev'),
  /** These stand before and after a last name, and belong to it. */
  prefix: setOf('tussenvoegsel voorvoegsel voorvoegsels namenszusatz'),
  secondLast: setOf('segundoapellido apellidomaterno'),
  whole:
    setOf(`name names namen nom noms nombre nombres nome naam namn navn nimi nev neve jmeno meno ime nume vardas vards
    ad adi isim nama фио піб ονοματεπώνυμο שם الاسم اسمالطالب نام नाम ชื่อ ชื่อสกุล 姓名 名字 学生姓名 學生姓名 氏名 名前 성명`),
  group: setOf(`group groups groupname groupno groupnumber projectgroup team teams teamno teamnumber
    table flight gruppe gruppen gruppenname tisch groupe groupes equipe
    grupo grupos equipo mesa gruppo squadra groep grupp ryhma grupa skupina grup группа команда ομάδα קבוצה المجموعة
    组 小组 组别 組別 班 グループ 모둠 nhóm`),
};

export type ColumnHeading = keyof typeof HEADINGS;

/** Alone, each heads the names. Beside another word, it only says whose that is. */
const PEOPLE = setOf(`student students pupil pupils player players child children participant participants learner
  schuler schulerin spieler spielerin eleve eleves etudiant joueur joueurs alumno alumna alumnos alumnas estudiante estudiantes
  jugador jugadores aluno alunno leerling elev oppilas uczen ogrenci tanulo siswa peserta didik ученик
  ученика μαθητή विद्यार्थी छात्र 学生 學生`);

const FILLERS = setOf(
  's full display legal preferred completo primer paterno of the de del du l des and und et y e i a và का',
);

/** A gradebook's own rows have one of these words. */
const SUMMARIES = setOf(`total totals summe gesamt average median durchschnitt moyenne promedio highest lowest maximum
  minimum points punkte puntos`);

/** Some programs add this pupil to every class, for the teacher to try things out with. */
const TRIAL_PUPIL =
  /^(test (student|étudiant)|(student|étudiant) test|estudiante de prueba|prueba estudiante de)$|testteilnehmer|preview user/;

/** Alone on a line, each begins a part of a list. */
const SECTIONS = setOf(`boys girls kids adults male female jungen madchen kinder garçons filles niños niñas 男子 女子`);

const TEACHERS = setOf('teacher instructor lehrer lehrerin lehrkraft enseignant professeur profesor profesora docente');

/** Headings that are also first names somewhere. */
const ALSO_NAMES = setOf('ime nimi ad');

const CLASSES = setOf('class klasse classe clase roster');

const NO_GROUP = /^(no groups?|none|keine gruppen?|aucun groupe|no hay grupos|sin grupo|)$/;

const wordsIn = (cell: string): string[] =>
  cell
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/\(.*\)|['’](?=я)/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const isIn = (words: Set<string>, word: string): boolean => words.has(word) || words.has(deburr(word));

const lookUp = (words: readonly string[]): ColumnHeading | undefined =>
  (Object.keys(HEADINGS) as ColumnHeading[]).find((heading) => isIn(HEADINGS[heading], words.join('')));

/** Reads two headings in one cell, as in "Nom et prénom" or "Team name". */
function pairOf(words: readonly string[]): ColumnHeading | undefined {
  for (let cut = 1; cut < words.length; cut++) {
    const pair = [lookUp(words.slice(0, cut)), lookUp(words.slice(cut))];
    if (pair.every(Boolean)) return pair.includes('group') ? 'group' : 'whole';
  }
  return undefined;
}

export function headingOf(cell: string): ColumnHeading | undefined {
  const all = wordsIn(cell).filter((word) => !FILLERS.has(word));
  const words = all.filter((word) => !isIn(PEOPLE, word));
  if (words.length === 0) return all.length > 0 ? 'whole' : undefined;
  return lookUp(words) ?? pairOf(words);
}

export const isNameHeading = (cell: string): boolean =>
  ['first', 'last', 'part', 'whole'].includes(headingOf(cell) ?? '');

export const isAlsoAName = (cell: string): boolean => ALSO_NAMES.has(cell.toLowerCase());

export const isTeachersRole = (cell: string): boolean => TEACHERS.has(cell.toLowerCase());

/** Recognizes a total, a count such as "25 students", a question, or a label such as "Teacher: Al Day". */
export function namesNobody(name: string): boolean {
  const words = wordsIn(name);
  return (
    (words.length === 1 && (isIn(PEOPLE, words[0]) || isIn(SECTIONS, words[0]))) ||
    words.some((word) => SUMMARIES.has(word)) ||
    /:( |$)|=|\?$|^(class mean|(due )?date)$/i.test(name) ||
    TRIAL_PUPIL.test(words.join(' '))
  );
}

export const namesAClass = (line: string): boolean => wordsIn(line).some((word) => CLASSES.has(word));

export const meansNoGroup = (cell: string): boolean => NO_GROUP.test(wordsIn(cell).join(' '));
