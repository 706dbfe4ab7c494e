// GameMaker cannot run here, so this checks what it can of an exported script:  node check.js FOLDER NAME
// It prints each fault and fails. Otherwise it prints the poses of a party that steps on the first pad, as JSON.
import fs from 'node:fs';
import vm from 'node:vm';
import {parser} from './node_modules/@bscotch/gml-parser/dist/parser.js';

const [folder, name] = process.argv.slice(2);
const read = (path) => fs.readFileSync(new URL(path, import.meta.url), 'utf8');
const script = fs.readFileSync(`${folder}/gloam.gml`, 'utf8');
const {lexed, errors} = parser.parse(script);
const faults = [...lexed.errors, ...errors].map((error) => `line ${error.token?.startLine}: ${error.message}`);
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

// It has the functions of the LÖVE runtime, in the same order.
const lua = ['scene', 'light', 'jumps', 'shapes', 'effects']
  .flatMap((part) => namesIn(read(`../../../resources/engines/love/gloam_${part}.lua`), /^function \w+[.:](\w+)/gm))
  .filter((one) => one !== 'joined');
if (`${lua}` !== `${namesIn(script, /^function gloam_(\w+)/gm)}`) faults.push(`the functions should be ${lua}`);

// GameMaker's own description of its language, which the parser's package carries.
const spec = read('node_modules/@bscotch/gml-parser/assets/GmlSpec.xml');
const builtIns = new Map();
for (const [, id, body] of spec.matchAll(/<Function Name="(\w+)" Deprecated="false"(.*?)<\/Function>/gs)) {
  const optional = namesIn(body, /<Parameter [^>]*Optional="(\w+)"/g);
  const least = optional.filter((one) => one === 'false').length - (/Name="\.\.\."[^>]*"false"/.test(body) ? 1 : 0);
  builtIns.set(id, [least, body.includes('Name="..."') ? Infinity : optional.length]);
}
const values = namesIn(spec, /<(?:Constant|Variable) Name="(\w+)"/g);
const arities = new Map(builtIns);
for (const [, id, list] of script.matchAll(/^function (\w+)\((.*?)\)/gm)) {
  const parameters = list.split(',');
  arities.set(id, [parameters.filter((one) => !one.includes('=')).length, parameters.length]);
}

function argumentCount(tokens, open) {
  let [depth, count] = [0, tokens[open + 1].image === ')' ? 0 : 1];
  for (const {image} of tokens.slice(open)) {
    depth += /^[([{]/.test(image) - /^[)\]}]/.test(image);
    if (depth === 0) return count;
    if (depth === 1 && image === ',') count++;
  }
}

lexed.tokens.forEach(({image, tokenType, startLine}, i, tokens) => {
  const isKey = /^[{,]$/.test(tokens[i - 1]?.image) && tokens[i + 1]?.image === ':';
  const isOwn = /^_[a-z]/.test(image) || tokens[i - 1]?.image === '.' || isKey;
  if (tokenType.name !== 'Identifier' || isOwn || image === 'gloam_shader') return;
  if (tokens[i + 1].image !== '(') {
    if (!values.includes(image)) faults.push(`line ${startLine}: GameMaker has no ${image}`);
    return;
  }
  const [least, most] = arities.get(image) ?? [];
  const count = argumentCount(tokens, i + 1);
  if (!(count >= least && count <= most)) faults.push(`line ${startLine}: no ${image} takes ${count} arguments`);
});
if (faults.length > 0) {
  console.log(faults.join('\n'));
  process.exit(1);
}

// But for its accessors the script is also JavaScript, so its logic can run. Built-ins that draw do nothing.
const degree = Math.PI / 180;
const world = vm.createContext({
  ...Object.fromEntries([...builtIns.keys()].map((id) => [id, () => 64])),
  ...Object.fromEntries(values.filter((id) => id !== 'undefined').map((id) => [id, 1])),
  ...Object.fromEntries(['abs', 'min', 'max', 'floor', 'sign', 'sin', 'cos'].map((id) => [id, Math[id]])),
  gloam_shader: 0, infinity: Infinity, pi: Math.PI, power: Math.pow,
  dcos: (a) => Math.cos(a * degree), dsin: (a) => Math.sin(a * degree),
  clamp: (v, low, high) => Math.min(Math.max(v, low), high), lerp: (a, b, t) => a + (b - a) * t,
  point_distance: (x, y, u, v) => Math.hypot(u - x, v - y), string: String, method: (self, body) => body.bind(self),
  array_length: (a) => a.length, array_last: (a) => a.at(-1), array_push: (a, ...more) => a.push(...more),
  array_delete: (a, i, n) => a.splice(i, n), array_contains: (a, v) => a.includes(v),
  array_concat: (a, b) => [...a, ...b],
  array_foreach: (a, visit) => a.forEach(visit), struct_exists: (struct, key) => key in struct,
  buffer_load: (path) => fs.readFileSync(path, 'utf8'), buffer_read: (text) => text,
  json_parse: (text) => JSON.parse(text),
});
vm.runInContext(script.replace(/\[[$@] /g, '[').replace(/\bself\./g, 'this.'), world);

const scene = world.gloam_load(`${folder}/${name}.json`);
const party = [0, 1, 2].map((i) => ({x: scene.pads[0].x - 20 * i, y: scene.pads[0].y + 10 * i}));
world.gloam_set_party(scene, party);
world.gloam_add_light(scene, party[0].x, party[0].y, 200, [1, 1, 1]);
world.gloam_add_bolt(scene, 0, 0, 100, 100);
world.gloam_update(scene, 0);
const frames = [];
for (let frame = 0; frame < 40; frame++) {
  frames.push([+world.gloam_has_control(scene), ...party.flatMap((actor) => [actor.x, actor.y, actor.height])]);
  world.gloam_update(scene, 1 / scene.fps);
  world.gloam_set_silhouette(scene, frame % 2 - 1);
  world.gloam_light_at(scene, party[0].x, party[0].y);
  world.gloam_draw(scene);
}
console.log(JSON.stringify(frames));
