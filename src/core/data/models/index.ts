import { AdventurerModel } from "../../../games/range/data/models/adventurer.ts";
import { FoeModel } from "../../../games/range/data/models/foe.ts";
import { WorldlinerModel } from "../../../games/worldlines/data/models/worldliner.ts";
import { EntryMessageModel } from "./entry-message.ts";
import { EquipmentModel, ExpertiseModel, GearModel, OriginModel, SkillModel, TraitModel } from "./items.ts";
import { PartyModel } from "./party.ts";

export const MODELS = {
  Actor: { adventurer: AdventurerModel, foe: FoeModel, worldliner: WorldlinerModel, party: PartyModel },
  Item: {
    skill: SkillModel,
    gear: GearModel,
    trait: TraitModel,
    origin: OriginModel,
    expertise: ExpertiseModel,
    equipment: EquipmentModel,
  },
  ChatMessage: { entry: EntryMessageModel },
};
