import { DOCUMENT_TYPES } from "../common/document-types.ts";
import { recordsIn, type Source } from "../common/objects.ts";
import { declaredLevel, isAllowed, OWNERSHIP_LEVELS } from "../common/permissions.ts";
import type { Action, Generation, Manifest } from "../common/protocol.ts";
import type { Place, World } from "./world.ts";

export interface Context {
  world: World;
  user: Source;
  manifest: Manifest;
  generation: Generation;
  /** Whether `world` is the inside of a compendium. */
  inPack?: boolean;
}

/** The record whose `ownership` field governs a document. */
function governing({ documentName, record, parent }: Place, world: World): Source | undefined {
  if (documentName === "Token") return world.actorOf(record);
  if (documentName === "Combatant") {
    const tokens = recordsIn(world.get("Scene", record.sceneId ?? parent?.record.scene)?.tokens);
    const token = tokens.find(({ _id }) => _id === record.tokenId);
    return token ? world.actorOf(token) : world.get("Actor", record.actorId);
  }
  return parent && documentName !== "Actor" ? governing(parent, world) : record;
}

/** Throws unless the user may do this, to the document and to any embedded ones that the update reaches. */
export function authorize(action: Action, place: Place, changes: Source, recursive: boolean, context: Context): void {
  const { world, user, manifest } = context;
  const { documentName, record } = place;
  const owner = declaredLevel(governing(place, world) ?? {}, user._id) >= OWNERSHIP_LEVELS.OWNER;
  const attempt = { action, documentName, user, record, changes, owner, embedded: place.parent !== null };
  if (!isAllowed(attempt, manifest, recursive)) {
    throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${String(record._id)}].`);
  }

  for (const [field, name] of Object.entries(DOCUMENT_TYPES[documentName].embedded)) {
    if (!(field in changes)) continue;
    const child = (data: Source): Place => ({ documentName: name, record: data, parent: place });
    if (!recursive) for (const old of recordsIn(record[field])) authorize("delete", child(old), {}, true, context);
    for (const change of recordsIn(changes[field])) {
      const existing = recursive ? world.find(place, name, change._id) : undefined;
      if (existing) authorize("update", existing, change, true, context);
      else authorize("create", child(change), {}, true, context);
    }
  }
}
