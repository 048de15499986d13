import { signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { findEntry, findMode, gameOf, games } from '../../shared/catalog.ts';
import type { Programme } from '../../shared/protocol.ts';
import { accentOf, loadGameUi } from '../games/registry.ts';
import { openStage } from '../kit/board.tsx';
import { call, on } from '../kit/ipc.ts';
import { startPage } from '../kit/page.tsx';
import { PlayScreen } from './play-screen.tsx';
import { ReplayScreen } from './replay-screen.tsx';
import { ToolScreen } from './tool-screen.tsx';
import './cabinet.css';

const screen = signal<ComponentChild>(null);
const stageOpened = openStage(['webgl', 'canvas']);
let latest: Programme | undefined;
let shownCount = 0;

async function screenFor(programme: Programme): Promise<ComponentChild> {
  if (programme.kind === 'idle') return null;
  const entry = findEntry(programme.kind === 'tool' ? programme.tool : programme.run.mode);
  const game = gameOf(entry).id;
  const [ui] = await Promise.all([loadGameUi(game), stageOpened]);
  document.body.style.setProperty('--accent', accentOf(game));
  const key = shownCount++;
  if (programme.kind === 'tool') {
    return <ToolScreen key={key} {...programme} entry={entry} Tool={await ui.tools![entry.id]!()} />;
  }
  const mode = findMode(entry.id);
  if (programme.kind === 'play') return <PlayScreen key={key} programme={programme} mode={mode} ui={ui} />;
  return <ReplayScreen key={key} {...programme} mode={mode} ui={ui} onLeave={() => void call('leave')} />;
}

async function show(programme: Programme): Promise<void> {
  latest = programme;
  const next = await screenFor(programme);
  if (latest === programme) screen.value = next;
}

on('programme', (programme) => void show(programme));
// After every other listener, so that the screen has sent what it wants kept.
on('settle', () => queueMicrotask(() => void call('settled')));

function Cabinet() {
  return screen.value;
}

void startPage(({ programme }) => {
  void show(latest ?? programme);
  return <Cabinet />;
}).then(() => Promise.all(games.map(({ id }) => loadGameUi(id))));
