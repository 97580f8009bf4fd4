import { Notifications } from "./ux/notifications.ts";

/** Each application that Foundry lists here adds its own member, so this file imports none of them. */
export interface Ui {
  notifications: Notifications;
  windows: Record<string, never>;
}

export const ui: Ui = { notifications: new Notifications(), windows: {} };
