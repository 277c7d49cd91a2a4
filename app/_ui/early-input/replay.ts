"use client";

import { useEffect } from "react";
import { useHydrated } from "../browser/use-browser";
import type { EarlyInput, Held } from "./hold";

const ANIMATION_CHECK_MS = 50;

/**
 * Hands React what hold.ts kept. The whole page is hydrated at once, lazily loaded screens
 * included, for as long as no control stands inside a Suspense boundary.
 */
export function ReplayEarlyInput(): null {
  // By its second render, the page has also read what the browser stores.
  const hydrated = useHydrated();
  useEffect(() => {
    if (hydrated && window.earlyInput) void replay(window.earlyInput);
  }, [hydrated]);
  return null;
}

async function replay(early: EarlyInput): Promise<void> {
  const { held } = early;
  // Arrow keys move the focus only now, so a key that followed them was meant for where they lead.
  let walkedFrom: HTMLElement | undefined;
  // React renders before the first of these, and after each event, in a microtask.
  await Promise.resolve();
  while (held.length > 0) {
    const one = held.shift()!;
    const byKey = one.type === "key" || (one.type === "press" && one.byKey);
    const walked = byKey && one.target === walkedFrom;
    const target = walked ? (document.activeElement as HTMLElement) : one.target;
    if (one.type === "press") await outlastAnimation(target, held);
    early.letThrough(() => {
      if (one.type === "press") press(one, target, early);
      else if (one.type === "edit") edit(one);
      else if (one.type === "submit") (target as HTMLFormElement).requestSubmit();
      else pressKey(one.key, target);
    });
    if (one.type === "key") walkedFrom = one.target;
    await Promise.resolve();
  }
  early.stop();
}

/** A game opens by showing the last move, and takes none meanwhile. A new press ends the wait. */
async function outlastAnimation(target: HTMLElement, held: Held[]): Promise<void> {
  const { length } = held;
  const blocked = "[data-animating=true] :is([aria-disabled=true], [role=gridcell])";
  while (target.isConnected && target.matches(blocked) && held.length === length)
    await new Promise((resolve) => setTimeout(resolve, ANIMATION_CHECK_MS));
}

/** A button that has come to mean something else is not pressed. One that React made anew is. */
function press(held: Held & { type: "press" }, target: HTMLElement, early: EarlyInput): void {
  held.look.cancel();
  // An earlier press has opened a dialog, which would have covered this button.
  if (document.querySelector("dialog:modal")?.contains(target) === false) return;
  const isMeant = (button: Element): boolean => early.nameOf(button) === held.name;
  if (target.isConnected) {
    if (target !== held.target || isMeant(target)) target.click();
    return;
  }
  const [twin, ...others] = [...document.querySelectorAll("button")].filter(isMeant);
  if (others.length === 0) twin?.click();
}

function pressKey(key: string, target: HTMLElement): void {
  for (const type of ["keydown", "keyup"])
    target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));
}

/** React reports a change only if a field's value differs from the last one that a script gave it. */
function edit({ target, value, checked }: Held & { type: "edit" }): void {
  const field = target as HTMLInputElement;
  if (field.type === "checkbox" || field.type === "radio") {
    field.checked = !checked;
    return field.click();
  }
  if (field.type !== "file") {
    const { selectionStart, selectionEnd } = field;
    field.value = value ? "" : " ";
    // The prototype's setter goes past React's.
    Reflect.set(Object.getPrototypeOf(field) as object, "value", value, field);
    if (typeof selectionStart === "number" && field === document.activeElement)
      field.setSelectionRange(selectionStart, selectionEnd);
  }
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
