import fc from 'fast-check';

fc.configureGlobal({ seed: 2031, numRuns: 100 });
