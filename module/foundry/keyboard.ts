/**
 * Foundry takes Tab and Space for the map unless a field or a form's button has the focus. A control of ours that was
 * reached by keyboard claims them too; one that was clicked leaves the map's shortcuts working.
 */
export function claimKeyboard(): void {
  addEventListener("focusin", (event) => {
    const control = event.target as HTMLElement;
    if (control.matches(".escala *")) control.toggleAttribute("data-keyboard-focus", control.matches(":focus-visible"));
  });
}
