// Runs the JavaScript interpreter on graph.json and frames.json, as interpreter_test.cpp describes.
import { readFileSync } from 'node:fs';
import { GraphInterpreter } from '../../../assets/templates/export/runtime/javascript/interpreter.js';

/** @param {GraphInterpreter} interpreter @param {Record<string, number>} inputs */
function traceFrame(interpreter, inputs) {
  /** @type {object[]} */
  const passes = [];
  interpreter.setInputs(inputs);
  interpreter.runFrame((pass) => passes.push({
    name: pass.name,
    inputs: pass.inputs.map((input) => interpreter.resolveInput(input)),
    uniforms: pass.uniforms.map((uniform) => interpreter.resolveUniform(uniform)),
  }));
  return { passes, slots: interpreter.slots };
}

try {
  const interpreter = new GraphInterpreter(readFileSync('graph.json', 'utf8'), 'conformance');
  for (const inputs of JSON.parse(readFileSync('frames.json', 'utf8'))) console.log(JSON.stringify(traceFrame(interpreter, inputs)));
} catch (error) {
  console.log(/** @type {Error} */ (error).message);
}
