import { type ReactNode, useMemo } from 'react';
import { AddressField } from '@/app/_ui/AddressField';
import { ownAddress } from '@/app/_ui/deployment';
import { LinkBox } from '@/app/_ui/LinkBox';
import { publicOrigin, useAddress } from '@/app/_ui/printer-settings';
import { modulesOnScreen, QrCodes } from '@/app/_ui/QrCodes';
import { useSettled } from '@/app/_ui/use-settled';
import type { Code } from '@/lib/core/drawing/qr-code';
import type { Result } from '@/lib/core/file/problem';
import { inEnglish } from '@/lib/core/language/catalog';
import { type CodeOptions, codesOfLink } from '@/lib/core/links/codes';
import { formatNumber } from '@/lib/core/words';

/** Discord takes no longer message, and Telegram none of much more than twice that. */
const LONGEST_CHAT_MESSAGE = 2000;

interface SharingProps {
  /** This is the link without the app's address. */
  path: string;
  /** Gives the codes, if they are not just those of the link. It has to be stable between renders. */
  codesFor?: (options: CodeOptions) => Result<Code[]>;
  /** This tells the user what to do if there are several codes. */
  ifSeveral: string;
}

/** Shows a link and its QR code. On the computer that runs Hexlinks, it asks for the address that others can reach. */
export function Sharing({ path, codesFor, ifSeveral }: SharingProps): ReactNode {
  const [typed, setAddress] = useAddress();
  const addressOf = (text: string): string => publicOrigin() ?? (text.replace(/\/+$/, '') || ownAddress());
  const address = addressOf(useSettled(typed));
  const codes = useMemo(() => {
    const options = { address, modules: modulesOnScreen(), say: inEnglish };
    return codesFor?.(options) ?? codesOfLink(address + path, options);
  }, [address, path, codesFor]);
  const link = addressOf(typed) + path;
  return (
    <>
      <LinkBox link={link} />
      {link.length > LONGEST_CHAT_MESSAGE && (
        <p className="warning">
          This link has {formatNumber(link.length)} characters, which is too long for a message in many chat apps. Send
          it by email instead.
        </p>
      )}
      {codes.ok ? (
        <QrCodes codes={codes.value} />
      ) : (
        <p className="muted">There is no QR code, as {codes.problems[0].message}.</p>
      )}
      {codes.ok && codes.value.length > 1 && <p className="muted">{ifSeveral}</p>}
      {!publicOrigin() && (
        <>
          <AddressField value={typed} onChange={setAddress} />
          {typed === '' && (
            <p className="muted">
              Without one, the link works only on this computer, or pasted into another Hexlinks. For phones on your own
              network, start with <code>hexlinks serve --host 0.0.0.0</code>, and type this computer’s address, such as
              192.168.1.20:3000.
            </p>
          )}
        </>
      )}
    </>
  );
}
