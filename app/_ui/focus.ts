const isIn = (target: EventTarget | null, selector: string): target is HTMLElement =>
  target instanceof Element && target.closest(selector) !== null;

export const isTyping = (target: EventTarget | null): target is HTMLElement =>
  isIn(target, 'input:not([type=radio], [type=checkbox], [type=range]), textarea');

export const isInPopup = (target: EventTarget | null): boolean => isIn(target, '[role=dialog], [role=menu]');

/** Makes a field hand over what is being typed in it, before something else acts on the design. */
export function finishTyping(): void {
  if (isTyping(document.activeElement)) document.activeElement.blur();
}

/** The pointer last pressed this. A key that is pressed elsewhere clears it. */
let pressed: EventTarget | null = null;

export const isUsingPointer = (): boolean => pressed !== null;

const LIST_KEYS = /^(arrow|page|home$|end$|enter$)/;

/** These mean the same in a text field as anywhere else. */
const WHILE_TYPING = new Set(['mod+s', 'mod+shift+s', 'mod+o', 'mod+p', 'escape']);

/** Returns whether a key belongs to the control that has the focus, and not to the screen's shortcuts. */
export function ownsKeys(target: EventTarget | null, keys: string): boolean {
  if (isInPopup(target)) return true;
  if (isTyping(target)) return !WHILE_TYPING.has(keys);
  if (isIn(target, 'select')) return target !== pressed && LIST_KEYS.test(keys);
  if (isIn(target, 'input[type=range]')) return keys !== 'enter' && LIST_KEYS.test(keys);
  return keys === 'enter' && isIn(target, 'button, a, summary');
}

/** A control that was only clicked gives up the focus, or the next Enter or Space would work it again. */
export function releaseClickedControls(signal: AbortSignal): void {
  const options = { signal, capture: true };
  const notePress = (event: Event): void => {
    pressed = event.type === 'pointerdown' ? event.target : null;
  };
  const release = (selector: string): void => {
    const { activeElement } = document;
    if (isIn(activeElement, selector) && !isInPopup(activeElement)) activeElement.blur();
  };
  window.addEventListener('pointerdown', notePress, options);
  window.addEventListener(
    'keydown',
    (event) => (event.key === 'Tab' || event.target !== pressed) && notePress(event),
    options,
  );
  window.addEventListener('click', (event) => event.detail > 0 && release('button, a, summary'), options);
  window.addEventListener('change', (event) => event.target === pressed && release('select'), { signal });
}
