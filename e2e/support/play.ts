import type { Page } from '@playwright/test';
import { button, expect, field } from './app';

export const odds = (page: Page) => page.getByRole('region', { name: 'Odds' });

export const lastStep = (page: Page) => page.getByRole('status', { name: 'Last step' });

/** A machine's card in the overview. */
export const machine = (page: Page, label: string) =>
  page
    .getByRole('navigation', { name: 'Machines' })
    .getByRole('link')
    .filter({ hasText: new RegExp(`^${label} \\D`) });

/** Ticks examples in the garage, and starts a fight with them. */
export async function startFight(page: Page, ...names: string[]) {
  await page.goto('#/');
  for (const name of names) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Start a fight').click();
  await expect(lastStep(page)).toBeVisible();
}

/** A phone shows one section at a time. A laptop shows them all. */
export async function section(page: Page, title: string) {
  if (page.viewportSize().width < 1280) await page.getByRole('tab', { name: title }).click();
  return page.getByRole('region', { name: title, exact: true });
}

export async function setUp(page: Page, change: (dialog: ReturnType<Page['locator']>) => unknown) {
  await button(page, 'Set up').click();
  await change(page.getByRole('dialog'));
  await button(page, 'Close').click();
}

export const useRealDice = (page: Page) =>
  setUp(page, (dialog) => field(dialog, 'Real dice').check());

export const unfold = (page: Page, label: string) =>
  page.locator('summary', { hasText: label }).click();
