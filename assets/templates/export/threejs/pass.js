// The preset "{{identifier}}" as a pass for three.js's EffectComposer or renderer.setEffects.
// Made by bloomlab; free to use with no notice.
import * as THREE from 'three';
import { FullScreenQuad, Pass } from 'three/addons/postprocessing/Pass.js';

{{> export/runtime/javascript/interpreter.js}}
// ---- three.js adapter ----

const TARGET_NAME = 'threejs-pass';

/** @type {Record<string, any>} */
const FORMAT_OPTIONS = {
  rgba8: {},
  rgb10a2: { internalFormat: 'RGB10_A2', type: 'UNSIGNED_INT_2_10_10_10_REV' },
  r11g11b10f: { internalFormat: 'R11F_G11F_B10F', format: THREE.RGBFormat, type: THREE.HalfFloatType },
  rgba16f: { type: THREE.HalfFloatType },
  rgba32f: { type: THREE.FloatType },
};

/**
 * The WebGL extension for each requirement. EffectComposer's own buffers already require 16-bit float targets.
 * @type {Record<string, string | undefined>}
 */
const EXTENSIONS = {
  packed_float_targets: 'EXT_color_buffer_float',
  float32_targets: 'EXT_color_buffer_float',
  float32_filtering: 'OES_texture_float_linear',
  float32_blending: 'EXT_float_blend',
};

/** @param {URL} url */
async function fetchBytes(url) {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`Cannot load the texture file ${url}: HTTP status ${response.status}.`);
  return response.arrayBuffer();
}

/** @param {string} colorSpace */
const isSrgb = (colorSpace) => THREE.ColorManagement.getTransfer(colorSpace) === THREE.SRGBTransfer;

/** Whether the GPU sRGB-encodes writes to the texture. @param {THREE.Texture} texture */
const hasSrgbFormat = (texture) => texture.type === THREE.UnsignedByteType && isSrgb(texture.colorSpace);

/** @param {THREE.WebGLRenderer} renderer @param {Graph} graph @param {THREE.Texture} scene */
function checkExtensions(renderer, graph, scene) {
  const missing = graph.requirements.map((name) => EXTENSIONS[name]).find((name) => name && !renderer.extensions.has(name));
  if (missing) throw new Error(`This preset requires ${missing}, which this browser lacks.`);
  if (scene.type === THREE.FloatType && !renderer.extensions.has('OES_texture_float_linear')) {
    throw new Error('A FloatType scene requires OES_texture_float_linear, which this browser lacks. Use HalfFloatType.');
  }
}

