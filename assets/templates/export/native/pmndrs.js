import { BlendFunction, BloomEffect, EffectPass, ToneMappingEffect, ToneMappingMode } from 'postprocessing';
import { NoToneMapping } from 'three';

/**
 * @param {import('three').WebGLRenderer} renderer
 * @param {import('postprocessing').EffectComposer} composer
 * @param {import('three').Camera} camera
 */
export function addLook(renderer, composer, camera) {
  const bloom = new BloomEffect({
    blendFunction: BlendFunction.{{BloomEffect_blendFunction}},
    mipmapBlur: true,
    luminanceThreshold: {{BloomEffect_luminanceThreshold}},
    luminanceSmoothing: {{BloomEffect_luminanceSmoothing}},
    intensity: {{BloomEffect_intensity}},
    radius: {{BloomEffect_radius}},
    levels: {{BloomEffect_levels}},
  });
  const toneMapping = new ToneMappingEffect({
    mode: ToneMappingMode.{{ToneMappingEffect_mode}},
    whitePoint: {{ToneMappingEffect_whitePoint}},
    middleGrey: {{ToneMappingEffect_middleGrey}},
  });
  renderer.toneMapping = NoToneMapping;
  renderer.toneMappingExposure = {{renderer_toneMappingExposure}};
  composer.addPass(new EffectPass(camera, bloom, toneMapping));
}
