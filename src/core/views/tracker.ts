import type { Button, Chip, Optional, Row } from "./widgets.ts";

/** What the combat tracker draws for one encounter. */
export interface TrackerView {
  title: string;
  progress?: Optional<string>;
  sections: TrackerSection[];
  /** The buttons in the footer. */
  controls: Button[];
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
  down?: boolean;
  dead?: boolean;
  chips?: Chip[];
  threats?: Row[];
  lines?: string[];
  buttons?: Button[];
  tools?: Button[];
}
