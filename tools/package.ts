import { zipSync } from "fflate";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { filesIn } from "./files.ts";
import { readManifest } from "./manifest.ts";

await import("./build.ts");

const manifest = readManifest();
const named = [...manifest.languages, ...(manifest.packs ?? [])].map(({ path }) => path);
const paths = ["dist", "templates", manifest.license, manifest.readme, ...named]
  .flatMap(filesIn)
  // Source maps are most of the build's size. A pack's lock and log belong to whoever last opened it.
  .filter((path) => !/\.map$|\/(LOCK|LOG(\.old)?)$/.test(path));

function contents(path: string): Uint8Array {
  const bytes = readFileSync(path);
  return path.endsWith(".js") ? Buffer.from(String(bytes).replace(/^\/\/# sourceMappingURL=.*$/m, "")) : bytes;
}

const released = { ...manifest, flags: { ...manifest.flags, hotReload: false } };
const zip = zipSync(
  {
    "system.json": Buffer.from(`${JSON.stringify(released, null, 2)}\n`),
    ...Object.fromEntries(paths.map((path) => [path, contents(path)])),
  },
  { level: 9 },
);

const target = `release/${manifest.id}.zip`;
mkdirSync("release", { recursive: true });
writeFileSync(target, zip);
console.log(
  `Wrote ${target}: version ${manifest.version}, ${paths.length + 1} files, ${Math.ceil(zip.length / 1024)} KiB.`,
);
