import { app, session } from 'electron';

/** For copying a challenge code. */
const ONLY_PERMISSION = 'clipboard-sanitized-write';

export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === ONLY_PERMISSION);
  defaultSession.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === ONLY_PERMISSION),
  );
  defaultSession.on('will-download', (event) => event.preventDefault());
  // With any language listed, Chromium downloads its dictionary.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
