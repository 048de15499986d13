import { Dialog, Menu } from '../kit/dialog.tsx';
import { call } from '../kit/ipc.ts';
import { NameForm } from '../kit/name-form.tsx';
import { changeSettings, settings } from '../kit/settings.ts';
import { useScores } from '../kit/use-scores.ts';

export function PlayersDialog({ onClose }: { onClose(this: void): void }) {
  const others =
    useScores('players', () => call('players'))?.filter((name) => name !== settings.value.player) ?? [];
  function become(player: string): void {
    changeSettings({ player, named: true });
    onClose();
  }
  return (
    <Dialog title="Who is playing?" class="narrow players" onClose={onClose}>
      <NameForm
        label={others.length > 0 ? 'Type a name, or choose one below' : 'Type a name'}
        onName={become}
      />
      {others.length > 0 && (
        <Menu items={others.map((name) => ({ keys: [], label: name, run: () => become(name) }))} />
      )}
    </Dialog>
  );
}
