// For each directory in cases.txt, renders scene.half through the LUT export's README code, and then with the strip in
// place of the plain .cube. Writes cube.rgba and strip.rgba there.
import { DefaultLoadingManager } from 'three';
import { LUTImageLoader } from 'three/addons/loaders/LUTImageLoader.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { camera, linesOf, read, renderer, save, scene, show } from './stage.mjs';

const [width, height] = [640, 360];
await show('/scene.half', width, height);
for (const name of await linesOf('/cases.txt')) {
  DefaultLoadingManager.setURLModifier((file) => `/${name}/${file}`);
  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene, camera));
  await (await import(`/${name}/readme.js`)).addLut(composer);
  composer.render();
  await save(`/${name}/cube.rgba`, read(width, height));

  composer.passes.at(-1).lut = (await new LUTImageLoader().loadAsync(`${name}_bloom_strip.png`)).texture3D;
  composer.render();
  await save(`/${name}/strip.rgba`, read(width, height));
}
