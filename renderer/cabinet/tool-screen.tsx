import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { Mode, Tool as ToolListing } from '../../shared/core/mode.ts';
import type { TextFile } from '../../shared/protocol.ts';
import type { ToolProps } from '../kit/game-ui.ts';
import { Help } from '../kit/help.tsx';
import { call } from '../kit/ipc.ts';
import { useCommands } from '../kit/key-hints.tsx';
import { muteHint } from '../kit/mute.ts';

interface ToolScreenProps {
  entry: Mode | ToolListing;
  Tool: ComponentType<ToolProps>;
  snapshot?: string;
  file?: TextFile;
}

export function ToolScreen({ entry, Tool, snapshot, file }: ToolScreenProps) {
  const [helping, setHelping] = useState(false);
  const [actions] = useState(() => ({
    save: (saved: string) => void call('saveSnapshot', { tool: entry.id, snapshot: saved }),
    leave: () => void call('leave'),
    showHelp: () => setHelping(true),
  }));
  useCommands([muteHint()]);
  return (
    <>
      <Tool snapshot={snapshot} file={file} {...actions} />
      {helping && <Help entry={entry} onClose={() => setHelping(false)} />}
    </>
  );
}
