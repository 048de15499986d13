import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';

export const ORIGIN = 'app://gridcade';

const BUNDLE = join(__dirname, '../renderer');
/** Plain names only, so no path can climb out of the bundle. */
const BUNDLED_PATH = /^\/(launcher|cabinet|assets)\/\w[\w.-]*$/;
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function answer(url: string): ProtocolResponse {
  const { host, pathname } = new URL(url);
  const mimeType = TYPES[extname(pathname)];
  const path = join(BUNDLE, pathname);
  if (`app://${host}` !== ORIGIN || !BUNDLED_PATH.test(pathname) || !mimeType || !existsSync(path)) {
    return { statusCode: 404, data: Buffer.alloc(0) };
  }
  const headers = { 'content-security-policy': POLICY, 'x-content-type-options': 'nosniff' };
  return { mimeType, headers, data: readFileSync(path) };
}

export function serveBundle(): void {
  // Its successor, `protocol.handle`, first loads Node's whole fetch library: a tenth of the start-up time.
  protocol.registerBufferProtocol('app', ({ url }, respond) => respond(answer(url)));
}
