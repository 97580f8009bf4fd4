/** What a headless tab takes from the preview. It is bundled, so that each tab can run a copy of its own. */
export { boot } from "../../../preview/client/boot.ts";
export { host } from "../../../preview/client/host.ts";
export { registerHelpers } from "../../../preview/client/ui/handlebars/helpers.ts";
export * as handlebars from "../../../preview/client/ui/handlebars/templates.ts";
