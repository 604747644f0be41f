import { useState } from 'react';
import { isOwnComputer } from '@/lib/core/web-address';
import { ownAddress } from './deployment';
import { printerSettings, rememberPrinter } from './use-paper';

/** The app's address, unless it only works on this computer. */
export const publicOrigin = (): string | null => (isOwnComputer(location.origin) ? null : ownAddress());

/** Where others reach the app: as it was last typed anywhere, or else as it was opened. Empty if that is not known. */
export function useAddress(): [string, (address: string) => void] {
  const [address, setAddress] = useState(() => printerSettings().get('address') || (publicOrigin() ?? ''));
  const choose = (chosen: string): void => {
    setAddress(chosen);
    rememberPrinter('address', chosen);
  };
  return [address, choose];
}
