import { useState } from 'preact/hooks';
import { describeTally, judge, SCENARIOS } from '../../../../shared/rectangles/sandbox/self-test.ts';
import { Dialog } from '../../../kit/dialog.tsx';

export function SelfTestDialog({ onClose }: { onClose(this: void): void }) {
  const [verdicts] = useState(() => SCENARIOS.map(judge));
  return (
    <Dialog title="Self-test" onClose={onClose}>
      <ul class="verdicts">
        {verdicts.map(({ name, ok, fault }) => (
          <li key={name} data-ok={ok}>
            <b class="figures">{ok ? 'PASS' : 'FAIL'}</b> {name} {fault}
          </li>
        ))}
      </ul>
      <p role="status">{describeTally(verdicts)}</p>
    </Dialog>
  );
}
