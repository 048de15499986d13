import { signal } from '@preact/signals';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TextFile } from '../../../../shared/protocol.ts';
import { drawPicture } from '../../../../shared/rectangles/sandbox/picture.ts';
import { writeScript } from '../../../../shared/rectangles/sandbox/script.ts';
import { contactIds, WORLD } from '../../../../shared/rectangles/sandbox/world.ts';
import { actionOf, capsOf, keysOf } from '../../../kit/bindings.ts';
import { Board } from '../../../kit/board.tsx';
import { useDrop } from '../../../kit/drop.ts';
import type { ToolProps } from '../../../kit/game-ui.ts';
import { call } from '../../../kit/ipc.ts';
import { HintButton, Hints, runCommand, type Hint } from '../../../kit/key-hints.tsx';
import { useKeys } from '../../../kit/keyboard.ts';
import { muteHint } from '../../../kit/mute.ts';
import type { Surface } from '../../../kit/scene.ts';
import { Console } from './console.tsx';
import { Desk } from './desk.ts';
import { SelfTestDialog } from './self-test-dialog.tsx';
import { WorldScene, type Panel } from './world-scene.ts';
import './sandbox.css';

async function saveScript(desk: Desk): Promise<void> {
  const content = new TextEncoder().encode(writeScript(desk.world));
  const name = await call('saveFile', { name: 'rectangles', extension: 'txt', content });
  if (name) desk.note({ ok: true, message: `Saved ${name}.` });
}

function Figures({ desk, panel }: { desk: Desk; panel: Panel }) {
  const blocks = desk.blocks.value;
  const figures = {
    Rectangles: `${blocks.length}/10`,
    Contacts: contactIds(blocks).length,
    Mouse: panel.pointed,
  };
  return (
    <dl class="readouts">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="figures">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export default function Sandbox(props: ToolProps) {
  const [desk] = useState(() => new Desk(props));
  const [panel] = useState<Panel>(() => ({
    typing: signal(true),
    pending: signal(''),
    pointed: signal('–'),
  }));
  const [ascii, setAscii] = useState(false);
  const [testing, setTesting] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const scene = useRef<WorldScene>(undefined);
  const build = useCallback((surface: Surface) => (scene.current = new WorldScene(surface, desk, panel)), []);
  const open = useCallback((file?: TextFile) => file && desk.runFile(file, { clear: true }), []);
  const narration = desk.narration.value;
  const typing = panel.typing.value;

  function toConsole(): void {
    desk.stopDemo();
    field.current?.focus();
  }
  function toWorld(): void {
    world.current?.focus();
  }
  function startDemo(): void {
    toWorld();
    desk.startDemo();
  }

  useDrop(open);
  useLayoutEffect(() => {
    toConsole();
    return desk.stopDemo;
  }, []);

  const ways: Hint[] = [
    { keys: ['1'], label: 'Demo', run: startDemo },
    { keys: ['2'], label: 'Interactive', run: toConsole },
    { keys: ['3'], label: 'Self-test', run: () => setTesting(true) },
  ];
  const menu: Hint[] = [
    { keys: ['T'], label: ascii ? 'Graphics' : 'ASCII', run: () => setAscii((shown) => !shown) },
    { keys: ['O'], label: 'Open', run: () => call('pickText', { title: 'Open a script' }).then(open) },
    { keys: ['V'], label: 'Save', run: () => saveScript(desk) },
    muteHint(),
    { keys: ['?'], label: 'Help', run: props.showHelp },
    // Esc stops a demo first.
    { keys: [narration ? 'Q' : 'Escape'], also: ['Q', 'Escape'], label: 'Leave', run: props.leave },
  ];
  const inConsole: Hint[] = [
    { keys: ['Enter'], label: 'Run' },
    { keys: ['Tab'], label: 'Complete' },
    { keys: ['ArrowUp', 'ArrowDown'], label: 'History' },
    { keys: ['Escape'], label: 'World and shortcuts', run: toWorld },
  ];
  const inDemo: Hint[] = [
    { keys: ['Space'], also: ['Enter'], label: 'Next', run: desk.nextBeat },
    { keys: ['Escape'], label: 'Stop', run: desk.stopDemo },
  ];
  const direct: Hint[] = [
    { keys: ['C'], label: 'Create', run: () => scene.current?.startDraft() },
    { keys: capsOf({ action: 'move' }), label: 'Select, move' },
    { keys: ['Shift'], label: 'Resize' },
    { keys: capsOf({ action: 'grab' }), label: 'Grab, drop' },
    { keys: capsOf({ action: 'remove' }), label: 'Delete' },
  ];
  const inWorld: Hint[] = [
    ...(ascii ? [] : direct),
    { keys: capsOf({ action: 'undo' }), also: keysOf('undo'), label: 'Undo', run: () => desk.run('undo') },
    { keys: ['Enter'], label: 'Console', run: toConsole },
  ];
  const zoneHints = (isTyping: boolean) => (isTyping ? inConsole : desk.narration.peek() ? inDemo : inWorld);
  /** Letters are text while the console has the focus, so their keys are not shown then. */
  const capped = (hint: Hint) => (typing ? { ...hint, keys: [] } : hint);

  useKeys((key) => {
    const bound = actionOf(key);
    const steers = bound && document.activeElement === world.current && !ascii && !desk.narration.peek();
    if (steers && scene.current?.press({ ...bound, shift: key.shift, repeat: key.repeat })) return true;
    return runCommand([...zoneHints(key.typing), ...ways, ...menu], key);
  });

  return (
    <div class="cabinet sandbox">
      <header class="hud">
        <div>
          <h1>Rectangles</h1>
          <p class="muted">Sandbox</p>
        </div>
        <div class="hints">
          {ways.map((way) => (
            <HintButton key={way.label} class="chip" {...capped(way)} />
          ))}
        </div>
        <Figures desk={desk} panel={panel} />
      </header>
      <main>
        <div ref={world} class="world" role="group" aria-label="The world" tabIndex={0}>
          {ascii ? (
            <pre class="figures">{drawPicture(desk.blocks.value, WORLD.height)}</pre>
          ) : (
            <Board scene={build} label="The rectangles. The console reports every change." />
          )}
        </div>
        <p class="caption" aria-live="polite">
          {narration ?? <span class="figures">{panel.pending}</span>}
        </p>
        <Console desk={desk} field={field} onTyping={(now) => (panel.typing.value = now)} />
      </main>
      <footer class="keys">
        <Hints hints={zoneHints(typing)} />
        <Hints hints={menu.map(capped)} />
      </footer>
      {testing && <SelfTestDialog onClose={() => setTesting(false)} />}
    </div>
  );
}
