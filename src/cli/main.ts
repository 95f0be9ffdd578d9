#!/usr/bin/env node
import module from 'node:module';

// This takes effect only for modules that load after it. Node 20 has no such cache.
module.enableCompileCache?.();
await (await import('./run.ts')).run();
