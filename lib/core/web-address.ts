/** Where others reach Hexlinks, as people type or paste it. */
import { accept, type Result, refuse } from './file/problem';

const LONGEST = 208;

/** These have no certificate, as a rule. */
const ON_OWN_NETWORK = /^(localhost|\d+(\.\d+){3}|\[.*\]|[^./]+:\d+|[^/]+\.(local|lan|home|internal))(:\d+)?(\/|$)/i;

/** The address bar has this after the app's own address. */
const SCREEN = /\/(open\/?#|(edit|play|play\/round|print|pack|event|tour)\/?\?id=).*$/;

function faultIn(address: string): string | null {
  if (/\s/.test(address)) return 'A web address has no spaces.';
  if (/^[^/]*@/.test(address)) return 'This looks like an email address, not a web address.';
  if (/[?#]/.test(address)) return 'Leave out the ? or #, and all that follows it.';
  if (address.length > LONGEST) return `The address is longer than the limit of ${LONGEST} characters.`;
  const isOtherScheme = /^([a-z]+:(?!\d)|https?\/)/i.test(address) && !/^https?:\/\//i.test(address);
  return isOtherScheme ? 'A web address starts with https:// or http://, or with just its name.' : null;
}

function hostOf(address: string): string {
  try {
    return new URL(address).hostname;
  } catch {
    return '';
  }
}

/** Returns the address with `https://` or `http://` in front, or nothing if nothing is given. */
export function parseAddress(typed: string): Result<string> {
  const address = typed.trim().replace(SCREEN, '');
  if (address === '') return accept('');
  const fault = faultIn(address);
  if (fault) return refuse(fault);
  const hasScheme = /^https?:\/\//i.test(address);
  const isNearby = ON_OWN_NETWORK.test(address);
  const whole = hasScheme ? address : `${isNearby ? 'http' : 'https'}://${address}`;
  const host = hostOf(whole);
  if (!/^[\w-][\w.-]*$|^\[/.test(host) || host.includes('..'))
    return refuse(
      'This is no web address. Its name is letters, digits and hyphens with dots between, as in golf.example.org.',
    );
  return hasScheme || isNearby || /\.\w/.test(host)
    ? accept(whole)
    : refuse('The name needs its ending, as in golf.example.org.');
}

/** Tells whether it leads to the computer on which it is opened, and so is no use to anyone else. */
export const isOwnComputer = (address: string): boolean =>
  /^(localhost$|127\.|0\.0\.0\.0|\[::1\])/.test(hostOf(address));
