import type { Page } from '@playwright/test';

export const odds = (page: Page) => page.getByRole('region', { name: 'Odds' });

export const lastStep = (page: Page) => page.getByRole('status', { name: 'Last step' });
