import { changeBand, moveByPlace, setBands } from "../../actions/bands.ts";
import { boardOf } from "../../data/combat.ts";
import { addToFight, setMapless } from "../../flows/roster.ts";
import { templatePath } from "../../foundry/system.ts";
import { STARTING_BAND } from "../../rules/bands.ts";
import { pickedBy, pickOnBoard } from "../../table/targets.ts";
import { mayAmbush, openAmbush } from "../ambush.ts";
import { EscalaWindow } from "../base.ts";
import { dropCondition } from "../condition-drops.ts";
import { promptRisk } from "../dialogs/move-check.ts";
import { moveWarnings } from "../dialogs/move-warnings.ts";
import { confirmAnyway } from "../dialogs/prompt.ts";
import { redrawParts } from "../redraw.ts";
import { perform, repertoireOf } from "../repertoire.ts";
import { promptPlace } from "./places.ts";
import { partyMissingFrom, promptRecruit } from "./recruit.ts";
import { boardView, fightersOf, foesOf, type Fighter } from "./view.ts";

/** Who is how far from whom, in the fight that the tracker shows. */
export class RangeBoard extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["escala-board"],
    window: { title: "ESCALA.Board.title", icon: "fa-solid fa-people-arrows", resizable: true },
    // To the left, so that the tracker and the cards stay in sight.
    position: { width: 1000, top: 40, left: 100 },
  };
  static override PARTS = { board: { template: templatePath("board/board") } };

  /** The combatant that the user chose to look from, until the turn passes. */
  #chosen = { id: "", during: "" };

  get #combat(): Combat.Implementation | null {
    return ui.combat?.viewed ?? null;
  }

  get #fighters(): Fighter[] {
    return this.#combat ? fightersOf(this.#combat) : [];
  }

  /** A player looks from their own character, and the GM from whoever has the turn. */
  #focusAmong(fighters: Fighter[]): Fighter | undefined {
    const up = this.#combat?.combatant;
    const owned = fighters.filter(({ actor }) => actor.isOwner);
    return (
      fighters.find(({ id }) => id === this.#chosen.id && this.#chosen.during === (up?.id ?? "")) ??
      owned.find(({ combatant }) => combatant === up) ??
      owned.find(({ actor }) => actor === game.user.character) ??
      owned.find(({ party }) => party) ??
      fighters[0]
    );
  }

  get #focus(): Fighter | undefined {
    return this.#focusAmong(this.#fighters);
  }

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    const [board, fighters, { isGM }] = [boardOf(this.#combat), this.#fighters, game.user];
    const focus = this.#focusAmong(fighters);
    return {
      ...(await super._prepareContext(options)),
      ...(board && focus && boardView(board, fighters, focus)),
      repertoire: focus && (await repertoireOf(focus.combatant)),
      gm: isGM &&
        board && {
          mayAmbush: mayAmbush(),
          mapless: board.mapless,
          partyMissing: partyMissingFrom(board.parent).length > 0,
        },
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { uuid }: { uuid?: unknown } = {
        ...(foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as object),
      };
      const id = (event.target as Element).closest<HTMLElement>("[data-id]")?.dataset.id ?? "";
      if (!dropCondition(this.#combat?.combatants.get(id)?.actor ?? null, { uuid })) return;
      if (game.user.isGM && this.#combat && typeof uuid === "string") void promptRecruit(this.#combat, uuid);
    });
  }

  protected override _onClickAction(event: PointerEvent, { dataset }: HTMLElement): void {
    if (event.button !== 0) return;
    const [combat, focus] = [this.#combat, this.#focus];
    const board = boardOf(combat);
    const other = this.#fighters.find(({ id }) => id === dataset.id);
    const act = () => focus && perform(focus.combatant, dataset.entry ?? "", event.shiftKey);
    const actions: Record<string, () => unknown> = {
      recruit: () => combat && promptRecruit(combat),
      party: () => combat && this.#addParty(combat),
      ambush: openAmbush,
      mapless: () => combat && setMapless(combat, !board?.mapless),
      look: () => this.#lookFrom(dataset.id),
      pick: () => other && this.#pick(other.id, event.shiftKey),
      pair: () => this.#pickPair(dataset, event.shiftKey),
      step: () => focus && other && this.#step(focus, other, Number(dataset.step)),
      place: () => board && focus && game.user.isGM && promptPlace(board, this.#fighters, focus, dataset.place),
      stepByPlace: () => focus && this.#stepByPlace(focus, dataset),
      attack: act,
      use: act,
      remedy: act,
      manoeuvre: act,
      set: () => focus && this.#set(focus, dataset),
      risk: () => focus && this.#askForCheck(focus),
    };
    void actions[dataset.action ?? ""]?.();
  }

  async #addParty(combat: Combat.Implementation): Promise<void> {
    for (const actor of partyMissingFrom(combat)) await addToFight(combat, actor);
  }

  #lookFrom(id = ""): void {
    this.#chosen = { id, during: this.#combat?.combatant?.id ?? "" };
    void this.render();
  }

  #pick(id: string, adding: boolean): void {
    const focus = this.#focus;
    if (!focus?.actor.isOwner) return this.#lookFrom(id);
    pickOnBoard(focus.combatant, id, adding);
  }

  #pickPair({ row = "", column = "" }: DOMStringMap, adding: boolean): void {
    const [from, to] = this.#focus?.id === column ? [column, row] : [row, column];
    this.#lookFrom(from);
    if (this.#focus?.actor.isOwner) this.#pick(to, adding);
  }

  async #step({ actor }: Fighter, other: Fighter, step: number): Promise<void> {
    if (await confirmAnyway(moveWarnings(actor))) await changeBand({ actor, other: other.actor, step });
  }

  async #stepByPlace({ actor }: Fighter, { place = "", step }: DOMStringMap): Promise<void> {
    if (await confirmAnyway(moveWarnings(actor))) await moveByPlace({ actor, place, step: Number(step) });
  }

  async #set(focus: Fighter, { scope, band }: DOMStringMap): Promise<void> {
    const fighters = this.#fighters;
    const these = scope === "all" ? fighters.filter(({ party }) => party) : [focus];
    const those = scope === "picked" ? pickedBy(focus.combatant) : foesOf(these[0] ?? focus, fighters);
    const ids = (list: { id: string | null }[]) => list.flatMap(({ id }) => id ?? []);
    await setBands({ combat: this.#combat?.id ?? "", these: ids(these), those: ids(those), band: Number(band) });
  }

  async #askForCheck(focus: Fighter): Promise<void> {
    const picked = pickedBy(focus.combatant);
    const rank = ({ combatant, party }: Fighter) =>
      Number(picked.includes(combatant)) * 2 + Number(party !== focus.party);
    const [first, ...rest] = this.#fighters
      .filter(({ id }) => id !== focus.id)
      .sort((a, b) => rank(b) - rank(a))
      .map((other) => ({ ...other, band: boardOf(this.#combat)?.band(focus.id, other.id) ?? STARTING_BAND }));
    if (first) await promptRisk(focus.actor, [first, ...rest]);
  }
}
