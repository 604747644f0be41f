import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { isInPopup, isTyping } from '@/app/_ui/focus';
import { notify } from '@/app/_ui/notices';
import { SHARE_PATH } from '@/lib/design/links/share-path';
import { parseClip } from '@/lib/golf/edit/clipboard';
import { openFile, openLink } from './open-file';

/** JSON, perhaps after a comment or in a code fence, or the XML of a map or a drawing. */
const START_OF_FILE = /^\s*([{/`]|<\?xml|<osm|<kml|<svg)/;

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
      else if (parseClip(text)) notify('That is a part of a map. Open a course in the editor, and paste it there.');
      else if (START_OF_FILE.test(text)) void openFile(router, new File([text], 'The pasted text'));
      else if (text.includes(`${SHARE_PATH}#`)) void openLink(router, text);
    };
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    window.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    window.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [router]);
}
