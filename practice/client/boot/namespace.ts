import { deepEqual } from "../../common/objects.ts";
import { ForcedDeletion, ForcedReplacement } from "../../common/operators.ts";
import { DataModel } from "../data/data-model.ts";
import { ValidationError } from "../data/fields/data-field.ts";
import * as fields from "../data/fields/index.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "../dice/terms.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { Document } from "../documents/document.ts";
import * as documents from "../documents/index.ts";
import { PrototypeToken } from "../documents/prototype-token.ts";
import { generation } from "../generation.ts";
import { CONFIG, CONST, foundry, fromUuid, fromUuidSync, game, getDocumentClass, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { saveDataToFile } from "../ui/files.ts";
import * as utils from "../utils/index.ts";

const V13 = { utils: { objectsEqual: deepEqual }, data: {}, globals: {} };
const V14 = {
  utils: { equals: deepEqual },
  data: { operators: { ForcedDeletion, ForcedReplacement } },
  globals: {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: (key: string, data?: Record<string, unknown>) =>
      data ? game.i18n.format(key, data) : game.i18n.localize(key),
  },
};

/** Publishes the names that this generation has, and none that it has deprecated. */
export function installNamespace(): void {
  const own = generation === 13 ? V13 : V14;
  Object.assign(foundry, {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    data: { fields, PrototypeToken, validation: { DataModelValidationError: ValidationError }, ...own.data },
    dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
    documents: { ...documents, collections: { CompendiumCollection } },
    helpers: { Hooks },
    utils: { ...utils, fromUuid, fromUuidSync, getDocumentClass, saveDataToFile, ...own.utils },
  });
  const canvas = { ready: false, initialized: false, scene: null };
  const globals = { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, globals, documents, own.globals);
}
