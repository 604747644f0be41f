/**
 * The first tap of two often changes what lies under the finger, and the second would then answer a question that
 * nobody has read. So after a tap that does something, an unseen patch covers the spot for a moment.
 */
import styles from './controls.module.css';
import { isTyping } from './focus';

const SECOND_TAP_MS = 400;
const SECOND_ENTER_MS = 250;

/** How far a second tap strays from the first. */
const REACH_PX = { mouse: 10, touch: 22 };

const PRESSES = ['pointerdown', 'mousedown', 'touchstart', 'click'];

export function absorbSecondTap({ clientX, clientY }: MouseEvent, isTouch: boolean): void {
  const patch = Object.assign(document.createElement('div'), { className: styles.patch });
  const size = 2 * REACH_PX[isTouch ? 'touch' : 'mouse'];
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px`, width: `${size}px`, height: `${size}px` });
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

/** Guards Enter, and every button, link and menu item but for those marked `data-repeats`, such as zoom and undo. */
export function guardAgainstDoubleTaps(signal: AbortSignal): void {
  guardEnter(signal);
  let isTouch = false;
  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest('button, a, [role=menuitem]');
    const isByPointer = event.detail > 0;
    if (isByPointer && control && !repeats(control)) absorbSecondTap(event, isTouch);
  };
  const onPress = (event: PointerEvent): void => {
    isTouch = event.pointerType !== 'mouse';
  };
  window.addEventListener('pointerdown', onPress, { signal, capture: true });
  window.addEventListener('click', onClick, { signal, capture: true });
}
