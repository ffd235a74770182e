// Renders the frames of export_conformance.h through each exported pass. With the URL fragment "load", the first
// preset's pass loads the graph of every other preset.
import { FloatType, HalfFloatType, WebGLRenderTarget } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { camera, linesOf, read, renderer, save, scene, show } from './stage.mjs';

const frames = (await linesOf('/frames.txt')).map((line) => line.split(' ').map(Number));

/** @param {any} bloom @param {string} preset */
async function renderFrames(bloom, preset) {
  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(bloom);
  for (const [index, [width, height, tonemap, changed, exposure, intensity, threshold, ...tint]] of frames.entries()) {
    await show(`/frame${index}.half`, width, height);
    // Frame 1 has an infinite pixel, which SwiftShader turns into NaN when it draws into half floats.
    composer.reset(new WebGLRenderTarget(width, height, { type: index === 1 ? FloatType : HalfFloatType }));
    if (changed) Object.assign(bloom, { exposure, intensity, threshold, tonemap: Boolean(tonemap) }).tint.setRGB(...tint);
    composer.renderToScreen = Boolean(tonemap);
    try {
      composer.render();
      if (index === 0) composer.render();
    } catch (error) {
      if (tonemap) throw error;
      renderer.setRenderTarget(null);
      continue;
    }
    renderer.setRenderTarget(tonemap ? null : composer.readBuffer);
    await save(`/${preset}/frame${index}.rgba`, tonemap ? read(width, height) : new Float16Array(read(width, height, Float32Array)));
    renderer.setRenderTarget(null);
  }
  composer.dispose();
}

/** Loads the graph of `preset`, then logs the errors for the invalid graphs. @param {any} bloom @param {string} preset */
async function loadGraphs(bloom, preset) {
  for (const directory of [preset, ...(await linesOf('/invalid.txt'))]) {
    const url = `/${directory}/conformance_bloom.graph.json`;
    await bloom.loadGraph(await (await fetch(url)).text(), url).catch((/** @type {Error} */ error) => console.log(error.message));
  }
}

/** @type {any} */
let bloom;
for (const preset of await linesOf('/presets.txt')) {
  if (bloom && location.hash === '#load') {
    await loadGraphs(bloom, preset);
  } else {
    bloom?.dispose();
    bloom = new (await import(`/${preset}/ConformanceBloomPass.js`)).ConformanceBloomPass();
  }
  await renderFrames(bloom, preset);
}
