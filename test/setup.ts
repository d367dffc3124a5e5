import fc from 'fast-check';

fc.configureGlobal({ seed: 20_031_415, numRuns: 300 });
