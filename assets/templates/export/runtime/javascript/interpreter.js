// ---- Render graph interpreter ----
// Sizes, uniforms and pass conditions are slots in an array of numbers. The first slots are the named inputs, and each
// formula computes the next slot from earlier ones. This section makes no graphics call.

/**
 * @typedef {object} GraphTexture
 * @property {number} width A slot.
 * @property {number} height A slot.
 * @property {string} format
 * @property {string} [file] The file of raw RGBA floats. A render target has none.
 */

/**
 * @typedef {object} GraphPass
 * @property {string} name
 * @property {number} program An index into `programs`.
 * @property {number} when The pass is skipped if this slot is 0.
 * @property {boolean} once Whether the pass is constant, and runs once per frame size.
 * @property {boolean} adds Whether the pass uses additive blending.
 * @property {Array<{ name: string, texture: number, when: number }>} inputs
 * @property {Array<{ name: string, type: string, components: number, array?: boolean, values: number[] }>} uniforms
 * @property {number[]} outputs Indices into `textures`. A pass with none writes the game's target.
 */

/**
 * @typedef {object} Graph
 * @property {Array<{ name: string, default: number }>} inputs
 * @property {boolean} has_hdr_output
 * @property {string[]} requirements
 * @property {Array<[string, number, number]>} formulas
 * @property {GraphTexture[]} textures
 * @property {GraphPass[]} passes
 * @property {any[]} programs Their format depends on the target.
 */

const GRAPH_VERSION = 1;
export const SCENE_TEXTURE = -1;
export const BLACK_TEXTURE = -2;
const TEXTURE_FORMATS = ['rgba8', 'rgb10a2', 'r11g11b10f', 'rgba16f', 'rgba32f'];

/** @type {Record<string, number>} */
const COMPONENT_COUNTS = { float: 1, vec2: 2, vec3: 3, vec4: 4, int: 1, ivec2: 2 };

/** @type {Record<string, (a: number, b: number) => number>} */
const OPERATORS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  greater: (a, b) => Number(a > b),
  max: Math.max,
  floor: Math.floor,
  log2: Math.log2,
  exp2: (a) => 2 ** a,
};

/** @param {boolean} isValid @param {string} message */
function checkGraph(isValid, message) {
  if (!isValid) throw new Error(`invalid graph: ${message}`);
}

/**
 * Returns `value` if it has `type`.
 * @param {any} value @param {string} name @param {'boolean' | 'number' | 'string' | 'array' | 'object'} type
 */
function checkType(value, name, type) {
  const actualType = Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value;
  checkGraph(actualType === type, `'${name}' must be ${/^[ao]/.test(type) ? 'an' : 'a'} ${type}`);
  return value;
}

/** @param {any} value @param {string} name @param {number} min @param {number} max */
function checkInteger(value, name, min, max) {
  checkType(value, name, 'number');
  checkGraph(Number.isInteger(value) && value >= min && value <= max, `'${name}' is ${value}; expected an integer from ${min} to ${max}`);
}

/** @param {any} value @param {string} name @param {string[]} choices */
function checkChoice(value, name, choices) {
  checkGraph(choices.includes(checkType(value, name, 'string')), `'${name}' has the unknown value '${value}'`);
}

/** @param {any} pass @param {Graph} graph @param {number} maxSlot */
function validatePass(pass, graph, maxSlot) {
  checkType(pass?.name, 'name', 'string');
  checkInteger(pass.program, 'program', 0, graph.programs.length - 1);
  checkInteger(pass.when, 'when', 0, maxSlot);
  checkType(pass.once, 'once', 'boolean');
  checkType(pass.adds, 'adds', 'boolean');
  for (const input of checkType(pass.inputs, 'inputs', 'array')) {
    checkType(input?.name, 'name', 'string');
    checkInteger(input.texture, 'texture', BLACK_TEXTURE, graph.textures.length - 1);
    checkInteger(input.when, 'when', 0, maxSlot);
  }
  for (const uniform of checkType(pass.uniforms, 'uniforms', 'array')) {
    checkType(uniform?.name, 'name', 'string');
    checkChoice(uniform.type, 'type', Object.keys(COMPONENT_COUNTS));
    const componentCount = COMPONENT_COUNTS[uniform.type];
    checkInteger(uniform.components, 'components', componentCount, componentCount);
    for (const slot of checkType(uniform.values, 'values', 'array')) checkInteger(slot, 'values', 0, maxSlot);
    const { length } = uniform.values;
    checkGraph(length > 0 && length % componentCount === 0, `'values' has ${length} elements; expected a positive multiple of ${componentCount}`);
  }
  for (const index of checkType(pass.outputs, 'outputs', 'array')) {
    checkInteger(index, 'outputs', 0, graph.textures.length - 1);
    checkGraph(graph.textures[index].file === undefined, `'outputs' has ${index}, which is a texture file`);
  }
}

