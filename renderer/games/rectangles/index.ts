import { stack } from '../../../shared/rectangles/stack/mode.ts';
import type { GameUi } from '../../kit/game-ui.ts';
import { PairsView } from './pairs-view.ts';
import { StackView } from './stack-view.ts';

export default {
  createView: (mode, context) => (mode === stack.id ? new StackView(context) : new PairsView(context)),
  tools: { 'rectangles/sandbox': async () => (await import('./sandbox/index.tsx')).default },
} satisfies GameUi;
