import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// `no-restricted-imports` would miss lazy imports, globs and worker addresses.
const importers = [
  'ImportDeclaration',
  'ExportAllDeclaration',
  'ExportNamedDeclaration[source]',
  'ImportExpression',
  'TSImportType',
  'CallExpression[callee.object.type="MetaProperty"]',
  'NewExpression[callee.name="URL"]',
].join(', ');

function banImports(pattern, message) {
  const path = `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}])`;
  return { selector: `:matches(${importers}) ${path}`, message };
}

/** Each folder of `src`, with the others that it may import. */
const ALLOWED = {
  physics: [],
  formats: ['physics'],
  content: ['physics', 'formats'],
  components: ['physics', 'formats'],
  store: ['physics', 'formats'],
  player: ['physics', 'formats', 'components', 'store'],
  simulations: ['physics', 'formats', 'components', 'store', 'player'],
  react: ['physics', 'formats', 'components', 'simulations'],
  site: ['physics', 'formats', 'content', 'components', 'store'],
  tools: [
    'physics',
    'formats',
    'components',
    'store',
    'player',
    'simulations',
    'site',
    'content',
  ],
  pages: [
    'physics',
    'formats',
    'components',
    'store',
    'player',
    'simulations',
    'site',
    'content',
    'tools',
  ],
};

/** Lets a folder import those that it is allowed, and no other. */
function importRule(folder, ...otherBans) {
  const bans = Object.keys(ALLOWED)
    .filter((other) => other !== folder && !ALLOWED[folder].includes(other))
    .map((other) =>
      banImports(
        new RegExp(`(\\.\\.|src)\\/${other}(\\/|$)`),
        `Imports run one way: ${folder} may not import ${other}.`,
      ),
    );
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { 'no-restricted-syntax': ['error', ...bans, ...otherBans] },
  };
}

const portable = banImports(
  /^(react|zustand|wouter|katex|node:)/,
  'The library runs in Node and in browsers, without React or KaTeX.',
);

const olderReact = {
  selector: 'JSXOpeningElement > JSXIdentifier[name=/Context$/]',
  message: 'Write <Context.Provider>: carom/react must work with React 18.',
};

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node });
const pure = 'Physics is pure: no DOM, clock or unseeded random.';

export default defineConfig(
  globalIgnores(['**/dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['tooling/serviceWorker.js'],
    languageOptions: { globals: globals.serviceworker },
  },
  // The benchmark hands functions to a page.
  { files: ['bench/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}', 'test/**/*.tsx'],
    extends: [
      reactHooks.configs.flat.recommended,
      jsxA11y.flatConfigs.recommended,
    ],
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true },
      ],
    },
  },

  ...Object.keys(ALLOWED).map((folder) => importRule(folder)),
  importRule('physics', portable),
  importRule('formats', portable),
  importRule(
    'components',
    banImports(/^zustand/, 'Components take props, and read no store.'),
    olderReact,
  ),
  importRule('react', olderReact),

  {
    files: ['src/physics/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...hostGlobals, 'Date', 'globalThis'].map((name) => ({
          name,
          message: pure,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: pure },
      ],
    },
  },
);
