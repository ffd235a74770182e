import type { Color } from 'three';
import { Pass } from 'three/addons/postprocessing/Pass.js';

export interface {{pascalCaseName}}Controls {
  /** In stops. The threshold is measured after it. */
  exposure: number;
  intensity: number;
  threshold: number;
  /** A linear color filter on the bloom. */
  tint: Color;
  /** When false, the result is the linear scene plus bloom, before exposure, and OutputPass must follow. */
  tonemap: boolean;
}

export interface {{pascalCaseName}}Pass extends {{pascalCaseName}}Controls {}

/** The preset "{{identifier}}": bloom, tone curve, grade and encoding. Its controls may change in any frame. */
export class {{pascalCaseName}}Pass extends Pass {
  constructor(controls?: Partial<{{pascalCaseName}}Controls>);

  /**
   * Replaces the running graph. The controls other than `tonemap` take the new preset's values. If the promise is
   * rejected, nothing has changed.
   * @param data The text of an export's .graph.json file, or its parsed value.
   * @param baseUrl The URL against which the graph's texture files are resolved. The default is this module's.
   */
  loadGraph(data: string | object, baseUrl?: string | URL): Promise<void>;
}
