import { EntryMessageModel } from "./models/entry-message.ts";
import { PartyModel } from "./models/party.ts";

export const CORE_MODELS = { Actor: { party: PartyModel }, ChatMessage: { entry: EntryMessageModel } };
