import { expect, type Locator } from "@playwright/test";

const UNFINISHED = /\b(?:ESCALA|TYPES)\.[\w.-]+|\{\w+\}|\bundefined\b|\bNaN\b|\[object \w+]/g;

/** Text keys, unfilled placeholders and stray values, in text, tooltips and what screen readers are told. */
export async function rawKeys(part: Locator): Promise<string[]> {
  const texts = await part.evaluate((root) => {
    const spoken = ["aria-label", "aria-description", "data-tooltip-text", "placeholder", "title", "alt"];
    return [root, ...root.querySelectorAll("*")].flatMap((element) => [
      ...spoken.map((name) => element.getAttribute(name) ?? ""),
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      element instanceof HTMLInputElement ? element.value : "",
    ]);
  });
  return texts.join("\n").match(UNFINISHED) ?? [];
}

/** Visible texts that are wider than their own box, or than one that holds them. An ellipsis counts as clipped. */
export function clippedLabels(part: Locator): Promise<string[]> {
  return part.evaluate((root) => {
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.textRendering = "geometricPrecision";
    const listArrow = 16;

    const clippedControl = (control: HTMLInputElement | HTMLSelectElement) => {
      const isList = control instanceof HTMLSelectElement;
      const text = isList ? (control.selectedOptions[0]?.text ?? "") : control.value || control.placeholder;
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(control);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (isList ? listArrow : 0);
      return pen.measureText(text).width > room + 1 ? [text] : [];
    };

    const clippedText = (node: Text) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      const { left, right, width } = range.getBoundingClientRect();
      for (let box = node.parentElement; width > 0 && box && root.contains(box); box = box.parentElement) {
        // Text that is there for screen readers only.
        if (getComputedStyle(box).clipPath !== "none") return [];
        const edges = box.getBoundingClientRect();
        if (edges.width > 0 && (left < edges.left - 1 || right > edges.right + 1)) return [node.data.trim()];
      }
      return [];
    };

    return [root, ...root.querySelectorAll("*")]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => {
        if (element instanceof HTMLSelectElement) return clippedControl(element);
        if (element instanceof HTMLInputElement) return element.type === "text" ? clippedControl(element) : [];
        return [...element.childNodes].flatMap((node) =>
          node instanceof Text && node.data.trim() ? clippedText(node) : [],
        );
      });
  });
}

/** One window or card shows no raw key and clips no label. */
export async function expectLegible(part: Locator): Promise<void> {
  await expect(part).toBeVisible();
  await part.page().evaluate(() => document.fonts.ready.then(() => {}));
  expect({ raw: await rawKeys(part), clipped: await clippedLabels(part) }).toEqual({ raw: [], clipped: [] });
}
