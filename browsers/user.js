import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

/**
 * @typedef {object} Driver What a browser must do for the story to be played in it.
 * @property {string} version
 * @property {(address: string) => Promise} goto
 * @property {() => Promise} reload
 * @property {(script: Function, ...values: unknown[]) => Promise} evaluate
 * @property {(x: number, y: number) => Promise} click With the mouse, at a point in the window.
 * @property {(text: string) => Promise} type With the keyboard.
 * @property {() => Promise} close
 */

const PATIENCE_MS = 30_000;
/** Two clicks on one spot within this time would be a double click. */
const BETWEEN_CLICKS_MS = 500;

/** Tries until it does not throw. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await pause(100);
    }
  }
}

/** Runs in the page. Scrolls to the element that a user knows by this name, and describes it. */
function locate(selector, name) {
  const namesOf = (element) => [
    element.getAttribute('aria-label'),
    document.getElementById(element.getAttribute('aria-labelledby'))?.textContent,
    ...Array.from(element.labels ?? [], (label) => label.textContent),
    element.textContent,
  ];
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.checkVisibility() &&
      !each.disabled &&
      namesOf(each).some((text) => text?.trim() === name),
  );
  if (!element)
    throw new Error(
      `Nothing is called “${name}” on: ${document.body.innerText.replace(/\s+/g, ' ').slice(0, 400)}`,
    );
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return {
    text: element.value ?? element.textContent,
    x: Math.round(left + width / 2),
    y: Math.round(top + height / 2),
  };
}

const ANYTHING = 'input, textarea, output, section, nav, [role=region]';

/** Someone who knows the app only by the names on its screen. */
export function userOf(driver) {
  const find = (selector, name) => eventually(() => driver.evaluate(locate, selector, name));
  const read = async (name) => (await find(ANYTHING, name)).text;
  const click = async (selector, name) => {
    await pause(BETWEEN_CLICKS_MS);
    const { x, y } = await find(selector, name);
    await driver.click(x, y);
  };
  return {
    read,
    press: (name) => click('main :is(button, a)', name),
    tick: (name) => click('input[type=checkbox]', name),
    sees: (name, pattern) => eventually(async () => assert.match(await read(name), pattern)),
    /** Types over what a field holds. */
    async type(name, text) {
      await click('input, textarea', name);
      await driver.evaluate(() => document.activeElement.select());
      await driver.type(text);
    },
    async paste(name, text) {
      await click('textarea', name);
      await driver.evaluate((pasted) => document.execCommand('insertText', false, pasted), text);
    },
  };
}
