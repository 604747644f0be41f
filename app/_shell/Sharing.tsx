import type { ReactNode } from 'react';
import { AddressField } from '@/app/_ui/AddressField';
import { ownAddress } from '@/app/_ui/deployment';
import { MaybeStale } from '@/app/_ui/figures';
import { LinkBox } from '@/app/_ui/LinkBox';
import { publicOrigin, useAddress } from '@/app/_ui/printer-settings';
import { modulesOnScreen, QrCodes, RoomForCode } from '@/app/_ui/QrCodes';
import { Alert, Working } from '@/app/_ui/status';
import { useSettled } from '@/app/_ui/use-settled';
import type { Result } from '@/lib/core/file/problem';
import { formatNumber } from '@/lib/core/words';
import type { Design } from '@/lib/work/sports';
import { useLinks } from './links-worker';

/** Discord takes no longer message, and Telegram none of much more than twice that. */
const LONGEST_CHAT_MESSAGE = 2000;

interface CodeProps {
  /** This is the design in the link, if it holds one. */
  design?: Design;
  /** This tells the user what to do if there are several codes. */
  ifSeveral: string;
}

function Codes({ address, path, design, ifSeveral }: CodeProps & { address: string; path: string }): ReactNode {
  const { result: codes, isStale } = useLinks([address, path], (api) =>
    api.drawCodes(address, path, modulesOnScreen(), design),
  );
  if (!codes) return <RoomForCode />;
  if (!codes.ok) return <p className="muted">There is no QR code, as {codes.problems[0].message}.</p>;
  return (
    <MaybeStale isStale={isStale}>
      <QrCodes codes={codes.value} />
      {codes.value.length > 1 && <p className="muted">{ifSeveral}</p>}
    </MaybeStale>
  );
}

function LinkAndCodes({ path, ...forCodes }: CodeProps & { path: string }): ReactNode {
  const [typed, setAddress] = useAddress();
  const addressOf = (text: string): string => publicOrigin() ?? (text.replace(/\/+$/, '') || ownAddress());
  const address = addressOf(useSettled(typed));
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
      <Codes address={address} path={path} {...forCodes} />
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

interface SharingProps extends CodeProps {
  /** This is the link without the app's address. It is undefined while it is being made. */
  link: Result<string> | undefined;
}

/** Shows a link and its QR code. On the computer that runs Hexlinks, it asks for the address that others can reach. */
export function Sharing({ link, ...forCodes }: SharingProps): ReactNode {
  if (!link) return <Working text="Making the link…" />;
  return link.ok ? <LinkAndCodes path={link.value} {...forCodes} /> : <Alert>{link.problems[0].message}</Alert>;
}
