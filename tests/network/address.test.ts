import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../shared/network/address';
import { DEFAULT_PORT } from '../../shared/network/transport';

test.each<[string, string, number?]>([
  ['192.168.1.20', '192.168.1.20'],
  [' 192.168. 1.20 : 5000\n', '192.168.1.20', 5000],
  ['192.168.001.020', '192.168.1.20'],
  ['Den-PC.local:65535', 'den-pc.local', 65535],
  ['localhost', 'localhost'],
  ['[::1]', '::1'],
  ['[FD00::a:1]:1', 'fd00::a:1', 1],
  ['1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7:8'],
])('%j is read, and can be written back', (text, host, port = DEFAULT_PORT) => {
  expect(parseAddress(text)).toEqual({ host, port });
  expect(parseAddress(formatAddress({ host, port }))).toEqual({ host, port });
});

test.each([
  ...['', ' ', ':5000', 'den:', 'den:0', 'den:65536', 'den:1e3', 'den:1:2', 'my den', '-den', 'a..b'],
  ...['1.2.3', '1.2.3.256', '1.2.3.4.5', '1234', '0x7f', 'ws://den', 'den/room', 'ana@den'],
  ...['[den]', '[::1', '[1::2::3]', '[1:2:3]', '[::1]5000', 'a'.repeat(64), 'a.'.repeat(200)],
])('%j is no address', (text) => {
  expect(parseAddress(text)).toBeNull();
});
