/** Does nothing where the browser has no full screen, as on an iPhone. */
export function toggleFullScreen(element: Element): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen?.();
  change?.catch(() => undefined);
}
