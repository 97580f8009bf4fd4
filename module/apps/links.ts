import { onDemand } from "../foundry/on-demand.ts";

const elements = () => onDemand(import("./links/element.ts"));

async function enricher(match: RegExpMatchArray): Promise<HTMLElement> {
  return (await elements()).linkElement(match);
}

function onRender(element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLElement>("[data-command]")) {
    const activate = (event: MouseEvent | KeyboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      void elements().then(({ follow }) => follow(button, event.shiftKey));
    };
    // Assigned, not added: this runs again whenever the element is moved.
    button.onclick = activate;
    button.onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") activate(event);
    };
  }
}

export function registerLinks(): void {
  const pattern = /\[\[\/((?:check|damage|condition|hazard)(?:\s[^\]]{0,300})?)\]\](?:\{([^}]+)\})?/gi;
  // Not a literal in the call: the types lack `id` and `onRender`, which Foundry has had since v13.
  const config = { id: "escala-link", pattern, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
