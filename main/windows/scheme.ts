import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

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

function readBundled(url: string): Response | undefined {
  const { host, pathname } = new URL(url);
  const type = TYPES[extname(pathname)];
  if (`app://${host}` !== ORIGIN || !BUNDLED_PATH.test(pathname) || !type) return undefined;
  try {
    const headers = {
      'content-type': type,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    };
    return new Response(readFileSync(join(BUNDLE, pathname)), { headers });
  } catch {
    return undefined;
  }
}

export function serveBundle(): void {
  protocol.handle('app', ({ url }) => readBundled(url) ?? new Response(null, { status: 404 }));
}
