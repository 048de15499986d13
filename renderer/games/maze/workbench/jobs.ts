import { signal } from '@preact/signals';
import { messageOf } from '../../../../shared/core/errors.ts';
import type { TextFile } from '../../../../shared/protocol.ts';
import { call } from '../../../kit/ipc.ts';
import type { Fault, Progress, Report, Tasks } from './worker.ts';

/** `undefined` if the job was cancelled. */
type Ending<Result> = { result: Result } | { fault: Fault } | undefined;

/** Runs slow work away from the window, one job at a time: a new job cancels the one before. */
export class Jobs {
  readonly progress = signal<Progress | undefined>(undefined);
  private worker: Worker | undefined;
  private abort: (() => void) | undefined;

  run<Task extends keyof Tasks>(task: Task, argument: Parameters<Tasks[Task]>[0]) {
    return this.begin<Awaited<ReturnType<Tasks[Task]>>>('Starting', (end) => {
      const worker = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
        type: 'module',
      }));
      const stop = () => {
        worker.terminate();
        this.worker = undefined;
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ('progress' in data) this.progress.value = data.progress;
        else end(data as Ending<never>);
      };
      worker.onerror = () => {
        stop();
        end({ fault: { message: 'The work stopped unexpectedly.' } });
      };
      worker.postMessage({ task, argument });
      return stop;
    });
  }

  fetch(url: string) {
    return this.begin<TextFile>('Downloading', (end) => {
      call('fetchText', { url }).then(
        (result) => end({ result }),
        (error: unknown) => end({ fault: { message: messageOf(error) } }),
      );
      return () => void call('cancelFetch');
    });
  }

  cancel(): void {
    this.abort?.();
  }

  destroy(): void {
    this.cancel();
    this.worker?.terminate();
  }

  /** `start` returns what stops its work. */
  private begin<Result>(stage: string, start: (end: (ending: Ending<Result>) => void) => () => void) {
    this.cancel();
    const { promise, resolve } = Promise.withResolvers<Ending<Result>>();
    const end = (ending: Ending<Result>) => {
      if (this.abort !== abort) return;
      this.abort = this.progress.value = undefined;
      resolve(ending);
    };
    const abort = () => {
      stop();
      end(undefined);
    };
    this.abort = abort;
    this.progress.value = { stage, share: 0.05 };
    const stop = start(end);
    return promise;
  }
}
