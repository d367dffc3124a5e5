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

const layers = [
  'physics',
  'formats',
  'store',
  'components',
  'pages',
  'content',
];

/** Lets the files import the layers named, and no other. */
function mayImport(files, allowed, ...otherBans) {
  const bans = layers
    .filter((layer) => !allowed.includes(layer))
    .map((layer) =>
      banImports(
        new RegExp(`(\\.|src)\\/${layer}(\\/|$)`),
        `Imports run one way: ${files} may not import ${layer}.`,
      ),
    );
  return {
    files: [`${files}/*.{ts,tsx}`],
    rules: { 'no-restricted-syntax': ['error', ...bans, ...otherBans] },
  };
}

const upTo = (layer) => layers.slice(0, layers.indexOf(layer) + 1);

const portable = banImports(
  /^(react|zustand|wouter|katex|node:)/,
  'The library runs in Node and in browsers, without React or KaTeX.',
);

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node });
const pure = 'Physics is pure: no DOM, clock or unseeded random.';

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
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

  mayImport('src/**', upTo('pages')),
  mayImport('src/physics/**', upTo('physics'), portable),
  mayImport('src/formats/**', upTo('formats'), portable),
  mayImport('src/store/**', upTo('store')),
  mayImport('src/components/**', upTo('components')),
  mayImport('src/components/{plot,controls}/**', [
    ...upTo('formats'),
    'components',
  ]),
  mayImport('src/content/**', [...upTo('formats'), 'content']),
  {
    files: ['src/pages/**/*.{ts,tsx}'],
    rules: { 'no-restricted-syntax': 'off' },
  },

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
