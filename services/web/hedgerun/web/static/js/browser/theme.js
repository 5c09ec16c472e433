// Light or dark: the device's choice, until the player makes their own.

import { load, save } from "./storage.js";

export function isDark() {
  return load("dark", matchMedia("(prefers-color-scheme: dark)").matches);
}

export function applyTheme() {
  if (load("dark", null) === null) return;
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
}

export function toggleTheme() {
  save("dark", !isDark());
  applyTheme();
}
