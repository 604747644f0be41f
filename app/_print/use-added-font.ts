import { useEffect, useState } from 'react';
import { loadAttachment, saveAttachment } from '@/app/_store/attachments';

const ADDED_FONT = 'added-font';

/** Gives the font that the user has added to a piece of work, as a list of none or one. Losing it is harmless. */
export function useAddedFont(id: string): [readonly Uint8Array[], (font: Uint8Array | null) => void] {
  const [fonts, setFonts] = useState<readonly Uint8Array[]>([]);
  useEffect(() => {
    loadAttachment(id, ADDED_FONT).then(
      (font) => font instanceof Uint8Array && setFonts([font]),
      () => undefined,
    );
  }, [id]);
  const set = (font: Uint8Array | null): void => {
    setFonts(font ? [font] : []);
    saveAttachment(id, ADDED_FONT, font).catch(() => undefined);
  };
  return [fonts, set];
}