/** @param {GraphTexture} descriptor @param {number[]} slots @param {ArrayBuffer} bytes */
function createFileTexture({ width, height, format, file }, slots, bytes) {
  const isHalfFloat = format === 'rgba16f';
  const byteCount = slots[width] * slots[height] * (isHalfFloat ? 8 : 16);
  if (bytes.byteLength !== byteCount) throw new Error(`The texture file ${file} has ${bytes.byteLength} bytes; expected ${byteCount}.`);
  const texels = isHalfFloat ? new Uint16Array(bytes) : new Float32Array(bytes);
  const texture = new THREE.DataTexture(texels, slots[width], slots[height], THREE.RGBAFormat, FORMAT_OPTIONS[format].type);
  if (isHalfFloat) texture.minFilter = texture.magFilter = THREE.LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** @param {GraphPass} pass @param {any} program */
function createMaterial(pass, program) {
  const names = [...pass.inputs, ...pass.uniforms].map(({ name }) => name);
  return new THREE.RawShaderMaterial({
    name: pass.name,
    vertexShader: checkType(program?.vertex, 'vertex', 'array').join('\n'),
    fragmentShader: checkType(program.fragment, 'fragment', 'array').join('\n'),
    glslVersion: THREE.GLSL3,
    uniforms: Object.fromEntries([...names, 'isTargetSrgb'].map((name) => [name, { value: null }])),
    depthTest: false,
    depthWrite: false,
    blending: pass.adds ? THREE.CustomBlending : THREE.NoBlending,
    blendSrc: THREE.OneFactor,
    blendDst: THREE.OneFactor,
  });
}

/** A graph with its materials and textures. */
class Pipeline {
  #quad = new FullScreenQuad();
  /** @type {Map<GraphPass, THREE.RawShaderMaterial>} */
  #materials;
  /** The file textures and the black texture, by index. @type {Map<number, THREE.Texture>} */
  #fixedTextures = new Map();
  /** @type {Map<number, THREE.WebGLRenderTarget>} */
  #targets = new Map();
  /** The renderer's record of its GL objects in the previous frame. A lost context replaces it. */
  #rendererProperties = {};

  /** @param {GraphInterpreter} interpreter @param {Record<string, ArrayBuffer>} textureFiles */
  constructor(interpreter, textureFiles) {
    const { graph, slots } = (this.interpreter = interpreter);
    this.#materials = new Map(graph.passes.map((pass) => [pass, createMaterial(pass, graph.programs[pass.program])]));
    this.#fixedTextures.set(BLACK_TEXTURE, Object.assign(new THREE.DataTexture(new Uint8Array(4), 1, 1), { needsUpdate: true }));
    graph.textures.forEach((texture, index) => {
      if (texture.file !== undefined) this.#fixedTextures.set(index, createFileTexture(texture, slots, textureFiles[texture.file]));
    });
  }

  /**
   * @param {THREE.WebGLRenderer} renderer @param {Record<string, number>} inputs @param {THREE.Texture} scene
   * @param {THREE.WebGLRenderTarget | null} outputTarget @param {boolean} isTargetSrgb
   */
  renderFrame(renderer, inputs, scene, outputTarget, isTargetSrgb) {
    const { interpreter } = this;
    if (interpreter.setInputs(inputs)) this.#freeTargets();
    if (this.#rendererProperties !== renderer.properties) interpreter.invalidateConstantPasses();
    this.#rendererProperties = renderer.properties;
    interpreter.runFrame((pass) => {
      const { uniforms } = (this.#quad.material = /** @type {THREE.RawShaderMaterial} */ (this.#materials.get(pass)));
      for (const input of pass.inputs) {
        const index = interpreter.resolveInput(input);
        uniforms[input.name].value = index === SCENE_TEXTURE ? scene : this.#fixedTextures.get(index) ?? this.#getTarget(index).texture;
      }
      for (const uniform of pass.uniforms) {
        const values = interpreter.resolveUniform(uniform);
        uniforms[uniform.name].value = uniform.array || values.length > 1 ? values : values[0];
      }
      uniforms.isTargetSrgb.value = Number(isTargetSrgb);
      renderer.setRenderTarget(pass.outputs.length > 0 ? this.#getTarget(pass.outputs[0]) : outputTarget);
      this.#quad.render(renderer);
    });
  }

  dispose() {
    this.#freeTargets();
    for (const resource of [...this.#materials.values(), ...this.#fixedTextures.values(), this.#quad]) resource.dispose();
  }

  #freeTargets() {
    for (const target of this.#targets.values()) target.dispose();
    this.#targets.clear();
    this.interpreter.invalidateConstantPasses();
  }

  /** Creates the render target on its first use. @param {number} index */
  #getTarget(index) {
    const { graph, slots } = this.interpreter;
    const { width, height, format } = graph.textures[index];
    const target = this.#targets.get(index) ?? new THREE.WebGLRenderTarget(slots[width], slots[height], { depthBuffer: false, ...FORMAT_OPTIONS[format] });
    this.#targets.set(index, target);
    return target;
  }
}

export class {{pascalCaseName}}Pass extends Pass {
  exposure = {{defaults.exposure}};
  intensity = {{defaults.intensity}};
  threshold = {{defaults.threshold}};
  tint = new THREE.Color({{#defaults.tint}}{{.}}, {{/defaults.tint}});
  tonemap = true;

  #pipeline = new Pipeline(new GraphInterpreter(PRESET_GRAPH, TARGET_NAME), PRESET_TEXTURE_FILES);
  #loadCount = 0;
  /** The value of #loadCount when the running graph was requested. */
  #activeLoadIndex = 0;

  constructor(controls = {}) {
    super();
    Object.assign(this, controls);
  }

  /** @param {string | object} data @param {string | URL} [baseUrl] */
  async loadGraph(data, baseUrl = import.meta.url) {
    const loadIndex = ++this.#loadCount;
    const interpreter = new GraphInterpreter(data, TARGET_NAME);
    const absoluteBaseUrl = new URL(baseUrl, globalThis.location?.href);
    const files = interpreter.graph.textures.flatMap(({ file }) => file ?? []);
    const entries = await Promise.all(files.map(async (file) => [file, await fetchBytes(new URL(file, absoluteBaseUrl))]));
    const pipeline = new Pipeline(interpreter, Object.fromEntries(entries));
    // A later call may have finished first.
    if (loadIndex < this.#activeLoadIndex) return;
    this.#activeLoadIndex = loadIndex;
    this.#pipeline.dispose();
    this.#pipeline = pipeline;
    this.#resetControls();
  }

  /**
   * @param {THREE.WebGLRenderer} renderer @param {THREE.WebGLRenderTarget} writeBuffer @param {THREE.WebGLRenderTarget} readBuffer
   * @param {number} [deltaTime] @param {boolean} [maskActive]
   */
  render(renderer, writeBuffer, readBuffer, deltaTime, maskActive) {
    const { exposure, intensity, threshold, tint, tonemap } = this;
    const { graph } = this.#pipeline.interpreter;
    if (!tonemap && !graph.has_hdr_output) throw new Error('This preset blends after the tone curve, so tonemap must be true.');
    checkExtensions(renderer, graph, readBuffer.texture);
    const outputTarget = this.renderToScreen ? null : writeBuffer;
    // The renderer tonemaps and encodes after the passes of setEffects. It does not expose that it is running them, but
    // unlike EffectComposer it passes no maskActive.
    const isRendererEffect = outputTarget !== null && deltaTime !== undefined && maskActive === undefined;
    if (isRendererEffect && tonemap && renderer.toneMapping !== THREE.NoToneMapping) {
      throw new Error('This pass tonemaps, so with setEffects renderer.toneMapping must be NoToneMapping.');
    }
    const isTargetSrgb = isRendererEffect ? isSrgb(renderer.outputColorSpace) : outputTarget !== null && hasSrgbFormat(outputTarget.texture);
    const inputs = {
      width: Math.floor(readBuffer.width), height: Math.floor(readBuffer.height), exposure, intensity, threshold,
      tint_red: tint.r, tint_green: tint.g, tint_blue: tint.b, tonemap: Number(tonemap),
    };
    const { autoClear } = renderer;
    renderer.autoClear = false;
    this.#pipeline.renderFrame(renderer, inputs, readBuffer.texture, outputTarget, isTargetSrgb);
    renderer.autoClear = autoClear;
  }

  dispose() {
    this.#pipeline.dispose();
  }

  /** Sets the controls other than `tonemap` to the defaults of the running graph. */
  #resetControls() {
    const defaults = Object.fromEntries(this.#pipeline.interpreter.graph.inputs.map((input) => [input.name, input.default]));
    const { exposure = this.exposure, intensity = this.intensity, threshold = this.threshold } = defaults;
    const { tint_red: red = this.tint.r, tint_green: green = this.tint.g, tint_blue: blue = this.tint.b } = defaults;
    Object.assign(this, { exposure, intensity, threshold, tint: new THREE.Color(red, green, blue) });
  }
}

// ---- The preset: its texture files, and the contents of {{graphFile}} ----

/** @type {Record<string, ArrayBuffer>} */
const PRESET_TEXTURE_FILES = {
{{#textureFiles}}
  '{{.}}': await fetchBytes(new URL('./{{.}}', import.meta.url)),
{{/textureFiles}}
};

const PRESET_GRAPH = {{{graphLiteral}}};
