import type { DevEnvironment, RunnableDevEnvironment } from 'vite';
import { isInside } from '../../support/paths.ts';
import { VIRTUAL } from './vite-plugin.ts';

const hasRunner = (environment: DevEnvironment): environment is RunnableDevEnvironment => 'runner' in environment;

/** Makes Vite run again every module that comes from some folders or from the collections, and all that import them. */
export function forgetContent(environment: DevEnvironment, folders: string[]): void {
  const { moduleGraph } = environment;
  for (const [id, module] of moduleGraph.idToModuleMap)
    if (id === `${VIRTUAL}collections` || folders.some((folder) => module.file && isInside(folder, module.file)))
      moduleGraph.invalidateModule(module);
  if (!hasRunner(environment)) return;
  // The runner keeps its old copy of a module that something else compiles first, as Astro's search for CSS does.
  const { evaluatedModules } = environment.runner;
  for (const [id, evaluated] of evaluatedModules.idToModuleMap)
    if (moduleGraph.getModuleById(id)?.transformResult === null) evaluatedModules.invalidateModule(evaluated);
}
