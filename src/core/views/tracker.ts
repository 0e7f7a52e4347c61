import type { Bar, Button, Chip, Optional } from "./widgets.ts";

/** What the combat tracker draws for one encounter. */
export interface TrackerView {
  title: string;
  progress?: Optional<string>;
  /** The phases of a round, in order. */
  rail?: { label: string; current: boolean }[];
  sections: TrackerSection[];
  /** Draws what follows the sections, from whatever else the view holds. */
  partial?: string;
  /** The buttons in the footer. */
  controls: Button[];
  /** Draws more buttons before those. */
  controlsPartial?: Optional<string>;
}

export interface TrackerSection {
  heading: string;
  /** It is this side's turn. */
  acting?: boolean;
  rows: TrackerRow[];
  /** Shown when there are no rows. */
  empty: string;
  buttons: Button[];
}

export interface TrackerRow {
  /** The combatant's id, if the row is one. */
  id?: string | null;
  name?: string | null;
  /** The UUID of the actor whose sheet a click on the name opens. */
  opens?: Optional<string>;
  img?: string | null;
  meters?: Bar[];
  down?: boolean;
  dead?: boolean;
  chips?: Chip[];

  lines?: string[];
  /** What its user is likely to do next. */
  buttons?: Button[];
  /** The rare controls, listed in words behind a "…". */
  menu?: Button[];
}
