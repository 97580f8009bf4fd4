import { expect, test, vi } from "vitest";
import { ClientKeybindings } from "../../preview/client/keybindings.ts";

const press = (more = {}) => ({
  code: "KeyN",
  repeat: false,
  shiftKey: true,
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  ...more,
});

test("a restricted key runs for a GM, once, with exactly its modifiers", () => {
  const [keybindings, onDown] = [new ClientKeybindings(), vi.fn(() => true)];
  keybindings.register("system", "go", { editable: [{ key: "KeyN", modifiers: ["SHIFT"] }], restricted: true, onDown });
  expect(keybindings.get("system", "go")).toEqual([{ key: "KeyN", modifiers: ["Shift"] }]);
  for (const other of [{ shiftKey: false }, { ctrlKey: true }, { repeat: true }])
    keybindings._press(press(other), true);
  keybindings._press(press(), false);
  expect(onDown).not.toHaveBeenCalled();
  expect(keybindings._press(press(), true)).toBe(true);
});

test("a key cannot be registered after init", () => {
  const keybindings = new ClientKeybindings();
  keybindings.initialize();
  expect(() => keybindings.register("system", "late", {})).toThrow("init hook");
});
