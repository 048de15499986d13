import type { ComponentType } from 'preact';
import type { GameUi } from '../kit/game-ui.ts';
import type { Palette } from '../kit/theme.ts';

const posters = import.meta.glob<{ default: ComponentType; accent: keyof Palette }>('./*/poster.tsx', {
  eager: true,
});
const uis = import.meta.glob<GameUi>('./*/index.ts', { import: 'default' });

/** A game's still picture, which needs no Pixi. */
export function posterOf(game: string): ComponentType {
  return posters[`./${game}/poster.tsx`]!.default;
}

export function accentOf(game: string): string {
  return `var(--${posters[`./${game}/poster.tsx`]!.accent})`;
}

export function loadGameUi(game: string): Promise<GameUi> {
  return uis[`./${game}/index.ts`]!();
}
