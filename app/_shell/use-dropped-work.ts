import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { isInPopup, isTyping } from '@/app/_ui/commands';
import { parseShareLink, SHARE_PATH } from '@/lib/design/link';
import { openFile, openResult } from './open-file';

/** JSON, perhaps after a comment or in a code fence, or the XML of a map. */
const START_OF_FILE = /^\s*([{/`]|<\?xml|<osm)/;

/** Opens files that are dropped or pasted anywhere, and the pasted text of a file or a link, unless a screen takes them first. */
export function useDroppedWork(): void {
  const router = useRouter();
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const [file] = data?.files ?? [];
      if (event.defaultPrevented || !data || (!file && (isTyping(event.target) || isInPopup(event.target)))) return;
      event.preventDefault();
      const text = data.getData('text/plain');
      if (file) void openFile(router, file);
      else if (START_OF_FILE.test(text)) void openFile(router, new File([text], 'The pasted text'));
      else if (text.includes(`${SHARE_PATH}#`)) openResult(router, 'The link', parseShareLink(text));
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    window.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [router]);
}
