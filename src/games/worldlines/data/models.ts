import { EquipmentModel, ExpertiseModel } from "./models/items.ts";
import { WorldlinerModel } from "./models/worldliner.ts";

export const WORLDLINES_MODELS = {
  Actor: { worldliner: WorldlinerModel },
  Item: { expertise: ExpertiseModel, equipment: EquipmentModel },
};
