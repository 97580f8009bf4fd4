/** A card's question to the GM about those who are bleeding, burning or corroding. A later one about them replaces it. */
export interface Vigil {
  /** A fight is over, something else has moved the clock, or a player wants to sleep. */
  asks: "round" | "owed" | "sleep";
  /** Each one's UUID, and the world time since which nothing has been dealt to it. */
  waiting: { actor: string; since: number }[];
  night?: { hours: number; bed: boolean };
}

/** What the card that ends a fight keeps of it, since the combat is gone and its tokens may follow. */
export interface FightEnding {
  /** The UUIDs of the characters who fought. */
  party: string[];
  /** Their foes who were down at the end. */
  defeated: { uuid: string; name: string; level: number }[];
}
