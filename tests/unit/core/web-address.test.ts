import { expect, test } from 'vitest';
import { isOwnComputer, parseAddress } from '../../../lib/core/web-address';

test.each([
  ['golf.example.org', 'https://golf.example.org'],
  [' Golf.Example.org/hexlinks/ ', 'https://Golf.Example.org/hexlinks/'],
  ['golf.example.org:8443', 'https://golf.example.org:8443'],
  ['gölf.example', 'https://gölf.example'],
  ['http://golf', 'http://golf'],
  ['192.168.1.20:3000', 'http://192.168.1.20:3000'],
  ['kitchen:3000', 'http://kitchen:3000'],
  ['kitchen.local', 'http://kitchen.local'],
  ['https://golf.example.org/print?id=bundled-heron-marsh', 'https://golf.example.org'],
  ['https://club.example/golf/edit/?id=k3x9', 'https://club.example/golf'],
  ['https://club.example/golf/open/#2.4.abcd', 'https://club.example/golf'],
  ['  ', ''],
])('%j is the address %j', (typed, address) => {
  expect(parseAddress(typed).value).toBe(address);
});

test.each([
  ['golf example.org', 'no spaces'],
  ['me@example.org', 'email address'],
  ['example.org/?a=1', 'Leave out the ?'],
  ['ftp://example.org', 'starts with https://'],
  ['https:/example.org', 'starts with https://'],
  ['https//example.org', 'starts with https://'],
  ['javascript:alert(1)', 'starts with https://'],
  ['https://', 'no web address'],
  ['golf,example.org', 'no web address'],
  ['golf..org', 'no web address'],
  ['example.org:99999', 'no web address'],
  ['golf', 'needs its ending'],
  ['golf.', 'needs its ending'],
  [`${'a'.repeat(300)}.org`, 'longer than'],
])('%j is refused: %s', (typed, cause) => {
  expect(parseAddress(typed).problems[0].message).toContain(cause);
});

test('an address may be of no use to others', () => {
  const addresses = [
    'http://localhost:3000',
    'http://127.0.0.1',
    'http://[::1]:80',
    'http://localhost.example.org',
    'http://10.0.0.2',
  ];
  expect(addresses.map(isOwnComputer)).toEqual([true, true, true, false, false]);
});
