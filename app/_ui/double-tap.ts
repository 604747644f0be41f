/**
 * The first tap of two often changes what lies under the finger, and the second would then answer a question that
 * nobody has read. So after a tap that may bring a new question, an unseen patch covers the spot for a moment.
 */
import styles from './controls.module.css';
import { isTyping } from './focus';

const SECOND_TAP_MS = 400;
const SECOND_ENTER_MS = 250;

/** A second tap strays this far from the first. */
const REACH_PX = { mouse: 10, touch: 22 };

const PRESSES = ['pointerdown', 'mousedown', 'touchstart', 'click'];

/** The patch keeps within what was tapped, as a tap on its neighbor is no slip of the finger. */
export function absorbSecondTap({ clientX, clientY }: MouseEvent, tapped: Element, isTouch: boolean): void {
  const patch = Object.assign(document.createElement('div'), { className: styles.patch });
  const reach = REACH_PX[isTouch ? 'touch' : 'mouse'];
  const box = tapped.getBoundingClientRect();
  const [left, right] = [Math.max(box.left, clientX - reach), Math.min(box.right, clientX + reach)];
  const [top, bottom] = [Math.max(box.top, clientY - reach), Math.min(box.bottom, clientY + reach)];
  Object.assign(patch.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  patch.dataset.testid = 'second-tap';
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of PRESSES) patch.addEventListener(type, swallow);
  // Unlike a timer, an animation starts with the next frame, so a screen that is slow to change is covered too.
  document.body.appendChild(patch).animate([], SECOND_TAP_MS).onfinish = () => patch.remove();
}

const repeats = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('[data-repeats=true]');

/** A switch or a tab stays where it is and shows its state, so it brings no new question. */
const SWITCHES = '[aria-pressed], [aria-selected]';

function guardEnter(signal: AbortSignal): void {
  let enteredAt = -Infinity;
  const forget = (): void => {
    enteredAt = -Infinity;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isTyping(event.target) || repeats(event.target)) forget();
    else if (event.repeat || event.timeStamp - enteredAt < SECOND_ENTER_MS) event.preventDefault();
    else enteredAt = event.timeStamp;
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('pointerdown', forget, { signal, capture: true });
}

/** Guards Enter, and every button, link and menu item but for switches and those marked `data-repeats`, such as zoom and undo. */
export function guardAgainstDoubleTaps(signal: AbortSignal): void {
  guardEnter(signal);
  let isTouch = false;
  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest('button, a, [role=menuitem]');
    const isByPointer = event.detail > 0;
    if (isByPointer && control && !repeats(control) && !control.matches(SWITCHES))
      absorbSecondTap(event, control, isTouch);
  };
  const onPress = (event: PointerEvent): void => {
    isTouch = event.pointerType !== 'mouse';
  };
  window.addEventListener('pointerdown', onPress, { signal, capture: true });
  window.addEventListener('click', onClick, { signal, capture: true });
}
