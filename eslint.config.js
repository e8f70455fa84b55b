import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const root = import.meta.dirname;
const LAYERS = ['app', 'games', 'garage', 'ui', 'core'];
const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**'];
const games = readdirSync(resolve(root, 'src/games'));

const zones = [
  ...LAYERS.slice(1).map((layer, index) => ({
    target: `src/${layer}`,
    from: LAYERS.slice(0, index + 1).map((above) => `src/${above}`),
    message: `Imports run down: ${LAYERS.join(', ')}.`,
  })),
  ...games.map((game) => ({
    target: `src/games/${game}`,
    from: 'src/games',
    except: [`./${game}`],
    message: 'No game imports another. Move shared code to core or ui.',
  })),
];

const CAR_WARS = 'src/games/car-wars';

const inCarWars = (...folders) => folders.map((folder) => `${CAR_WARS}/${folder}`);

/** Every game's rules. They know nothing of screens or storage. */
const RULES = [
  'src/games/*/rules/**',
  ...inCarWars('design/**', 'notation/**', 'fight/**', 'search/**', 'kinds/*.ts'),
  ...inCarWars('kinds/*/{checks,notation,fight}/**'),
];

/** Tests are exempt: a rule of every vehicle needs some vehicle to try it on. */
const sourceZones = [
  {
    target: inCarWars(
      'design',
      'notation',
      'fight',
      'ui/form',
      'ui/drawing',
      'ui/play',
      'ui/sheet',
      'ui/tools',
    ),
    from: inCarWars('kinds', 'search'),
    message: 'Code outside kinds/ never asks which kind of vehicle it has. Ask its body.',
  },
  { target: inCarWars('design'), from: inCarWars('notation', 'fight') },
  { target: inCarWars('kinds/walker'), from: `${CAR_WARS}/kinds`, except: ['./walker'] },
  {
    target: inCarWars('kinds/wheeled'),
    from: `${CAR_WARS}/kinds`,
    except: ['./wheeled', './road'],
  },
  {
    target: inCarWars('kinds/oversized'),
    from: `${CAR_WARS}/kinds`,
    except: ['./oversized', './road'],
  },
  { target: inCarWars('kinds/road'), from: `${CAR_WARS}/kinds`, except: ['./road'] },
  {
    target: RULES,
    from: ['src/games/**/ui/**', 'src/ui/**', 'src/garage/**'],
    message: 'Rules know nothing of screens or storage.',
  },
];

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({
          extensions: ['.ts', '.tsx'],
          alias: { '@': [resolve(root, 'src')], '@data': [resolve(root, 'data')] },
        }),
      ],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    rules: {
      'no-restricted-imports': ['error', { name: 'zod', message: 'Use zod/mini.' }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'import-x/no-restricted-paths': [
        'error',
        { basePath: root, zones: [...zones, ...sourceZones] },
      ],
      'max-lines': ['error', { max: 400, skipBlankLines: true, skipComments: true }],
    },
  },
  {
    files: ['src/core/**', ...RULES],
    rules: {
      'no-restricted-imports': ['error', 'react', 'react-dom', 'zustand', 'zod'],
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage'],
    },
  },
);
