import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { Router } from '@/app/_shell/routes';
import { isInPopup, isTyping } from '@/app/_ui/focus';
import { useWindowEvent } from '@/app/_ui/use-window-event';
import { withFileOpening } from './on-demand';

/** An installed app has this, in browsers that open files from the desktop with it. */
interface LaunchQueue {
  setConsumer(consume: (launch: { readonly files: readonly FileSystemFileHandle[] }) => void): void;
}

function openLaunchedFiles(router: Router): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Some browsers hand the files over again on a reload, which would put them in the place of the work on screen.
  if (arrival?.type === 'reload') return;
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void withFileOpening(({ openFromDesktop }) => openFromDesktop(router, files));
  });
}

/** Opens files from the desktop, and files or text that are dropped or pasted anywhere, unless a screen takes them first. */
export function useIncomingFiles(): void {
  const router = useRouter();
  const receive = (event: Event, data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    if (event.defaultPrevented || !data || (!file && (isTyping(event.target) || isInPopup(event.target)))) return;
    event.preventDefault();
    const text = data.getData('text/plain');
    void withFileOpening(({ openFile, openText }) => (file ? openFile(router, file) : openText(router, text)));
  };
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => receive(event, event.dataTransfer));
  useWindowEvent('paste', (event) => receive(event, event.clipboardData));
  useEffect(() => openLaunchedFiles(router), [router]);
}
