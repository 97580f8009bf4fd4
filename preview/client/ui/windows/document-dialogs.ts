import type { Data } from "../../../shared/objects.ts";
import { getDocumentClass } from "../../config.ts";
import type { ClientDocument, FiledDocument } from "../../documents/client-document.ts";
import { game } from "../../game.ts";
import { DialogV2 } from "../api/dialog.ts";
import { typeLabel } from "../api/document-sheet.ts";
import { h } from "../dom.ts";
import { createSelectInput, createTextInput } from "../handlebars/inputs.ts";
import { t } from "../text.ts";
import { ui } from "../ui.ts";
import { ask, confirm, row } from "./forms.ts";

export async function createDocument(
  documentName: string,
  data: Data = {},
  operation: Data = {},
): Promise<ClientDocument | null> {
  const cls = getDocumentClass(documentName);
  const types = cls.TYPES.filter((type) => type !== "base");
  const options = Object.fromEntries(types.map((type) => [type, typeLabel(documentName, type)]));
  const answers = await ask(
    `${t("create")}: ${typeLabel(documentName)}`,
    t("create"),
    row(t("name"), createTextInput({ name: "name", value: data.name, autofocus: true })),
    types.length > 0 && row(t("type"), createSelectInput({ name: "type", options, value: data.type, sort: true })),
  );
  if (!answers) return null;
  const name = String(answers.name).trim() || typeLabel(documentName, answers.type as string | undefined);
  const created = await cls.create({ ...data, ...answers, name }, operation);
  await created?.sheet?.render({ force: true });
  return created ?? null;
}

export async function deleteDocument(target: ClientDocument): Promise<void> {
  const [title, question] =
    target.documentName === "Combat"
      ? [t("endCombat"), t("endCombatAsk")]
      : [t("delete"), t("deleteAsk", { name: target.name || typeLabel(target.documentName) })];
  if (await confirm(title, question)) await target.delete();
}

export async function duplicateDocument(source: ClientDocument): Promise<void> {
  const data = { ...source.toObject(), _id: null, name: t("copyOf", { name: source.name }) };
  await getDocumentClass(source.documentName).create(data);
}

export async function configureOwnership(target: FiledDocument): Promise<void> {
  const levels = { 0: t("levelNone"), 1: t("levelLimited"), 2: t("levelObserver"), 3: t("levelOwner") };
  const select = (name: string, blank?: string) =>
    createSelectInput({ name, options: levels, blank, value: target.ownership?.[name], dataset: { dtype: "Number" } });
  const players = game.users.contents.filter((user) => !user.isGM);
  const answers = await ask(
    `${t("ownership")}: ${target.name}`,
    t("save"),
    row(t("everyone"), select("default")),
    ...players.map((user) => row(user.name, select(user.id, t("levelDefault")))),
  );
  if (!answers) return;
  const ownership = Object.fromEntries(Object.entries(answers).filter(([, level]) => level !== null));
  await target.update({ ownership }, { diff: false, recursive: false });
}

export function exportDocument(source: ClientDocument): void {
  const json = JSON.stringify(source.toCompendium(null, {}), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  h("a", { href, download: `fvtt-${source.documentName}-${source.name}.json` }).click();
  URL.revokeObjectURL(href);
}

export async function importDocument(target: ClientDocument): Promise<void> {
  const input = h("input", { type: "file", name: "data", accept: ".json", required: true });
  const callback = (_event: Event, button: HTMLButtonElement) => button.form?.querySelector("input")?.files?.[0];
  const file = await DialogV2.prompt({
    window: { title: `${t("importJson")}: ${target.name}` },
    content: h("div", {}, row(t("file"), input)),
    ok: { label: t("import"), callback },
  });
  if (!(file instanceof File)) return;
  await target.importFromJSON(await file.text()).catch((error: unknown) => ui.notifications.error(error));
}
