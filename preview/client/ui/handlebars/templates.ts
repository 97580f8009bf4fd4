/// <reference types="vite/client" />
import Handlebars from "handlebars";

const CORE = import.meta.glob<string>("../templates/**/*.hbs", { query: "?raw", import: "default", eager: true });
const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function readSource(path: string): Promise<string> {
  if (path.startsWith("/")) throw new Error(`Template ${path} starts with a slash, which breaks under a route prefix`);
  const core = CORE[`../${path}`];
  if (core !== undefined) return core;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Template ${path} does not exist`);
  return response.text();
}

/** Loading a template is also what makes it a partial. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending =
    compiled.get(path) ?? readSource(path).then((text) => Handlebars.compile(text, { preventIndent: true }));
  compiled.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
