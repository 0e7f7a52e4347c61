import { AdventurerModel } from "./models/adventurer.ts";
import { FoeModel } from "./models/foe.ts";
import { GearModel, OriginModel, PlaceModel, SkillModel, TraitModel } from "./models/items.ts";

export const RANGE_MODELS = {
  Actor: { adventurer: AdventurerModel, foe: FoeModel },
  Item: { skill: SkillModel, gear: GearModel, trait: TraitModel, origin: OriginModel, place: PlaceModel },
};
