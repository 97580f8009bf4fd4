import type { Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import * as fields from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { escapeHTML } from "../utils/misc.ts";
import { ClientDocument } from "./client-document.ts";
import { filed, flag, image, number, text, tracked } from "./schema.ts";

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";

  declare description: string;
  declare documentUuid: string | null | undefined;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): fields.DataSchema {
    return {
      ...tracked(),
      type: text({ initial: "text", choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField({ required: false, initial: undefined }),
      weight: number(1, { integer: true, positive: true }),
      range: new fields.ArrayField(new fields.NumberField({ integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";

  declare img: string;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): fields.DataSchema {
    return {
      ...filed(),
      img: image("icons/svg/d20-black.svg"),
      description: new fields.HTMLField(),
      results: new fields.EmbeddedCollectionField("TableResult"),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    for (let attempt = 0; attempt < 1000; attempt++) {
      const rolled = await roll.reroll();
      const results = this.getResultsForRoll(rolled.total ?? 0);
      if (results.length) return { roll: rolled, results };
    }
    throw new Error(`No result can be drawn from the table "${this.name}".`);
  }

  async draw({ roll, displayChat = true, ...mode }: { roll?: Roll; displayChat?: boolean } & Data = {}) {
    const draw = await this.roll({ roll });
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        draw.results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat) {
      const rows = draw.results.map(
        ({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`,
      );
      const content = `<div class="table-draw"><ul class="table-results">${rows.join("")}</ul></div>`;
      await draw.roll.toMessage(
        { flavor: escapeHTML(this.name), content, flags: { core: { RollTable: this.id } } },
        mode,
      );
    }
    return draw;
  }
}
