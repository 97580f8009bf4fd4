export const SYSTEM_ID = "escala";

/** The shape of stored actors, items and cards. Raise it only together with a migration. */
export const FORMAT_VERSION = 1;

/** The names of the files in templates/partials, filled in by the build. Templates include them as `escala.<name>`. */
declare const ESCALA_PARTIALS: string[];

let partials: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function preloadPartials(): Promise<unknown> {
  const paths = () =>
    Object.fromEntries(ESCALA_PARTIALS.map((name) => [`${SYSTEM_ID}.${name}`, templatePath(`partials/${name}`)]));
  return (partials ??= foundry.applications.handlebars.loadTemplates(paths()));
}

/** Hooks are never awaited, so the chat log may ask for a card before the partials have arrived. */
export async function renderTemplate(name: string, context: object): Promise<string> {
  await preloadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
