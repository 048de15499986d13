import type { ComponentType } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { capsOf } from '../../../kit/bindings.ts';
import { Board } from '../../../kit/board.tsx';
import { useDrop } from '../../../kit/drop.ts';
import type { ToolProps } from '../../../kit/game-ui.ts';
import { HintButton, Hints, useCommands, type Hint } from '../../../kit/key-hints.tsx';
import { muteHint } from '../../../kit/mute.ts';
import type { Surface } from '../../../kit/scene.ts';
import { Bench } from './bench.ts';
import { changeSpeed, dropEnd, useHeldKeys, usePaste } from './controls.ts';
import { AddressDialog, GenerateDialog } from './forms.tsx';
import { ExamplesDialog, ExportDialog, FormatDialog, type DialogProps } from './menus.tsx';
import { Facts, FaultCard, Status } from './panel.tsx';
import { BenchScene } from './scene.ts';
import { readSnapshot } from './source.ts';
import './workbench.css';

const PASTE_KEYS = [navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl', 'V'];

type Open = NonNullable<Bench['open']['value']>;

function MazeBoard({ bench, open: { study, show } }: { bench: Bench; open: Open }) {
  const scene = useCallback(
    (surface: Surface) => new BenchScene(surface, study, show, bench.camera, () => dropEnd(bench)),
    [show],
  );
  const { width, height, kind } = study.maze;
  return <Board scene={scene} label={`A maze of ${width} by ${height} ${kind}`} />;
}

/** What Enter does now, if anything. */
function mainCommand(bench: Bench, { study, show }: Open): Hint | undefined {
  if (show.carrying)
    return { keys: ['Enter'], also: ['Space'], label: 'Put it here', run: () => dropEnd(bench) };
  if (!study.solution.path || (show.playing && show.activity.value === 'solution')) return undefined;
  return { keys: ['Enter'], label: 'Show Solution', run: () => show.reset('solution') };
}

function showCommands(bench: Bench, { show }: Open): Hint[] {
  const carry = (end: 'start' | 'finish') => () =>
    show.activity.value === end ? dropEnd(bench) : show.reset(end);
  return [
    show.playing
      ? {
          keys: ['Space'],
          also: ['P'],
          label: show.paused.value ? 'Go on' : 'Pause',
          run: () => show.togglePause(),
        }
      : { keys: ['F'], label: 'Watch A*', run: () => show.reset('search') },
    { keys: ['.'], label: 'Step', run: () => show.stepOnce() },
    { keys: ['['], label: 'Slower', run: () => changeSpeed(bench, 1 / 2) },
    { keys: [']'], label: 'Faster', run: () => changeSpeed(bench, 2) },
    { keys: ['1'], label: 'Move start', run: carry('start') },
    { keys: ['2'], label: 'Move finish', run: carry('finish') },
  ];
}

function Chips({ label, hints }: { label: string; hints: Hint[] }) {
  return (
    <div class="chips" role="group" aria-label={label}>
      {hints.map((hint) => (
        <HintButton key={hint.label} class="chip" {...hint} />
      ))}
    </div>
  );
}

export default function Workbench({ snapshot, file, save, leave, showHelp }: ToolProps) {
  const bench = useMemo(() => new Bench(save), []);
  const [dialog, setDialog] = useState<{ View: ComponentType<DialogProps> }>();
  const [open, fault, progress] = [bench.open.value, bench.fault.value, bench.jobs.progress.value];
  const usable = fault ? undefined : open;

  useLayoutEffect(() => {
    if (file) bench.loadFile(file);
    else if (!open) void bench.load(readSnapshot(snapshot));
  }, [file]);
  useLayoutEffect(() => () => bench.jobs.destroy(), []);
  useDrop(bench.loadFile);
  usePaste(bench);

  const opens = (View: ComponentType<DialogProps>) => () => setDialog({ View });
  const sources: Hint[] = [
    { keys: ['E'], label: 'Examples', run: opens(ExamplesDialog) },
    { keys: ['G'], label: 'Generate', run: opens(GenerateDialog) },
    { keys: ['O'], label: 'Open', run: () => bench.pickFile() },
    { keys: ['U'], label: 'URL', run: opens(AddressDialog) },
    ...(bench.lastText ? [{ keys: ['T'], label: 'Read as', run: opens(FormatDialog) }] : []),
    ...(usable ? [{ keys: ['X'], label: 'Export', run: opens(ExportDialog) }] : []),
  ];
  const escape = (label: string, run: () => void): Hint => ({ keys: ['Escape'], label, run });
  const back =
    (progress && escape('Cancel', () => bench.jobs.cancel())) ??
    (fault && open && escape('Back to the maze', () => (bench.fault.value = undefined))) ??
    (usable && (usable.show.playing || usable.show.carrying)
      ? escape('Stop', () => usable.show.reset())
      : escape('Leave', leave));
  const footer: Hint[] = [
    { keys: capsOf({ action: 'move' }), label: 'Walk' },
    { keys: ['Shift'], label: 'Pan' },
    { keys: ['+', '-'], label: 'Zoom' },
    { keys: ['0'], label: 'Fit', run: () => bench.camera.fit() },
    { keys: ['R'], label: 'Reset', run: () => usable?.show.reset() },
  ];
  const general: Hint[] = [muteHint(), { keys: ['?'], label: 'Help', run: showHelp }, back];
  const quit = { keys: ['Q'], label: 'Leave', run: leave };
  const main = usable && mainCommand(bench, usable);
  const playback = usable ? showCommands(bench, usable) : [];
  const search = { keys: ['F'], label: 'Watch A*', run: () => usable?.show.reset('search') };
  useCommands([...(main ? [main] : []), ...playback, search, ...sources, ...footer, ...general, quit]);
  useHeldKeys(bench);

  return (
    <div class="cabinet workbench">
      <header class="hud">
        <div>
          <h1>Maze</h1>
          <p class="muted">Workbench{usable && ` · ${usable.source.name}`}</p>
        </div>
        <HintButton keys={PASTE_KEYS} label="Paste a maze, or drop a file" />
      </header>
      <main>
        <div class="stage">
          {open && <MazeBoard bench={bench} open={open} />}
          {fault && (
            <div class="fault panel">
              <FaultCard fault={fault} />
            </div>
          )}
          {progress && (
            <div class="progress panel">
              <label>
                {progress.stage}… <progress value={progress.share} />
              </label>
              <HintButton {...back} />
            </div>
          )}
        </div>
        <section class="side panel" aria-label="This maze">
          {usable && (
            <>
              <Facts study={usable.study} />
              {usable.study.warnings[0] && <p class="warning">Note: {usable.study.warnings[0]}.</p>}
              <Status study={usable.study} show={usable.show} />
              <div class="main-command">{main && <HintButton class="primary" {...main} />}</div>
              <Chips label="Solving" hints={playback} />
              <p class="muted speed">
                Speed {bench.speed.value < 1 ? `1/${1 / bench.speed.value}` : `×${bench.speed.value}`}
              </p>
            </>
          )}
          {fault && <p class="muted">Try again, or choose another maze.</p>}
          <Chips label="Mazes" hints={sources} />
        </section>
      </main>
      <footer class="keys">
        <Hints hints={footer} />
        <Hints hints={general} />
      </footer>
      {dialog && <dialog.View bench={bench} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
