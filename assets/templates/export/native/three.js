import * as THREE from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

/**
 * @param {THREE.WebGLRenderer} renderer
 * @param {import('three/addons/postprocessing/EffectComposer.js').EffectComposer} composer
 */
export function addLook(renderer, composer) {
  const strength = {{UnrealBloomPass_strength}}, radius = {{UnrealBloomPass_radius}}, threshold = {{UnrealBloomPass_threshold}};
  renderer.toneMapping = THREE.{{renderer_toneMapping}};
  renderer.toneMappingExposure = {{renderer_toneMappingExposure}};
  composer.addPass(new UnrealBloomPass(renderer.getSize(new THREE.Vector2()), strength, radius, threshold));
  composer.addPass(new OutputPass());
}
