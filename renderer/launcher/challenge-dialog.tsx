import { useState } from 'preact/hooks';
import { messageOf } from '../../shared/core/errors.ts';
import { Dialog } from '../kit/dialog.tsx';
import { TextForm } from '../kit/text-form.tsx';

export function ChallengeDialog({
  onCode,
  onClose,
}: {
  onCode(this: void, code: string): void;
  onClose(this: void): void;
}) {
  const [fault, setFault] = useState('');
  function submit(code: string): void {
    try {
      onCode(code);
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  }
  return (
    <Dialog title="Challenge code" class="narrow" onClose={onClose}>
      <p class="muted">
        A code gives you the very game that a friend played. Press C on any score to copy its code.
      </p>
      <TextForm label="Paste a code" fault={fault} onText={submit} />
    </Dialog>
  );
}
