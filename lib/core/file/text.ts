/** Turns a file's bytes into text. The libraries for that are large, so a screen loads this only to open a file. */
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { exceeds, LIMITS, tooLarge } from './limits';
import { accept, type Result, refuse } from './problem';
import { utf8In } from './utf8';

/** A file as it came from the disk, or its text. */
export type FileContent = string | Uint8Array;

/** Excel and Notepad save in these encodings around the world. Each key is the detector's name, and each value the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  ...Object.fromEntries([874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((n) => [`cp${n}`, `windows-${n}`])),
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  big5hkscs: 'big5',
  gb18030: 'gb18030',
};

/** An encoding that reaches this share of the best one's confidence is about as likely. */
const CLOSE_CALL = 0.85;

/** A decoder puts this character for bytes that mean nothing. */
const UNREADABLE = '\uFFFD';

const HOW_TO_SAVE = 'save it again as UTF-8. A spreadsheet calls that "CSV UTF-8"';

/**
 * A few Spanish names look much like Hungarian ones, so Western European wins a close call. Any other close call
 * returns undefined.
 */
function encodingOf(bytes: Uint8Array): string | undefined {
  const ranked = chardet.detectAll(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    ignoreThreshold: true,
    maxBytes: bytes.length,
  });
  const close = ranked.filter(({ confidence }) => confidence >= CLOSE_CALL * ranked[0].confidence);
  const chosen = close.length === 1 ? close[0] : close.find(({ encoding }) => encoding === 'cp1252');
  return ENCODINGS[chosen?.encoding ?? ''];
}

function decodeBytes(bytes: Uint8Array): Result<string> {
  const utf8 = utf8In(bytes);
  if (utf8 !== null) return accept(utf8);
  const encoding = encodingOf(bytes);
  const text = encoding ? legacyHookDecode(bytes, encoding) : UNREADABLE;
  if (text.includes(UNREADABLE)) return refuse(`The file cannot be read as text. If it is text, ${HOW_TO_SAVE}.`);
  const message = `The file is not UTF-8, so its encoding was guessed. If letters look wrong, ${HOW_TO_SAVE}.`;
  return accept(text, encoding?.startsWith('utf') ? [] : [{ path: '', message }]);
}

export function decodeText(content: FileContent, limitBytes: number = LIMITS.fileBytes): Result<string> {
  if (exceeds(content, limitBytes)) return refuse(tooLarge(limitBytes));
  return typeof content === 'string' ? accept(content) : decodeBytes(content);
}

/** Hands a file's text to its reader, and keeps the warnings of both steps. */
export function readText<T>(content: FileContent, read: (text: string) => Result<T>, limitBytes?: number): Result<T> {
  const text = decodeText(content, limitBytes);
  if (!text.ok) return text;
  const result = read(text.value);
  return result.ok ? accept(result.value, [...text.warnings, ...result.warnings]) : result;
}
