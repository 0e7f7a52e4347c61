import { LIMITS } from "../../../rules/input.ts";
import { formatField, htmlField, type HtmlField, type IntegerField } from "./fields.ts";

export const MAX_QUANTITY = LIMITS.quantity;

export type ItemSchema = { format: IntegerField; description: HtmlField };

/** The fields that every item has. */
export function itemSchema(): ItemSchema {
  return { format: formatField(), description: htmlField() };
}
