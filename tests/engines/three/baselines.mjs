// Our pass beside UnrealBloomPass and pmndrs's BloomEffect. It saves each one's glow for the impulses in impulses.txt,
// or with no impulses there, logs the median time of a frame from the scene to the screen.
import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { DefaultBloomPass } from '/DefaultBloomPass.js';
import { camera, linesOf, read, renderer, save, scene, show } from './stage.mjs';

const [size, ...impulses] = await linesOf('/impulses.txt');
const [width, height] = size.split('x').map(Number);
const timing = impulses.length === 0;
await show('/scene.half', width, height);
renderer.toneMapping = THREE.AgXToneMapping;

function composerOf(...passes) {
  const composer = new EffectComposer(renderer);
  for (const pass of [new RenderPass(scene, camera), ...passes]) composer.addPass(pass);
  composer.renderToScreen = timing;
  return { composer, result: () => composer.readBuffer };
}

function pmndrsComposer() {
  const composer = new pmndrs.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType });
  const bloom = new pmndrs.BloomEffect({ blendFunction: pmndrs.BlendFunction.ADD, luminanceThreshold: 0 });
  composer.autoRenderToScreen = timing;
  composer.addPass(new pmndrs.RenderPass(scene, camera));
  composer.addPass(new pmndrs.EffectPass(camera, bloom, ...(timing ? [new pmndrs.ToneMappingEffect()] : [])));
  renderer.autoClear = true;
  return { composer, result: () => composer.outputBuffer };
}

const rivals = {
  // At an intensity of 1 all of the light becomes glow. The others add theirs to the scene, which the test takes away.
  ours: composerOf(new DefaultBloomPass(timing ? {} : { intensity: 1, tonemap: false })),
  unreal: composerOf(new UnrealBloomPass(new THREE.Vector2(width, height), 1, 0.4, 0), ...(timing ? [new OutputPass()] : [])),
  pmndrs: pmndrsComposer(),
};

for (const impulse of impulses) {
  await show(`/${impulse}.half`, width, height);
  for (const [name, { composer, result }] of Object.entries(rivals)) {
    composer.render();
    renderer.setRenderTarget(result());
    // The flicker metric uses only the mean of the channels.
    const pixels = read(width, height, Float32Array);
    const means = new Float32Array(width * height);
    for (let index = 0; index < means.length; ++index) means[index] = (pixels[4 * index] + pixels[4 * index + 1] + pixels[4 * index + 2]) / 3;
    await save(`/${impulse}.${name}`, means);
  }
}

const times = { ours: [], unreal: [], pmndrs: [] };
for (let round = 0; timing && round < 12; ++round) {
  for (const [name, { composer }] of Object.entries(rivals)) {
    const start = performance.now();
    composer.render();
    read(1, 1);
    if (round > 0) times[name].push(performance.now() - start);
  }
}
for (const [name, all] of Object.entries(times)) {
  if (timing) console.log(`${name} at ${size}: ${all.sort((a, b) => a - b)[5].toFixed(1)} ms`);
}
