export default {
  // Knip finds the rest itself: the build's inputs, the tests, workers and whatever import.meta.glob names.
  entry: [
    'main/{index,preload}.ts',
    'renderer/{launcher,cabinet}/index.tsx',
    'scripts/*.{js,ts}',
    'tests/bench/{index,*.bench}.ts',
    'tests/bench/empty-window.cjs',
    'tests/e2e/sound-lab.ts',
    'tests/main/store/saver.ts',
  ],
  project: ['{main,renderer,shared,scripts,tests}/**/*.{ts,tsx,js,cjs,css}'],
  // A style sheet uses the sheets that it imports and the fonts that it names.
  compilers: {
    css: (text) =>
      [...text.matchAll(/(?:@import |url\()['"]([^'"]+)/g)].map(([, path]) => `import '${path}';`).join('\n'),
  },
  ignoreBinaries: ['mount', 'umount', 'openbox', 'setxkbmap', 'xdotool', 'Xvfb'],
  // A file of the build, not of the source.
  ignoreUnresolved: ['./store-worker.cjs'],
};
