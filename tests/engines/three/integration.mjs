// Runs the exported pass in the scenario that the URL's fragment names, and logs the results as JSON.
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { CopyShader } from 'three/addons/shaders/CopyShader.js';
import { DefaultBloomPass } from '/DefaultBloomPass.js';

const SIZE = 128;
const camera = new THREE.OrthographicCamera(0, SIZE, SIZE, 0, -1, 1);

function createSquare(x, y, radiance) {
  const material = new THREE.MeshBasicMaterial({ color: new THREE.Color(...radiance) });
  const square = new THREE.Mesh(new THREE.PlaneGeometry(4, 4), material);
  square.position.set(x, y, 0);
  return square;
}

// 0.2159 encodes to 128.
const grayScene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0.2159, 0.2159, 0.2159) });
const lampScene = new THREE.Scene().add(createSquare(32, 32, [40, 20, 5]), createSquare(120, 8, [0, 0, 0]));

function createRenderer(parameters = {}) {
  const renderer = new THREE.WebGLRenderer(parameters);
  renderer.setSize(SIZE, SIZE);
  return renderer;
}

// From the bound framebuffer, as one RGBA array for each pixel.
function readPixels(renderer) {
  const gl = renderer.getContext();
  const bytes = new Uint8Array(4 * SIZE * SIZE);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return Array.from({ length: SIZE * SIZE }, (_, index) => bytes.subarray(4 * index, 4 * index + 4));
}

const getPixel = (pixels, x, y) => pixels[y * SIZE + x];
const getCenterRed = (pixels) => getPixel(pixels, SIZE / 2, SIZE / 2)[0];
const getMaxColorDifference = (a, b) =>
  Math.max(...a.flatMap((pixel, index) => [0, 1, 2].map((channel) => Math.abs(pixel[channel] - b[index][channel]))));

function createComposer(renderer, scene, passes, buffer) {
  const composer = new EffectComposer(renderer, buffer);
  for (const pass of [new RenderPass(scene, camera), ...passes]) composer.addPass(pass);
  return composer;
}

function renderWithComposer(renderer, scene, passes, buffer) {
  const composer = createComposer(renderer, scene, passes, buffer);
  // RenderPass clears with the GL clear color, which is opaque until the renderer has drawn a frame.
  composer.render();
  composer.render();
  return readPixels(renderer);
}

function renderWithEffects(scene, pass, parameters = {}, properties = {}) {
  const renderer = Object.assign(createRenderer({ outputBufferType: THREE.HalfFloatType, ...parameters }), properties);
  renderer.setEffects([pass]);
  renderer.render(scene, camera);
  return readPixels(renderer);
}

function renderIntoSrgbTarget(renderer) {
  const source = new THREE.WebGLRenderTarget(SIZE, SIZE, { type: THREE.HalfFloatType });
  renderer.setRenderTarget(source);
  renderer.render(grayScene, camera);
  new DefaultBloomPass().render(renderer, new THREE.WebGLRenderTarget(SIZE, SIZE, { colorSpace: THREE.SRGBColorSpace }), source);
  return readPixels(renderer);
}

function renderAfterControlChange(renderer) {
  const pass = new DefaultBloomPass({ tonemap: false, intensity: 0, threshold: 4 });
  const composer = createComposer(renderer, grayScene, [pass]);
  composer.render();
  Object.assign(pass, { tonemap: true, intensity: 1, threshold: 0 });
  composer.render();
  return readPixels(renderer);
}

function getCenterRedOrError(render) {
  try {
    return getCenterRed(render());
  } catch (error) {
    return error.message;
  }
}

function measureAlpha(render) {
  const [transparent, opaque] = [render({ alpha: true }), render({ alpha: false })];
  return {
    blackObjectAlpha: getPixel(transparent, 120, 8)[3],
    bloomAlpha: getPixel(transparent, 40, 32)[3],
    backgroundAlpha: getPixel(transparent, SIZE - 1, SIZE - 1)[3],
    maxColorAboveAlpha: Math.max(...transparent.map(([red, green, blue, alpha]) => Math.max(red, green, blue) - alpha)),
    maxColorDifferenceFromOpaque: getMaxColorDifference(transparent, opaque),
    minOpaqueAlpha: Math.min(...opaque.map((pixel) => pixel[3])),
  };
}

function renderWithoutExtension(extension, pass, type) {
  const renderer = createRenderer();
  const { has } = renderer.extensions;
  renderer.extensions.has = (name) => name !== extension && has(name);
  return getCenterRedOrError(() => renderWithComposer(renderer, grayScene, [pass], new THREE.WebGLRenderTarget(SIZE, SIZE, { type })));
}

const scenarios = {
  encoding() {
    const renderer = createRenderer();
    return {
      composer: getCenterRed(renderWithComposer(renderer, grayScene, [new DefaultBloomPass()])),
      composerThenCopy: getCenterRed(renderWithComposer(renderer, grayScene, [new DefaultBloomPass(), new ShaderPass(CopyShader)])),
      controlsChangedAfterResize: getCenterRed(renderAfterControlChange(renderer)),
      srgbTarget: getCenterRed(renderIntoSrgbTarget(createRenderer())),
      setEffects: getCenterRed(renderWithEffects(grayScene, new DefaultBloomPass())),
      setEffectsHdr: getCenterRed(renderWithEffects(grayScene, new DefaultBloomPass({ tonemap: false }))),
      setEffectsLinearOutput: getCenterRed(
        renderWithEffects(grayScene, new DefaultBloomPass(), {}, { outputColorSpace: THREE.LinearSRGBColorSpace })),
      setEffectsMaxDifference: getMaxColorDifference(
        renderWithEffects(lampScene, new DefaultBloomPass()), renderWithComposer(renderer, lampScene, [new DefaultBloomPass()])),
      doubleTonemap: getCenterRedOrError(
        () => renderWithEffects(grayScene, new DefaultBloomPass(), {}, { toneMapping: THREE.AgXToneMapping })),
    };
  },

  alpha: () => ({
    composer: measureAlpha((parameters) => renderWithComposer(createRenderer(parameters), lampScene, [new DefaultBloomPass()])),
    setEffects: measureAlpha((parameters) => renderWithEffects(lampScene, new DefaultBloomPass(), parameters)),
    outputPass: measureAlpha((parameters) =>
      renderWithComposer(createRenderer(parameters), lampScene, [new DefaultBloomPass({ tonemap: false }), new OutputPass()])),
  }),

  async extensions() {
    const { StretchBloomPass } = await import('/float32/StretchBloomPass.js');
    const results = {
      halfFloatScene: renderWithoutExtension('OES_texture_float_linear', new DefaultBloomPass(), THREE.HalfFloatType),
      floatScene: renderWithoutExtension('OES_texture_float_linear', new DefaultBloomPass(), THREE.FloatType),
    };
    for (const extension of ['EXT_color_buffer_float', 'OES_texture_float_linear', 'EXT_float_blend']) {
      results[extension] = renderWithoutExtension(extension, new StretchBloomPass(), THREE.HalfFloatType);
    }
    return results;
  },
};

console.log(JSON.stringify(await scenarios[location.hash.slice(1)]()));
