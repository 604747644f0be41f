import { BASE, RELEASE } from '@/app/_ui/deployment';

/** Browsers offer service workers only on HTTPS and on this computer. Elsewhere the app just needs its host. */
export function keepOfflineCopy(signal: AbortSignal): void {
  // The bundler takes `navigator.serviceWorker` for granted, and would drop a test of its value.
  if (!('serviceWorker' in navigator) || process.env.NODE_ENV !== 'production') return;
  const { serviceWorker } = navigator;
  const tellRelease = (): void => serviceWorker.controller?.postMessage(RELEASE);
  serviceWorker.register(`${BASE}/sw.js`).catch(() => undefined);
  serviceWorker.addEventListener('controllerchange', tellRelease, { signal });
  tellRelease();
}
