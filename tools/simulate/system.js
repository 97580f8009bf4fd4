// Plain JavaScript, which keeps the system and Foundry's types out of the tools' type check. It is imported late
// because it needs Foundry's globals as it loads.
export async function loadSystem() {
  await import("../../module/escala.ts");
}

export const loadReaders = async () => ({
  fightOf: (await import("../../module/table/fight.ts")).fightOf,
  waypointsOf: (await import("../../module/table/field.ts")).waypointsOf,
  mendDocument: (await import("../../module/data/mend-documents.ts")).mendDocument,
});
