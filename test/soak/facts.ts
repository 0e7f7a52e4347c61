// The soak's model shares no code with the system. It is told each entry's key and time, and works out the rest.

export type Change =
  | { stat: string; to: number }
  /** `face` is that of the double that raises a level. */
  | { stat: string; by: number; face?: number }
  | { wound: string }
  | { heal: string }
  | { scar: string }
  | { note: true }
  | { spend: string };

export interface Throw {
  skill: string;
  dice: number[];
  modifier: number;
}

export interface Helper {
  fact: Fact;
  part: "bonus" | "saved" | "failed" | "owes";
  /** The keys of the help and of the roll that it owed. */
  keys: string[];
}

/** What one actor's release does. */
export interface Landing {
  names: string[];
  drops: string[];
  closes: Record<string, Helper[]>;
}

export interface Intent {
  actor: string;
  kind: "roll" | "help" | "owedRoll" | "choice" | "seal" | "rest" | "edit" | "scar" | "undo" | "plan" | "release";
  /** Left out for a click that is about nothing earlier. */
  slot?: string;
  of?: string;
  about?: string;
  round?: number;
  needs?: string[];
  changes?: Change[];
  throw?: Throw;
  option?: string;
  helpers?: Helper[];
  /** The slots that an undo kills. */
  kills?: string[];
  landing?: Landing;
  plan?: Record<string, Landing>;
}

export interface Fact extends Intent {
  key: string;
  at: number;
  slot: string;
}

export const PARTY = "party";

const byOrder = (a: Fact, b: Fact) => a.at - b.at || (a.key < b.key ? -1 : 1);

/** The facts that one client holds, and which of them count. */
export class View {
  readonly all: Fact[];
  readonly live: Fact[] = [];
  readonly rivals = new Set<Fact>();
  readonly #dead: Set<string>;
  readonly #releases = new Map<string, Fact>();

  constructor(facts: Fact[]) {
    this.all = facts.toSorted(byOrder);
    for (const fact of this.all) {
      for (const key of fact.landing ? [...fact.landing.names, ...fact.landing.drops] : [])
        this.#releases.set(key, fact);
    }
    const pinned = new Map(this.all.filter((fact) => this.isNamed(fact)).map((fact) => [fact.slot, fact]));
    const tombstones = this.all.flatMap(({ kills }) => (kills?.some((slot) => pinned.has(slot)) ? [] : (kills ?? [])));
    this.#dead = new Set(tombstones);

    const taken = new Set(pinned.keys());
    const standing = new Map<string, "live" | "undone">();
    for (const fact of this.all) {
      const parent = fact.of ? standing.get(fact.of) : "live";
      if (pinned.get(fact.slot) === fact) standing.set(fact.key, "live");
      else if (!parent || taken.has(fact.slot)) this.rivals.add(fact);
      else {
        standing.set(fact.key, this.#dead.has(fact.slot) ? "undone" : parent);
        if (parent === "live" || this.#dead.has(fact.slot)) taken.add(fact.slot);
      }
      if (standing.get(fact.key) === "live") this.live.push(fact);
    }
  }

  get(key: string) {
    return this.all.find((fact) => fact.key === key);
  }

  /** The first slot of a subject that no undo has killed. */
  slot(subject: string) {
    let turn = 0;
    while (this.#dead.has(`${subject} ${turn}`)) turn++;
    return `${subject} ${turn}`;
  }

  inSlot(slot: string) {
    return this.live.find((fact) => fact.slot === slot);
  }

  followUps({ key }: Fact) {
    return this.live.filter(({ of }) => of === key);
  }

  releaseOf({ key }: Fact) {
    return this.#releases.get(key);
  }

  isNamed(fact: Fact) {
    return !!this.releaseOf(fact)?.landing!.names.includes(fact.key);
  }

  isHeld(fact: Fact) {
    return !!fact.round && !this.releaseOf(fact);
  }

  /** An actor's facts in the order that their changes land. */
  landed(actor: string) {
    const own = this.live.filter((fact) => fact.actor === actor);
    return own.flatMap((fact) => {
      if (fact.landing) return own.filter(({ key }) => fact.landing!.names.includes(key));
      return fact.round ? [] : [fact];
    });
  }

  /** What History lists: neither tombstones nor bookkeeping. */
  history(actor: string) {
    return this.live.filter(
      (fact) => fact.actor === actor && !["undo", "seal"].includes(fact.kind) && fact.landing?.names.length !== 0,
    );
  }
}
