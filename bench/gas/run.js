import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PEERS = ['matter', 'rapier', 'planck'];
const ROUNDS = 3;
const LEAST_LEAD = 10;
const GROWTH_ROUNDS = 7;
const MOST_GROWTH = 2;
const MOST_BYTES = 500;
const GRAIN = { radius: 10, mass: 100 };

const path = (file) => fileURLToPath(new URL(file, import.meta.url));
const node = (...args) =>
  execFileSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

/** Compiles as the library is compiled, with the gas builder added. */
function compileInto(folder) {
  const tsc = path('../../node_modules/typescript/bin/tsc');
  node(tsc, '-p', path('tsconfig.json'), '--outDir', folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return pathToFileURL(join(folder, 'physics/world')).href;
}

function report(label, result, withinBudget = true) {
  const flag = withinBudget ? '' : '  OVER BUDGET';
  console.log(`  ${label.padEnd(28)} ${result}${flag}`);
  if (!withinBudget) process.exitCode = 1;
}

/** The median of an odd number of values, and a text that adds their range. */
function summarise(values, digits, unit) {
  const sorted = values.toSorted((a, b) => a - b);
  const median = sorted[(sorted.length - 1) / 2];
  const [middle, least, most] = [median, sorted[0], sorted.at(-1)].map(
    (value) => value.toFixed(digits),
  );
  return { median, text: `${middle} ${unit} (${least} to ${most})` };
}

function benchmark(library) {
  function trial(measure, engine, gas) {
    const job = JSON.stringify({ library, measure, engine, gas });
    return Number(node('--expose-gc', path('trial.js'), job));
  }

  /** Takes the entries in turns, so that a slow spell falls on all of them. */
  function race(entries) {
    const rounds = Array.from({ length: ROUNDS }, () =>
      entries.map(({ engine, gas }) => trial('speed', engine, gas)),
    );
    return entries.map(({ engine, label = engine }, index) => {
      const times = rounds.map((round) => round[index]);
      const { median, text } = summarise(times, 1, 'ms');
      report(label, text);
      return median;
    });
  }

  const ours = (count) => [
    { engine: 'carom', gas: { count } },
    {
      engine: 'carom',
      label: `carom, grain of radius ${GRAIN.radius}`,
      gas: { count, grain: GRAIN },
    },
  ];

  for (const count of [1000, 10_000]) {
    console.log(`\n${count} discs, for each simulated second:`);
    const theirs = PEERS.map((engine) => ({ engine, gas: { count } }));
    const [carom, , ...peers] = race([...ours(count), ...theirs]);
    const lead = Math.min(...peers) / carom;
    report(
      'lead over the fastest peer',
      `${lead.toFixed(1)} times (at least ${LEAST_LEAD})`,
      lead >= LEAST_LEAD,
    );
  }

  console.log('\n100000 discs, for each simulated second:');
  race(ours(100_000));
  const bytes = trial('memory', 'carom', { count: 100_000 });
  report(
    'memory',
    `${bytes.toFixed(0)} bytes a disc (at most ${MOST_BYTES})`,
    bytes <= MOST_BYTES,
  );

  console.log('\nFor each collision:');
  const counts = [10_000, 100_000];
  const rounds = Array.from({ length: GROWTH_ROUNDS }, () =>
    counts.map((count) => trial('collision', 'carom', { count })),
  );
  counts.forEach((count, index) => {
    const costs = rounds.map((round) => round[index]);
    report(`${count} discs`, summarise(costs, 2, 'µs').text);
  });
  const ratios = rounds.map(([few, many]) => many / few);
  const growth = summarise(ratios, 2, 'times');
  report(
    'ratio',
    `${growth.text} (at most ${MOST_GROWTH})`,
    growth.median <= MOST_GROWTH,
  );

  console.log('\nRelative change in energy after 10 s, 1000 discs:');
  for (const engine of ['carom', ...PEERS]) {
    report(engine, trial('energy', engine, { count: 1000 }).toPrecision(2));
  }
}

const processors = cpus();
console.log(
  `The gas: Node ${process.versions.node}, ${processors.length} × ${processors[0].model}`,
);
const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'));
try {
  benchmark(compileInto(folder));
} finally {
  rmSync(folder, { recursive: true });
}
