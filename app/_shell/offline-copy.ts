import { BASE, RELEASE } from '@/app/_ui/deployment';

/** Browsers offer service workers only on HTTPS and on this computer. Elsewhere the app just needs its host. */
export function keepOfflineCopy(signal: AbortSignal): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker || process.env.NODE_ENV !== 'production') return;
  const tellRelease = (): void => serviceWorker.controller?.postMessage(RELEASE);
  serviceWorker.register(`${BASE}/sw.js`).catch(() => undefined);
  serviceWorker.addEventListener('controllerchange', tellRelease, { signal });
  tellRelease();
}
