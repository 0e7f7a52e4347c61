import { babele } from "./babele.ts";
import { carousel } from "./carousel.ts";
import { diceSoNice } from "./dice-so-nice.ts";
import { discord } from "./discord.ts";
import { itemPiles } from "./item-piles.ts";
import { monksCombatDetails } from "./monks-combat-details.ts";

/** Registers what other modules need from us. Each does nothing without its module: see docs/modules.md. */
export function registerIntegrations(): void {
  babele();
  carousel();
  diceSoNice();
  discord();
  itemPiles();
  monksCombatDetails();
}
