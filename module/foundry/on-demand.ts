import { notify } from "./i18n.ts";

/** Awaits an `import()`. A browser does not try a failed one again, so the user is told to reload. */
export async function onDemand<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    notify("error", "Script.notLoaded");
    throw error;
  }
}
