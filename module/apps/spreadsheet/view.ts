import { t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { COLUMNS, columnOf } from "../../spreadsheet/kinds.ts";
import { goodRows, problemsOf, type Row, type Table } from "../../spreadsheet/read.ts";
import { word, type Language } from "../../spreadsheet/words.ts";
import { folderName, type ImportOptions } from "./store.ts";
import { namesakes, problemText } from "./world.ts";

/** The first rows are shown, and after them only those with something to mend. */
const FIRST_ROWS = 30;
const MOST_ROWS = 200;
const LONGEST_SHOWN = 160;

const isMarked = ({ problem, cells }: Row) => Boolean(problem) || cells.some(({ problems }) => problems.length > 0);
const shortened = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

function headingViews({ kind, headings }: Table, language: Language) {
  const choices = Object.entries(COLUMNS[kind]).map(([id, { terms }]) => ({
    id,
    label: isOneOf(ATTRIBUTES, id) ? attributeName(id) : word(language, terms[0] ?? ""),
  }));
  return headings.map(({ header, column, problem }, place) => ({
    place,
    header: shortened(header) || t("Table.column", { number: place + 1 }),
    problem: problem && (header ? problemText(problem) : t("Table.Column.unnamed")),
    options: [{ id: "", label: t("Table.ignored") }, ...choices].map((each) => ({
      ...each,
      chosen: each.id === column,
    })),
  }));
}

function rowView({ row, cells, problem }: Row, { headings }: Table, updates: boolean) {
  const state = problem ? "skipped" : updates ? "update" : "new";
  return {
    row,
    state,
    label: t(`Table.State.${state}`),
    problem: problem && problemText(problem),
    text: problem && shortened(cells.flatMap(({ text }) => text || []).join(" · ")),
    cells: (problem ? [] : cells).map(({ text, shown, problems }, place) => {
      const isRead = Boolean(headings[place]?.column);
      return {
        text: shortened(isRead ? shown : text),
        isRead,
        isLong: text.length > 30,
        problems: isRead ? problems.map(problemText) : [],
      };
    }),
  };
}

/** The context of the preview's template. */
export function previewOf(table: Table, { folder, update }: ImportOptions, language: Language) {
  const { kind, headings, rows, problem } = table;
  const existing = namesakes(kind, goodRows(table), folderName(table, folder));
  const updated = update ? existing.size : 0;
  const made = goodRows(table).length - updated;
  const shown = rows.filter((row, place) => place < FIRST_ROWS || isMarked(row)).slice(0, MOST_ROWS);
  const unread = problemsOf(table).length;
  const hasAttributes = headings.some(({ column }) => isOneOf(ATTRIBUTES, column));
  return {
    kinds: Object.keys(COLUMNS).map((id) => ({ id, label: t(`Table.Kind.${id}`), chosen: id === kind })),
    usualFolder: folderName(table),
    existing: existing.size,
    asksModifiers: hasAttributes && ruleset().mode === "modifier",
    modifiers: table.modifiers,
    asksHeaded: !headings.some(({ header }) => columnOf(kind, header)),
    headings: headingViews(table, language),
    rows: shown.map((row) => rowView(row, table, Boolean(update) && existing.has(row))),
    more: rows.length - shown.length,
    status: problem ? problemText(problem) : t(unread > 0 ? "Table.unread" : "Table.allRead", { count: unread }),
    isWarning: unread > 0,
    confirm:
      made + updated > 0 &&
      t(`Table.Confirm.${updated === 0 ? "make" : made === 0 ? "update" : "both"}`, { made, updated }),
  };
}
