/** A ready-made choice, and the ids of the items that it gave. */
interface Choice {
  key: string;
  items: string[];
}

export interface BuilderFlags {
  /** The users for whom the builder has opened by itself. Only a character made by hand has the list. */
  offered?: string[];
  concept?: Choice;
  kit?: Choice;
}
