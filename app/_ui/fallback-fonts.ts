/** Gives the page the fonts for other scripts once it shows a text in one. Until then it loads nothing for them. */

import { once } from 'es-toolkit';
import type { FallbackFaces } from './fallback-faces';
import { notify } from './notices';

const OTHER_SCRIPT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thai}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Hangul}\u3000-\u303f\uff00-\uffef]/u;

/** The East Asian fonts also have arrows, stars and the like. Noto Sans has the minus sign. */
const SYMBOL = /[\u2190-\u2211\u2213-\u2bff]/;

const UNREACHABLE =
  'A font could not be loaded, so some letters may not show. The fonts for other scripts need a connection the first time. Connect, and reload the page.';

const pageText = (): unknown => document.body.textContent;

let contentOf = pageText;
let faces: FallbackFaces | undefined;

/** While a design is open, its texts decide between the forms of Chinese characters, as they do on paper. */
export function chooseFontsBy(design: () => unknown): () => void {
  contentOf = design;
  return () => {
    contentOf = pageText;
  };
}

const loadFaces = once(() =>
  import('./fallback-faces')
    .then(async ({ FallbackFaces }) => {
      faces = await FallbackFaces.load(() => contentOf());
      document.fonts.addEventListener('loadingerror', () => notify(UNREACHABLE));
    })
    .catch(() => notify(UNREACHABLE)),
);

const needsFallback = (line: string): boolean => OTHER_SCRIPT.test(line) || SYMBOL.test(line);

/** Returns the families that follow Noto Sans for a line on a canvas. */
export const fallbackFamilies = (line: string): string =>
  faces && needsFallback(line) ? `${faces.familiesFor(line)}, sans-serif` : 'sans-serif';

/** Loads what a line on a canvas needs. There is nothing to wait for if all of it has arrived or failed. */
export function loadFallbackFor(line: string, isBold: boolean): Promise<unknown>[] {
  if (!needsFallback(line)) return [];
  const loadRanges = (): Promise<unknown>[] =>
    (faces?.facesFor(line, isBold) ?? [])
      .filter(({ status }) => status === 'unloaded' || status === 'loading')
      .map((face) => face.load().catch(() => undefined));
  return faces ? loadRanges() : [loadFaces().then(() => Promise.all(loadRanges()))];
}

async function noticeText(text: string | null): Promise<void> {
  if (!OTHER_SCRIPT.test(text ?? '')) return;
  await loadFaces();
  if (faces) document.documentElement.style.setProperty('--fallback-fonts', faces.familiesFor(''));
}

/** Returns the text that a change has brought. React gives a field its text in the attribute `value`. */
function textOf({ type, target, addedNodes }: MutationRecord): string {
  const nodes = type === 'childList' ? [...addedNodes] : [target];
  const fields = nodes.flatMap((node) => (node instanceof Element ? [node, ...node.querySelectorAll('input')] : []));
  return [...nodes.map((node) => node.textContent), ...fields.map((field) => field.getAttribute('value'))].join();
}

export function watchForOtherScripts(signal: AbortSignal): void {
  const observer = new MutationObserver((changes) => void noticeText(changes.map(textOf).join()));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ['value'] });
  const onInput = ({ target }: Event): void => void (target instanceof HTMLInputElement && noticeText(target.value));
  document.addEventListener('input', onInput, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  void noticeText(document.body.textContent);
}