/** @param {any} graph @param {string} target @returns {Graph} */
function validateGraph(graph, target) {
  checkType(graph, 'graph', 'object');
  checkGraph(checkType(graph.version, 'version', 'number') === GRAPH_VERSION, `'version' is ${graph.version}; this runtime supports version ${GRAPH_VERSION}`);
  checkGraph(checkType(graph.target, 'target', 'string') === target, `'target' is '${graph.target}'; expected '${target}'`);
  checkType(graph.has_hdr_output, 'has_hdr_output', 'boolean');
  for (const key of ['requirements', 'programs', 'inputs', 'formulas', 'textures', 'passes']) checkType(graph[key], key, 'array');
  for (const input of graph.inputs) {
    checkType(input?.name, 'name', 'string');
    checkType(input.default, 'default', 'number');
  }
  let maxSlot = graph.inputs.length - 1;
  for (const formula of graph.formulas) {
    const [operator, left, right] = checkType(formula, 'formula', 'array');
    checkChoice(operator, 'operator', ['constant', ...Object.keys(OPERATORS)]);
    if (operator === 'constant') checkType(left, 'constant', 'number');
    else for (const operand of [left, right]) checkInteger(operand, 'operand', 0, maxSlot);
    ++maxSlot;
  }
  for (const texture of graph.textures) {
    for (const key of ['width', 'height']) checkInteger(texture?.[key], key, 0, maxSlot);
    checkChoice(texture.format, 'format', TEXTURE_FORMATS);
    if (texture.file !== undefined) checkType(texture.file, 'file', 'string');
  }
  for (const pass of graph.passes) validatePass(pass, graph, maxSlot);
  return graph;
}

/** @param {string} text */
function parseGraphJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`invalid graph: malformed JSON (${error})`, { cause: error });
  }
}

export class GraphInterpreter {
  /** @type {number[]} */
  slots;
  /** The constant passes whose results are valid. @type {Set<GraphPass>} */
  #completedPasses = new Set();

  /**
   * Throws if `data` is not a valid graph for `target`.
   * @param {string | object} data JSON text, or its parsed value. @param {string} target
   */
  constructor(data, target) {
    this.graph = validateGraph(typeof data === 'string' ? parseGraphJson(data) : data, target);
    this.slots = this.graph.inputs.map((input) => input.default);
    this.#evaluateSlots();
  }

  /**
   * Sets inputs by name. One that is never set keeps its default, and a name that the graph lacks is ignored.
   * @param {Record<string, number>} values
   * @returns {boolean} Whether the frame size has changed.
   */
  setInputs(values) {
    let isChanged = false;
    let isResized = false;
    this.graph.inputs.forEach(({ name }, slot) => {
      if (!Object.hasOwn(values, name) || values[name] === this.slots[slot]) return;
      this.slots[slot] = values[name];
      isChanged = true;
      isResized ||= name === 'width' || name === 'height';
    });
    if (isChanged) this.#evaluateSlots();
    if (isResized) this.invalidateConstantPasses();
    return isResized;
  }

  invalidateConstantPasses() {
    this.#completedPasses.clear();
  }

  /**
   * Returns a texture index, SCENE_TEXTURE, or BLACK_TEXTURE if the pass that writes the texture is skipped.
   * @param {GraphPass['inputs'][number]} input
   */
  resolveInput({ texture, when }) {
    return this.slots[when] !== 0 ? texture : BLACK_TEXTURE;
  }

  /** @param {GraphPass['uniforms'][number]} uniform */
  resolveUniform({ values }) {
    return values.map((slot) => this.slots[slot]);
  }

  /**
   * Calls `drawPass` for each pass of one frame. The constant passes share textures, so they all run again if one of
   * them has not run at this size.
   * @param {(pass: GraphPass) => void} drawPass
   */
  runFrame(drawPass) {
    const enabledPasses = this.graph.passes.filter((pass) => this.slots[pass.when] !== 0);
    const runsConstantPasses = enabledPasses.some((pass) => pass.once && !this.#completedPasses.has(pass));
    if (runsConstantPasses) this.invalidateConstantPasses();
    for (const pass of enabledPasses) {
      if (pass.once && !runsConstantPasses) continue;
      drawPass(pass);
      if (pass.once) this.#completedPasses.add(pass);
    }
  }

  #evaluateSlots() {
    const { slots } = this;
    slots.length = this.graph.inputs.length;
    for (const [operator, left, right] of this.graph.formulas) {
      slots.push(operator === 'constant' ? left : OPERATORS[operator](slots[left], slots[right]));
    }
  }
}
