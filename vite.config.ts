import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Walker Workshop',
    short_name: 'Workshop',
    description: 'Design, print and play fighting machines for four tabletop games.',
    lang: 'en-GB',
    theme_color: '#1757a6',
    background_color: '#f3f1ea',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    // Routes are in the hash, so the app is one page. Its neighbours on the host are not ours.
    navigateFallback: null,
    // Forums and chats add parameters of their own to a link.
    ignoreURLParametersMatching: [/./],
    // The first visit's tab works offline at once. An update waits until every tab has closed,
    // because until then one of them may still need the old version's chunks.
    clientsClaim: true,
    skipWaiting: false,
  },
});

/** Whether an entry imports a module from the start, however indirectly. */
function isImportedBy(entry: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const reached = new Set([id]);
  for (const each of reached) graph.getModuleInfo(each)?.importers.forEach((by) => reached.add(by));
  return [...reached].some((each) => entry.test(each));
}

function chunkOf(name: string, folder: RegExp, entry: RegExp): Rolldown.CodeSplittingGroup {
  return {
    debugName: name,
    test: folder,
    name: (id, graph) => (isImportedBy(entry, id, graph) ? name : null),
  };
}

/** Left alone, the first load splits wherever a later page shares a piece, and compresses badly. */
const groups = [
  chunkOf('app', /src\/(app|garage|ui|core)\//, /\/(main\.tsx|walker\.ts)$/),
  chunkOf('car-wars', /car-wars\/(design\/|ui\/|walker\/plants)/, /\/walker\.ts$/),
  chunkOf('walker', /kinds\/walker\//, /\/walker\.ts$/),
  chunkOf('road', /kinds\/road\//, /\/wheeled\.ts$/),
  chunkOf('oversized', /kinds\/oversized\//, /\/oversized\.ts$/),
  chunkOf('wheeled', /kinds\/wheeled\//, /\/wheeled\.ts$/),
];

/** Where a first visit lands. By the time of any other page, the service worker has every chunk. */
const LANDINGS = /\b(walker|wheeled|oversized|warbot|warband|gear|garage-page|card-page)-/;

/** What is fetched beside a chunk. These lists are part of the first load, so they are kept short. */
function resolveDependencies(file: string, chunks: string[], { hostType }: { hostType: string }) {
  if (hostType === 'html') return chunks;
  if (!LANDINGS.test(file)) return [];
  return chunks.filter((chunk) => !/\/(app|rolldown-runtime)-/.test(chunk));
}

export default defineConfig({
  // Relative addresses let dist run from any sub-path of a static host.
  base: './',
  plugins: [react(), tailwindcss(), offline],
  // As literals, the tables compress better than as strings.
  json: { stringify: false },
  build: {
    modulePreload: {
      polyfill: false,
      resolveDependencies,
    },
    rolldownOptions: {
      // No getter here is read for its effect.
      treeshake: { propertyReadSideEffects: false },
      output: { codeSplitting: { groups } },
    },
  },
  resolve: {
    alias: {
      '@': folder('src'),
      '@data': folder('data'),
      // The router asks for a stand-in for a hook that React has.
      'use-sync-external-store/shim/index.js': 'react',
    },
  },
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    setupFiles: ['src/core/testing/seed.ts'],
    testTimeout: 60_000,
  },
});
