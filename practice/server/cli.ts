import { parseOptions, USAGE } from "./options.ts";
import { startTable } from "./table.ts";

function fail(error: unknown, hint = ""): never {
  console.error(`${error instanceof Error ? error.message : String(error)}${hint}`);
  process.exit(1);
}

function readOptions(): ReturnType<typeof parseOptions> {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    return fail(error, `\n\n${USAGE}`);
  }
}

const options = readOptions();
if (options.help) console.log(USAGE);
else {
  const table = await startTable(options).catch(fail);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close().catch(fail));
  console.log(`The practice table (Foundry v${options.generation} mode) is at ${table.url}`);
  console.log(`The world is saved in ${options.world}. Press Ctrl+C to stop.`);
}
