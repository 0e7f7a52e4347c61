import * as v from "valibot";
import { DOCUMENT_NAMES } from "../common/document-types.ts";
import { isPlainObject, type Source } from "../common/objects.ts";
import type { ClientMessage } from "../common/protocol.ts";

export const SourceSchema = v.custom<Source>(isPlainObject);

export const OperationSchema = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.picklist(DOCUMENT_NAMES),
  parentUuid: v.nullable(v.string()),
  pack: v.optional(v.string()),
  records: v.array(SourceSchema),
  options: SourceSchema,
});

const MessageSchema = v.variant("type", [
  v.object({ type: v.literal("write"), id: v.number(), operation: OperationSchema }),
  v.object({
    type: v.literal("read"),
    id: v.number(),
    pack: v.optional(v.string()),
    documentName: v.optional(v.picklist(DOCUMENT_NAMES)),
    query: SourceSchema,
    fields: v.optional(v.array(v.string())),
  }),
  v.object({ type: v.literal("seeded"), id: v.number() }),
]);

export function readMessage(text: string): ClientMessage | undefined {
  try {
    return v.parse(MessageSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
