import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { readManifest } from "../../tools/manifest.ts";
import { releaseManifest } from "../../tools/release.ts";

const source = { ...readManifest(), version: "1.2.3" };
const repository = "https://example.com/owner/name";

test("with no repository, the manifest has no addresses", () => {
  const manifest = releaseManifest(source, {});
  expect(manifest.flags?.hotReload).toBe(false);
  expect(["url", "manifest", "download"].filter((key) => key in manifest)).toEqual([]);
});

test.each([
  [repository, "v1.2.3"],
  [`${repository}/`, "1.2.3"],
  [`${repository}.git`, "v1.2.3"],
])("%s at %s downloads from that tag, and updates from the latest", (given, tag) => {
  expect(releaseManifest(source, { repository: given, tag })).toMatchObject({
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/fail-forward.zip`,
  });
});

test.each([
  [{ repository, tag: "v1.2.30" }, 'The tag is "v1.2.30", but system.json has the version 1.2.3.'],
  [{ repository }, "Give both"],
  [{ tag: "v1.2.3" }, "Give both"],
  [{ repository: "", tag: "" }, "Give both"],
  [{ repository: "owner/name", tag: "v1.2.3" }, "https://HOST/OWNER/NAME"],
])("%o is refused", (release, reason) => {
  expect(() => releaseManifest(source, release)).toThrow(reason);
});

test("a wrong tag fails the command", () => {
  const args = ["--import", "tsx", "tools/package.ts", "--repository", repository, "--tag", "nightly"];
  const run = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(run.status).toBe(1);
  expect(run.stderr).toContain('The tag is "nightly"');
});
