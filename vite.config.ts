import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Relative addresses let dist run from any sub-path of a static host.
  base: './',
  plugins: [react(), tailwindcss()],
  resolve: { alias: { '@': folder('src'), '@data': folder('data') } },
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['src/core/testing/seed.ts'],
    testTimeout: 60_000,
  },
});
