import type { DocumentName } from "../../../common/document-types.ts";
import type { Source } from "../../../common/objects.ts";
import { CONFIG } from "../../globals.ts";
import { DataModel } from "../data-model.ts";
import type { TypeDataModel } from "../type-data-model.ts";
import type { FieldContext } from "./data-field.ts";
import { ObjectField, toPlain } from "./objects.ts";

/** A document's `system`: the model registered for its subtype, or a plain object if there is none. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  getModelForType(type: unknown): typeof TypeDataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(type)];
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    const model = this.getModelForType(context.type);
    return model ? model.cleanData(model.migrateData(toPlain(value)), context) : toPlain(value);
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    super._validateType(value, context);
    this.getModelForType(context.type)?.assertValid(value as Source, context);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(value as Source, { parent, shareSource: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }
}
