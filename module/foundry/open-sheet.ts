interface Renders {
  render(...parameters: unknown[]): unknown;
}

/** Foundry's adventure importer, and a sheet that a module supplies, may be of the older kind of application. */
export async function openSheet(document: { sheet: unknown } | undefined, options: object = {}): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ ...options, force: true });
  else (sheet as Renders | null | undefined)?.render(true, options);
}
