// Captures a lamp in the top left of a tonemapped game with /capture.js, and writes frame.exr.
import * as THREE from 'three';
import { captureFrame } from '/capture.js';
import { renderer, save } from './stage.mjs';

const material = new THREE.MeshStandardMaterial({ color: 0, emissive: new THREE.Color(1, 0.5, 0), emissiveIntensity: 12 });
const lamp = new THREE.Mesh(new THREE.PlaneGeometry(100, 100), material);
lamp.position.set(-50, 50, -3);
renderer.toneMapping = THREE.AgXToneMapping;
renderer.setSize(160, 90);
await save('/frame.exr', await captureFrame(renderer, new THREE.Scene().add(lamp), new THREE.PerspectiveCamera()));
