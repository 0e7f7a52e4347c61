import { zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { filesIn } from "./files.ts";
import { readManifest, type Manifest } from "./manifest.ts";
import { releaseManifest } from "./release.ts";

function readRelease(): Manifest {
  try {
    const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
    return releaseManifest(readManifest(), values);
  } catch (error) {
    console.error(`${(error as Error).message}\n\nUsage: npm run package [-- --repository URL --tag TAG]`);
    return process.exit(1);
  }
}

const manifest = readRelease();
await import("./build.ts");

const named = [...manifest.languages, ...(manifest.packs ?? [])].map(({ path }) => path);
const paths = ["assets", "dist", "templates", "tours", manifest.license, manifest.readme, ...named]
  .flatMap(filesIn)
  // Source maps are most of the build's size. A pack's lock and log belong to whoever last opened it.
  .filter((path) => !/\.map$|\/(LOCK|LOG(\.old)?)$/.test(path));

function contents(path: string): Uint8Array {
  const bytes = readFileSync(path);
  return path.endsWith(".js") ? Buffer.from(String(bytes).replace(/^\/\/# sourceMappingURL=.*$/m, "")) : bytes;
}

const json = `${JSON.stringify(manifest, null, 2)}\n`;
const zip = zipSync(
  {
    "system.json": Buffer.from(json),
    ...Object.fromEntries(paths.map((path) => [path, contents(path)])),
  },
  { level: 9 },
);

const target = `release/${manifest.id}.zip`;
mkdirSync("release", { recursive: true });
writeFileSync(target, zip);
writeFileSync("release/system.json", json);
console.log(
  `Wrote ${target}: version ${manifest.version}, ${paths.length + 1} files, ${Math.ceil(zip.length / 1024)} KiB.`,
);
