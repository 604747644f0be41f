import { Copy, Share2 } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from './Button';
import { notify } from './notices';

/** Shows a link, with the ways to pass it on. */
export function LinkBox({ link }: { link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // Plain HTTP, as on a home network, has only the old way to the clipboard.
    const isCopied = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand('copy'));
    notify(isCopied ? 'The link is copied.' : 'The link is selected. Copy it from the menu, or with Ctrl+C.');
  };
  return (
    <div className="row">
      <input ref={field} readOnly aria-label="Link" value={link} onFocus={({ target }) => target.select()} />
      <Button look="primary" icon={Copy} onClick={copy}>
        Copy
      </Button>
      {'share' in navigator && (
        <Button icon={Share2} label="Send" onClick={() => navigator.share({ url: link }).catch(() => undefined)} />
      )}
    </div>
  );
}
