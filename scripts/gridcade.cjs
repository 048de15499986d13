#!/usr/bin/env node
const args = process.argv.slice(2);
process.exitCode = require('../out/main/cli.cjs').runCommandLine(args);
