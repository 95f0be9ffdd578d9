import type { DevEnvironment, EnvironmentModuleNode, RunnableDevEnvironment } from 'vite';
import { isInside } from '../../project/local-files.ts';
import { BODIES_MODULE } from './vite-plugin.ts';

const hasRunner = (environment: DevEnvironment): environment is RunnableDevEnvironment => 'runner' in environment;

/**
 * Makes Vite run again every module that comes from `folder`, and all that import them. Routes are among those, and
 * Astro asks a route for its paths only when it has run again.
 */
export function forgetContent(environment: DevEnvironment, folder: string): void {
  const { moduleGraph } = environment;
  const stale = new Set<EnvironmentModuleNode>();
  for (const [id, module] of moduleGraph.idToModuleMap) {
    if (id === BODIES_MODULE || (module.file && isInside(folder, module.file)))
      moduleGraph.invalidateModule(module, stale);
  }
  if (!hasRunner(environment)) return;
  // The runner keeps its old copy of a module that something else compiles first, as Astro's search for CSS can.
  const { evaluatedModules } = environment.runner;
  for (const { id } of stale) {
    const evaluated = id && evaluatedModules.getModuleById(id);
    if (evaluated) evaluatedModules.invalidateModule(evaluated);
  }
}
