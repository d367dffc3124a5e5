// Prints "<passed> <failed>" for a JSON report from Vitest or Playwright.
import { readFileSync } from 'node:fs';

const report = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const [passed, failed] = report.stats
  ? [report.stats.expected, report.stats.unexpected + report.stats.flaky]
  : [report.numPassedTests, report.numFailedTests];

console.log(`${passed} ${failed}`);
