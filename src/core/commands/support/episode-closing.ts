import { closedTitles, episodeId } from "../../../rules/episodes/episodes.ts";
import type { Manifest } from "../../../rules/episodes/parts.ts";
import { FORMAT } from "../../../rules/ledger/entry.ts";
import type { Episode } from "../../../rules/ledger/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import { actorAt, ledgerAt, partyLedger } from "../../data/actors.ts";
import {
  archivedIds,
  deleteArchived,
  firstManifest,
  readArchived,
  readPart,
  writeArchived,
} from "../../data/archive-pack.ts";
import { deletions } from "../../platform/generation.ts";
import { draftManifest } from "./episode-manifest.ts";

// Finishes a close that has begun. Every step can be repeated, by any GM.

/** Longer than a tick of the server's clock. */
const TIE_MS = 5;

function partName(number: number): string {
  return `${episodeId(number)}-part`;
}

/** Writes an episode's parts and then, once they have been read back, its manifest. It resolves to their ids. */
async function writeEpisode(close: Episode): Promise<string[]> {
  const { manifest, parts } = draftManifest(close);
  for (const [id, part] of parts) {
    const json = JSON.stringify(part);
    await writeArchived(partName(close.number), id, json);
    const [saved] = await readArchived({ _id__in: [id] });
    // Another GM has finished, and cleared this away.
    if (saved?.json !== json) return manifest.parts;
  }
  const id = foundry.utils.randomID();
  await writeArchived(episodeId(close.number), id, JSON.stringify(manifest));
  // Any manifest that could tie with this one is saved by then.
  await new Promise((resolve) => setTimeout(resolve, TIE_MS));
  return [id, ...manifest.parts];
}

/** By each actor's UUID, the keys that the archive is seen to hold. Only these are deleted. */
async function archivedKeys({ parts }: Manifest): Promise<Map<string, string[]>> {
  const keys = new Map<string, string[]>();
  for (const id of parts) {
    const part = (await readPart(id)) ?? refuse("archiveDamaged");
    for (const [uuid, { entries, spent }] of Object.entries(part.actors))
      keys.set(uuid, [...(keys.get(uuid) ?? []), ...Object.keys(entries), ...Object.keys(spent)]);
  }
  return keys;
}

/** Archives an episode, then gives each actor its checkpoint in the update that removes its archived keys. */
export async function finishClose(close: Episode): Promise<void> {
  const { number } = close;
  const isFinished = (): boolean => closedTitles(partyLedger()).length >= number;
  const begun = await firstManifest(number);
  const leftOver = archivedIds(partName(number));
  const written = begun || isFinished() ? [] : await writeEpisode(close);
  const manifest = begun ?? (await firstManifest(number)) ?? refuse("archiveDamaged");
  const keys = await archivedKeys(manifest);
  for (const { uuid, number: turn, key, json } of manifest.checkpoints) {
    const actor = actorAt(uuid);
    const isDone = (): boolean => {
      const { checkpoint } = ledgerAt(uuid) ?? {};
      return checkpoint?.on === uuid && checkpoint.number >= turn;
    };
    if (!actor || isDone()) continue;
    await actor.update({ system: { format: FORMAT, ledger: { ...deletions(keys.get(uuid) ?? []), [key]: json } } });
    if (!isDone()) refuse("notSaved", { name: actor.name });
  }
  // The winner clears away what a cut-off try left, and a loser its own documents. Failing to wastes only space.
  await deleteArchived(written.includes(manifest.id) ? leftOver : written).catch(() => undefined);
}
