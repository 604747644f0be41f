import { useEffect, useEffectEvent } from 'react';

/** Takes a picture that is dropped or pasted anywhere, before it would be opened as a file. */
export function useDroppedPicture(receive: (file: File) => Promise<void>): void {
  const take = useEffectEvent((event: Event, data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    if (!file?.type.startsWith('image/')) return;
    event.preventDefault();
    void receive(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal: listening.signal });
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
