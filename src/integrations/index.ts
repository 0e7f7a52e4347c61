// What other modules need from us. Each file only adds hooks, which do nothing without its module: see docs/modules.md.
import "./babele.ts";
import "./carousel.ts";
import "./dice-so-nice.ts";
import "./discord.ts";
import "./item-piles.ts";
import "./monks-combat-details.ts";
