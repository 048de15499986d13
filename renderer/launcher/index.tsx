import { startPage } from '../kit/page.tsx';
import { followAttention } from './attention.ts';
import { Launcher } from './launcher.tsx';
import './launcher.css';
import './dialogs.css';

void startPage(() => <Launcher />).then(({ programme }) => followAttention(programme.kind === 'idle'));
