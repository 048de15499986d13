import { findHint } from '../../../shared/rectangles/pairs/solver.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof findHint>>) => self.postMessage(findHint(...data));
