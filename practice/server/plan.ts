import { DOCUMENT_TYPES, embeddedField, type DocumentName } from "../common/document-types.ts";
import { isValidId, randomID } from "../common/ids.ts";
import { isPlainObject, recordsIn, type Source } from "../common/objects.ts";
import { assertSpelling, readEdit, reviveOperators } from "../common/operators.ts";
import { pickFields } from "../common/packs.ts";
import { isGM, OWNERSHIP_LEVELS } from "../common/permissions.ts";
import { CORE_VERSIONS, type Operation } from "../common/protocol.ts";
import { authorize, type Context } from "./authorize.ts";
import { sanitizePath } from "./sanitize.ts";
import { insidePack, isPackSetting, packsListedIn, type Place } from "./world.ts";

/** The only `_stats` that a client may supply. */
const PROVENANCE = ["compendiumSource", "duplicateSource", "exportSource"];

function stats({ user, manifest, generation }: Context): Source {
  const versions = { coreVersion: CORE_VERSIONS[generation], systemId: manifest.id, systemVersion: manifest.version };
  return { ...versions, modifiedTime: Date.now(), lastModifiedBy: user._id };
}

/** Checks the subtype and ids of a new document or an update, and sanitises its HTML, down through embedded ones. */
function vet(documentName: DocumentName, data: Source, stored: Source | undefined, context: Context): void {
  const { coreTypes, embedded, htmlFields = [] } = DOCUMENT_TYPES[documentName];
  const subtypes = context.manifest.documentTypes?.[documentName] ?? {};
  const type = String(data.type ?? stored?.type ?? coreTypes?.[0]);
  if (!isValidId(data._id)) throw new Error(`"${String(data._id)}" is not a valid id for a ${documentName}.`);
  if (coreTypes && !coreTypes.includes(type) && !Object.hasOwn(subtypes, type)) {
    throw new Error(`"${type}" is not a valid type for the ${documentName} Document class.`);
  }
  for (const [name, value] of Object.entries(data)) {
    const { kind, key } = readEdit(name, value);
    const isList = Array.isArray(value) && value.every(isPlainObject);
    if (
      Object.hasOwn(embedded, key) ? kind !== "merge" || !isList : kind !== "merge" && ["_id", "type"].includes(key)
    ) {
      throw new Error(`The field "${key}" of a ${documentName} cannot be written that way.`);
    }
  }
  const systemFields = subtypes[type]?.htmlFields?.map((path) => `system.${path}`) ?? [];
  for (const path of [...htmlFields, ...systemFields]) sanitizePath(data, path.split("."));
  for (const [field, name] of Object.entries(embedded)) {
    const children = recordsIn(data[field]);
    for (const child of children) {
      child._id ??= randomID();
      vet(
        name,
        child,
        recordsIn(stored?.[field]).find(({ _id }) => _id === child._id),
        context,
      );
    }
    assertDistinct(name, children);
  }
}

function assertDistinct(documentName: DocumentName, records: Source[]): void {
  if (new Set(records.map(({ _id }) => _id)).size < records.length)
    throw new Error(`Two ${documentName} documents have one _id.`);
}

function assertBelongs({ documentName, action }: Operation, parent: Place | null): void {
  const synthetic = parent?.documentName === "Token" && documentName === "Actor" && action === "update";
  const fits = parent
    ? synthetic || embeddedField(parent.documentName, documentName)
    : DOCUMENT_TYPES[documentName].primary;
  if (!fits)
    throw new Error(`A ${documentName} cannot be stored in ${parent ? `a ${parent.documentName}` : "the world"}.`);
  if (parent?.parent?.parent?.documentName === "Token")
    throw new Error("The practice table has no effects on the items of unlinked tokens.");
}

