/** The parts of a report that only the cards about time have, as one file to load. */
export { endingView, takeReward } from "./fight-end.ts";
export { answerVigil, vigilView } from "./vigil.ts";
