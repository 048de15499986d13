import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { fetchText } from '../../main/fetch-text.ts';
import { InputError } from '../../shared/core/errors.ts';
import { MAX_FILE_BYTES } from '../../shared/protocol.ts';

const never = new AbortController().signal;

async function serve(answer: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('follows a redirect and names the file after the address', async () => {
  const origin = await serve((request, response) => {
    if (request.url === '/new') response.end('\uFEFF┌─┐');
    else response.writeHead(302, { location: '/new' }).end();
  });
  expect(await fetchText(` ${origin}/mazes/box.txt?raw `, never)).toEqual({ name: 'box.txt', text: '┌─┐' });
});

test.each(['data:text/plain,maze', 'maze.txt', ''])('refuses the address "%s"', async (url) => {
  await expect(fetchText(url, never)).rejects.toThrow(/starts with http/);
});

test.each<[string, RequestListener]>([
  ['404 Not Found', (_, response) => response.writeHead(404).end()],
  ['broke off', (request) => request.socket.end()],
  ['larger than 64 MiB', (_, response) => response.writeHead(200, { 'content-length': 2e8 }).write('+')],
  ['larger than 64 MiB', (_, response) => response.write(Buffer.alloc(MAX_FILE_BYTES + 1))],
])('explains a failure: %s', async (words, answer) => {
  const fetched = fetchText(await serve(answer), never);
  await expect(fetched).rejects.toThrow(InputError);
  await expect(fetched).rejects.toThrow(words);
});

test('gives up on a server that stalls', async () => {
  const origin = await serve((_, response) => response.write('+--+'));
  await expect(fetchText(origin, never, 50)).rejects.toThrow('longer than 0.05 s');
});

test('can be cancelled', async () => {
  const cancel = new AbortController();
  await expect(fetchText(await serve(() => cancel.abort()), cancel.signal)).rejects.toThrow('cancelled');
});