function planCreation(
  { documentName, options }: Operation,
  data: Source,
  parent: Place | null,
  context: Context,
): Source {
  const _id = (options.keepId ? data._id : null) ?? randomID();
  const provenance = isPlainObject(data._stats) ? pickFields(data._stats, PROVENANCE) : {};
  const record: Source = { ...data, _id, _stats: { ...provenance, ...stats(context), createdTime: Date.now() } };
  authorize("create", { documentName, record, parent }, {}, true, context);
  // Foundry's issues 10472 and 14156 report that a compendium's document is silently replaced.
  if (context.world.find(parent, documentName, _id) && (parent || !context.inPack))
    throw new Error(`The _id [${String(_id)}] already exists in the ${documentName} collection.`);
  vet(documentName, record, undefined, context);
  if (!parent && isPlainObject(record.ownership)) record.ownership[String(context.user._id)] = OWNERSHIP_LEVELS.OWNER;
  return record;
}

function planChange(
  { action, documentName, options }: Operation,
  data: Source,
  parent: Place | null,
  context: Context,
): Source {
  const place = context.world.find(parent, documentName, data._id);
  if (!place) throw new Error(`${documentName} "${String(data._id)}" does not exist!`);
  const changes = action === "update" ? reviveOperators(data) : {};
  const recursive = options.recursive !== false;
  assertSpelling(changes, context.generation);
  authorize(action, place, changes, recursive, context);
  if (action === "delete") return { _id: data._id };
  vet(documentName, changes, place.record, context);
  return { ...changes, _stats: { ...(recursive ? {} : (place.record._stats as Source)), ...stats(context) } };
}

/** Deleting a token, or its scene, deletes its combatants. */
function consequences(
  { action, documentName, records }: Operation,
  parent: Place | null,
  { world }: Context,
): Operation[] {
  if (action !== "delete" || (documentName !== "Token" && documentName !== "Scene")) return [];
  const ids = new Set(records.map(({ _id }) => _id));
  return world.all("Combat").flatMap((combat): Operation[] => {
    const gone = recordsIn(combat.combatants).filter(({ sceneId, tokenId }) => {
      const scene = sceneId ?? combat.scene;
      return tokenId && (parent ? scene === parent.record._id && ids.has(tokenId) : ids.has(scene));
    });
    const deletion = {
      action,
      parentUuid: `Combat.${String(combat._id)}`,
      records: gone.map(({ _id }) => ({ _id })),
      options: {},
    };
    return gone.length ? [{ ...deletion, documentName: "Combatant" }] : [];
  });
}

function planPackWrite(pack: string, request: Operation, context: Context): Operation[] {
  const { world, user } = context;
  const { documentName, parentUuid } = request;
  const definition = world.packDefinition(pack);
  if (!definition) throw new Error(`The compendium ${pack} is locked, or does not exist.`);
  if (!isGM(user)) throw new Error(`User ${String(user.name)} lacks permission to change the compendium ${pack}.`);
  if (!parentUuid && documentName !== definition.type) throw new Error(`${pack} cannot hold a ${documentName}.`);
  const planned = planWrite(insidePack(request), { ...context, world: world.pack(pack), inPack: true });
  return planned.map((operation) => ({ ...operation, parentUuid, pack }));
}

/** The server extends the list, so that two GMs who create compendia at once do not overwrite each other. */
function addingPacks(request: Operation, { world }: Context): Operation {
  const [stored, added] = [world.packSetting, request.records.find(isPackSetting)];
  if (!stored || !added) return request;
  const taken = packsListedIn(added).find(({ name }) => world.packDefinition(`world.${name}`));
  if (taken) throw new Error(`The compendium "${taken.name}" already exists in this world.`);
  const value = JSON.stringify([stored, added].flatMap(packsListedIn));
  return { ...request, action: "update", records: [{ _id: stored._id, value }] };
}

/** Turns a request into the operations to store, or throws. It changes nothing, so a refusal is all or nothing. */
export function planWrite(given: Operation, context: Context): Operation[] {
  if (given.pack) return planPackWrite(given.pack, given, context);
  const request = given.documentName === "Setting" && given.action === "create" ? addingPacks(given, context) : given;
  const parent = context.world.locate(request.parentUuid);
  assertBelongs(request, parent);
  const plan = request.action === "create" ? planCreation : planChange;
  const operation = { ...request, records: request.records.map((data) => plan(request, data, parent, context)) };
  if (request.action === "create") assertDistinct(request.documentName, operation.records);
  return [operation, ...consequences(operation, parent, context)];
}
