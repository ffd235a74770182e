// For each line NAME WIDTH HEIGHT ENGINE of cases.txt, shows scene.half through NAME/fitted_bloom.js, and writes NAME.rgba.
import { HalfFloatType } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { camera, linesOf, read, renderer, save, scene, show } from './stage.mjs';

for (const line of await linesOf('/cases.txt')) {
  const [name, width, height, engine] = line.split(' ');
  await show('/scene.half', Number(width), Number(height));
  const isThree = engine === 'three';
  const pmndrs = isThree ? null : await import('postprocessing');
  const composer = isThree ? new EffectComposer(renderer) : new pmndrs.EffectComposer(renderer, { frameBufferType: HalfFloatType });
  composer.addPass(new (isThree ? RenderPass : pmndrs.RenderPass)(scene, camera));
  (await import(`/${name}/fitted_bloom.js`)).addLook(renderer, composer, camera);
  composer.render();
  await save(`/${name}.rgba`, read(Number(width), Number(height)));
}
