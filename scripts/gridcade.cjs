#!/usr/bin/env node
const args = process.argv.slice(2);
const exitCode = require('../out/main/cli.cjs').runCommandLine(args);
if (exitCode === undefined) void import('./open-arcade.js').then(({ openArcade }) => openArcade(args));
else process.exitCode = exitCode;
