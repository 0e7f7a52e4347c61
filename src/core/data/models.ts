import { EntryMessageModel } from "./models/entry-message.ts";
import { PartyModel } from "./models/party.ts";
import { PersonModel } from "./models/person.ts";

export const CORE_MODELS = {
  Actor: { party: PartyModel, person: PersonModel },
  ChatMessage: { entry: EntryMessageModel },
};
