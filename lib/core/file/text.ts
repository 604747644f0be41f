import { LIMITS, tooLarge } from './limits';
import { accept, type Result, refuse } from './problem';

/** A file as it came from the disk, or its text. */
export type FileContent = string | Uint8Array;

/** These files start with plain ASCII, so even without a byte-order mark a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

const MOST_BYTES_A_CHARACTER = 3;

export function exceeds(content: FileContent, limitBytes: number): boolean {
  if (typeof content !== 'string' || content.length > limitBytes) return content.length > limitBytes;
  return content.length * MOST_BYTES_A_CHARACTER > limitBytes && new TextEncoder().encode(content).length > limitBytes;
}

export function decodeText(content: FileContent, limitBytes: number = LIMITS.fileBytes): Result<string> {
  if (exceeds(content, limitBytes)) return refuse(tooLarge(limitBytes));
  if (typeof content === 'string') return accept(content.replace(/^\uFEFF+/, ''));
  try {
    return accept(new TextDecoder(encodingOf(content), { fatal: true }).decode(content).replace(/^\uFEFF+/, ''));
  } catch {
    const message = 'The file is not UTF-8, so it was read as Western European text. Check the accents in names.';
    // Streaming avoids a shortcut in Node 20 that decodes this encoding as Latin-1.
    return accept(new TextDecoder('windows-1252').decode(content, { stream: true }), [{ path: '', message }]);
  }
}

/** Text copied from a chat often comes between two lines of backticks. Line numbers stay as they are. */
export const withoutCodeFence = (text: string): string =>
  /^\s*```/.test(text)
    ? text
        .replace(/```\w*/, '')
        .trimEnd()
        .replace(/```$/, '')
    : text;
