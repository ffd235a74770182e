// What the scripts of page.html share: a scene that shows a picture exactly, and ways to read the result.
import * as THREE from 'three';

export const renderer = new THREE.WebGLRenderer({ antialias: false });
export const scene = new THREE.Scene();
export const camera = new THREE.Camera();

const material = new THREE.ShaderMaterial({
  uniforms: { picture: { value: null } },
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
  fragmentShader: `uniform sampler2D picture;
    void main() {
      ivec2 texel = ivec2(gl_FragCoord.x, float(textureSize(picture, 0).y) - gl_FragCoord.y);
      gl_FragColor = vec4(texelFetch(picture, texel, 0).rgb, 1.0);
    }`,
});
scene.add(Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material), { frustumCulled: false }));

export const linesOf = async (file) => (await (await fetch(file)).text()).trim().split('\n');

export async function show(file, width, height) {
  const halves = new Uint16Array(await (await fetch(file)).arrayBuffer());
  material.uniforms.picture.value?.dispose();
  material.uniforms.picture.value = new THREE.DataTexture(halves, width, height, THREE.RGBAFormat, THREE.HalfFloatType);
  material.uniforms.picture.value.needsUpdate = true;
  renderer.setSize(width, height);
}

// From the bound framebuffer, top row first.
export function read(width, height, Numbers = Uint8Array) {
  const gl = renderer.getContext();
  const pixels = new Numbers(4 * width * height);
  const flipped = new Numbers(pixels.length);
  gl.readPixels(0, 0, width, height, gl.RGBA, Numbers === Uint8Array ? gl.UNSIGNED_BYTE : gl.FLOAT, pixels);
  for (let y = 0; y < height; ++y) flipped.set(pixels.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  return flipped;
}

export const save = (file, pixels) => fetch(file, { method: 'PUT', body: new Blob([pixels]) });
