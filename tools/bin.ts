#!/usr/bin/env node
import { USAGE } from "../practice/server/options.ts";

const HELP = `Usage: fail-forward play [options]

Starts the practice table, where you can play in a browser without Foundry.

${USAGE}`;

// What is left is what `npm start` would have been given.
const [command] = process.argv.splice(2, 1);
if (command === "play") await import("../practice/server/cli.ts");
else if (command === "--help" || command === "-h" || command === "help") console.log(HELP);
else {
  console.error(command === undefined ? HELP : `There is no command "${command}".\n\n${HELP}`);
  process.exitCode = 1;
}
