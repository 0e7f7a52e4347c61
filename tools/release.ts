import type { Manifest } from "./manifest.ts";

export interface Release {
  /** The address of a GitHub repository's page. */
  repository?: string;
  tag?: string;
}

/** The manifest as it is shipped. Foundry looks for updates at `manifest`, so that address names no version. */
export function releaseManifest(source: Manifest, { repository, tag }: Release): Manifest {
  const manifest = { ...source, flags: { ...source.flags, hotReload: false } };
  if (repository === undefined && tag === undefined) return manifest;
  if (!repository || !tag) throw new Error("Give both --repository and --tag, or neither.");
  const url = repository.replace(/(\.git)?\/?$/, "");
  if (!/^https:\/\/[\w.:-]+(\/[\w.-]+){2}$/.test(url))
    throw new Error(`--repository must have the form https://HOST/OWNER/NAME, not "${repository}".`);
  if (tag.replace(/^v/, "") !== source.version)
    throw new Error(`The tag is "${tag}", but system.json has the version ${source.version}.`);
  return {
    ...manifest,
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${source.id}.zip`,
  };
}
