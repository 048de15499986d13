import { join } from 'node:path';

const MAX_LOG_BYTES = 2 ** 20;

/** The error log. At its size limit it becomes `gridcade.old.log` and a new one starts. */
export class Log {
  readonly path: string;

  constructor(dataDir: string) {
    this.path = join(dataDir, 'logs', 'gridcade.log');
  }

  async write(level: 'error' | 'info', detail: unknown): Promise<void> {
    // Loaded at the first error, not at every start.
    const { default: log } = await import('electron-log/node.js');
    log.transports.file.resolvePathFn = () => this.path;
    log.transports.file.maxSize = MAX_LOG_BYTES;
    log[level](detail);
  }

  readonly error = (detail: unknown): void => void this.write('error', detail);
}
