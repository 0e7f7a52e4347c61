import type { DocumentName } from "./document-types.ts";
import { isPlainObject, type Source } from "./objects.ts";
import { readEdit } from "./operators.ts";
import type { Action, Manifest } from "./protocol.ts";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export interface Attempt {
  action: Action;
  documentName: DocumentName;
  user: Source;
  /** The stored document, or the new one. */
  record: Source;
  changes: Source;
  owner: boolean;
  embedded: boolean;
}

type Rule = (attempt: Attempt) => boolean;

function changedKeys({ changes }: Attempt): string[] {
  const keys = Object.entries(changes).map(([key, value]) => readEdit(key, value).key);
  return keys.filter((key) => key !== "_id" && key !== "_stats");
}

const nobody: Rule = () => false;
const owner: Rule = (attempt) => attempt.owner;
const parentOwner: Rule = (attempt) => attempt.embedded && attempt.owner;
const named =
  (field: string): Rule =>
  (attempt) =>
    attempt.record[field] === attempt.user._id;
const only =
  (...keys: string[]): Rule =>
  (attempt) =>
    changedKeys(attempt).every((key) => keys.includes(key));
const except =
  (...keys: string[]): Rule =>
  (attempt) =>
    !changedKeys(attempt).some((key) => keys.includes(key));
const both =
  (a: Rule, b: Rule): Rule =>
  (attempt) =>
    a(attempt) && b(attempt);

/** What a user who is not a GM may do. Anything not listed takes an Assistant or the GM. */
const PLAYER_RULES: Partial<Record<DocumentName, Partial<Record<Action, Rule>>>> = {
  Actor: { update: both(owner, except("ownership")) },
  Item: { create: parentOwner, update: both(owner, except("ownership")), delete: parentOwner },
  ActiveEffect: { create: owner, update: owner, delete: owner },
  ChatMessage: { create: named("author"), update: both(named("author"), except("author")), delete: named("author") },
  Combat: { update: only("round", "turn", "combatants") },
  Combatant: { create: owner, update: both(owner, only("initiative", "flags")), delete: owner },
  JournalEntry: { update: both(owner, except("ownership")) },
  JournalEntryPage: { create: owner, update: both(owner, except("ownership")), delete: owner },
  RollTable: { update: both(owner, except("ownership")) },
  TableResult: { create: owner, update: owner, delete: owner },
  Macro: { create: named("author"), update: both(owner, except("author", "ownership")), delete: owner },
  Setting: { create: named("user"), update: both(named("user"), only("value")), delete: named("user") },
  Token: { update: both(owner, except("actorId", "actorLink", "delta")) },
  User: { update: both(named("_id"), except("name", "role", "permissions")) },
};

export function isGM(user: Source): boolean {
  return Number(user.role) >= USER_ROLES.ASSISTANT;
}

/** The level that a document's own `ownership` field gives a user. */
export function declaredLevel(record: Source, userId: unknown): number {
  const ownership = isPlainObject(record.ownership) ? record.ownership : {};
  const level = Number(ownership[String(userId)] ?? OWNERSHIP_LEVELS.INHERIT);
  return level === OWNERSHIP_LEVELS.INHERIT ? Number(ownership.default ?? OWNERSHIP_LEVELS.NONE) : level;
}

/** Whether an update reaches a path, by naming it or by replacing something above it. `*` is a wildcard. */
function touches(changes: Source, [head, ...rest]: string[], recursive = true): boolean {
  return Object.entries(changes).some(([name, raw]) => {
    const { kind, key, value } = readEdit(name, raw);
    if (head !== "*" && head !== key) return false;
    return !rest.length || !recursive || kind !== "merge" || !isPlainObject(value) || touches(value, rest);
  });
}

export function isAllowed(attempt: Attempt, manifest: Pick<Manifest, "documentTypes">, recursive = true): boolean {
  const { action, documentName, user, record, changes } = attempt;
  if (isGM(user)) {
    // An Assistant may not raise anyone, themselves included, above their own role.
    return documentName !== "User" || Math.max(Number(record.role), Number(changes.role ?? 0)) <= Number(user.role);
  }
  const gmOnly = manifest.documentTypes?.[documentName]?.[String(record.type)]?.gmOnlyFields ?? [];
  if (action === "update" && gmOnly.some((path) => touches(changes, ["system", ...path.split(".")], recursive))) {
    return false;
  }
  return (PLAYER_RULES[documentName]?.[action] ?? nobody)(attempt);
}
