import { InputError, messageOf } from '../shared/core/errors.ts';
import { MAX_FILE_BYTES, type TextFile } from '../shared/protocol.ts';

const TIMEOUT_MS = 30_000;

const NETWORK_FAULTS: Record<string, string> = {
  ECONNREFUSED: 'nothing answers at that address',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'the host could not be looked up; check the connection',
  UND_ERR_SOCKET: 'the connection broke off',
};

function webAddress(url: string): URL {
  const address = URL.parse(url.trim());
  if (address?.protocol === 'http:' || address?.protocol === 'https:') return address;
  throw new InputError('Expected an address that starts with http:// or https://.');
}

async function readBody({ ok, status, statusText, headers, body }: Response): Promise<string> {
  if (!ok) throw new Error(`the server answered ${status} ${statusText}`.trim());
  const tooLarge = new Error(`it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  if (Number(headers.get('content-length')) > MAX_FILE_BYTES) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    length += chunk.length;
    if (length > MAX_FILE_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function faultOf(error: unknown): string {
  // `fetch` says only "fetch failed", and keeps the reason as the cause.
  const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return NETWORK_FAULTS[cause.code ?? ''] ?? messageOf(cause);
}

/** Downloads the text at an address that the player typed. */
export async function fetchText(url: string, signal: AbortSignal, timeoutMs = TIMEOUT_MS): Promise<TextFile> {
  const address = webAddress(url);
  const connection = new AbortController();
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(address, { signal: AbortSignal.any([signal, timeout, connection.signal]) });
    const name = address.pathname.split('/').findLast(Boolean) ?? address.host;
    return { name: name.slice(0, 255), text: await readBody(response) };
  } catch (error) {
    if (signal.aborted) throw new InputError('The download was cancelled.');
    const fault = timeout.aborted ? `it took longer than ${timeoutMs / 1000} s` : faultOf(error);
    throw new InputError(`Cannot fetch from ${address.host}: ${fault}.`);
  } finally {
    connection.abort();
  }
}
