import { EXAMPLES } from '../../../../shared/maze/examples.ts';
import { FORMATS, type Format } from '../../../../shared/maze/text/read.ts';
import { formatsFor } from '../../../../shared/maze/text/write.ts';
import { Dialog, Menu } from '../../../kit/dialog.tsx';
import type { Bench } from './bench.ts';
import { exampleSource } from './source.ts';

export const FORMAT_NAMES: Record<Format, string> = {
  posts: 'Posts and dashes',
  box: 'Box drawing',
  underscore: 'Underscores',
  blocks: 'Blocks',
  movingai: 'MovingAI map',
};

export interface DialogProps {
  bench: Bench;
  onClose(this: void): void;
}

type Choice = [label: string, choose: () => unknown];

function Choices({
  title,
  choices,
  onClose,
}: {
  title: string;
  choices: Choice[];
  onClose(this: void): void;
}) {
  const items = choices.map(([label, choose], index) => ({
    keys: [String(index + 1)],
    label,
    run() {
      onClose();
      choose();
    },
  }));
  return (
    <Dialog title={title} class="narrow" commands={items} onClose={onClose}>
      <Menu items={items} />
    </Dialog>
  );
}

export function ExamplesDialog({ bench, onClose }: DialogProps) {
  const choices = EXAMPLES.map((each): Choice => [
    `${each.name} · ${each.note}`,
    () => bench.load(exampleSource(each)),
  ]);
  return <Choices title="Examples" choices={choices} onClose={onClose} />;
}

export function FormatDialog({ bench, onClose }: DialogProps) {
  const choices = [undefined, ...FORMATS].map((format): Choice => [
    format ? FORMAT_NAMES[format] : 'Detect the format',
    () => bench.readAs(format),
  ]);
  return <Choices title="Read as" choices={choices} onClose={onClose} />;
}

export function ExportDialog({ bench, onClose }: DialogProps) {
  const choices: Choice[] = [
    ...formatsFor(bench.open.value!.study.maze).map((format): Choice => [
      `Text · ${FORMAT_NAMES[format]}`,
      () => bench.export(format),
    ]),
    ['Picture · SVG', () => bench.export('svg')],
    ['Picture · PNG', () => bench.export('png')],
  ];
  return <Choices title="Export" choices={choices} onClose={onClose} />;
}
