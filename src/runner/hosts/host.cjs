// The function host for JavaScript. src/runner/protocol.rs defines its arguments and both
// protocols.
'use strict';

const fs = require('node:fs');
const { registerHooks } = require('node:module');
const { pathToFileURL } = require('node:url');

const STDIN = 0;
const STDOUT = 1;
const IDENTIFIER = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const BIND_CALL = /([\w$.]+)\.bind\(/g;
const PROLOGUE = /^\uFEFF?(#!.*\n)?((\s|\/\/.*\n|\/\*[^]*?\*\/)*['"]use strict['"];?)?/;

const [path, functionName] = process.argv.splice(2);
const source = fs.readFileSync(path, 'utf8');
const exitProcess = process.exit.bind(process);

/** Opens /dev/null as `descriptor`, and returns a new descriptor for the pipe that it was. */
function detachPipe(descriptor, flags) {
  const pipe = fs.openSync(`/dev/fd/${descriptor}`, flags);
  fs.closeSync(descriptor);
  fs.openSync('/dev/null', flags); // It gets the lowest free descriptor.
  return pipe;
}

function retryIfInterrupted(systemCall) {
  for (;;) {
    try {
      return systemCall();
    } catch (error) {
      if (error.code !== 'EINTR' && error.code !== 'EAGAIN') throw error;
    }
  }
}

function* readLines(descriptor) {
  const buffer = Buffer.alloc(1 << 16);
  let partialLine = '';
  for (;;) {
    const byteCount = retryIfInterrupted(() => fs.readSync(descriptor, buffer));
    if (byteCount === 0) return;
    const lines = buffer.toString('latin1', 0, byteCount).split('\n');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop();
    yield* lines;
  }
}

function writeAll(descriptor, data) {
  const bytes = Buffer.from(data);
  for (let offset = 0; offset < bytes.length; ) {
    offset += retryIfInterrupted(() => fs.writeSync(descriptor, bytes, offset));
  }
}

/** Node writes to a pipe asynchronously, but a function's output must precede its response. */
function makeStdoutSynchronous() {
  const { Writable } = require('node:stream');
  const write = (chunk, _encoding, done) => {
    writeAll(STDOUT, chunk);
    done();
  };
  const stdout = Object.assign(new Writable({ write }), { fd: STDOUT });
  Object.defineProperty(process, 'stdout', { value: stdout });
}

/**
 * Imports the file as CommonJS or as an ES module. A statement inserted before its first one hands
 * over `eval` in its scope, which reaches the functions that it does not export.
 */
async function loadFile() {
  const file = { evaluate: undefined, exports: {}, error: undefined };
  const url = pathToFileURL(fs.realpathSync(path)).href;
  globalThis.exposeScope = (evaluate) => (file.evaluate = evaluate);
  const instrumented = source.replace(PROLOGUE, '$&;exposeScope(($name) => eval($name));');
  registerHooks({
    load(moduleUrl, context, loadNext) {
      const loaded = loadNext(moduleUrl, context);
      return moduleUrl === url ? { ...loaded, source: instrumented } : loaded;
    },
  });
  process.argv[1] = path;
  process.exit = (status) => {
    throw new Error(`called exit(${status ?? 0})`);
  };
  // The event loop empties if the top level awaits input that never comes.
  const stalled = new Promise((_, reject) => process.once('beforeExit', () => reject('stalled')));
  try {
    file.exports = await Promise.race([import(url), stalled]);
  } catch (error) {
    if (!file.evaluate || /MODULE_NOT_FOUND/.test(error?.code)) throw error;
    file.error = error;
  }
  return file;
}

function isDefinedInFile(value) {
  if (typeof value !== 'function') return false;
  // The result of `bind` has no source text, but it keeps the name of its target.
  const boundName = /^bound (.+)/.exec(value.name)?.[1];
  if (boundName) {
    const targets = Array.from(source.matchAll(BIND_CALL), (match) => match[1]);
    return targets.includes(boundName);
  }
  return source.includes(Function.prototype.toString.call(value));
}

/** Returns `{ name, code, bind }` for each function. `bind` gives a method a new instance. */
function findFunctions(file) {
  const namesByValue = new Map();
  for (const name of new Set(source.match(IDENTIFIER))) {
    try {
      const value = file.evaluate(name);
      if (!namesByValue.has(value)) namesByValue.set(value, name);
    } catch {
      // The identifier is not a variable of the top level.
    }
  }
  for (const [name, value] of Object.entries({ ...file.exports.default, ...file.exports })) {
    if (!namesByValue.has(value)) namesByValue.set(value, name);
  }

  const functions = [];
  for (const [value, name] of namesByValue) {
    if (!isDefinedInFile(value)) continue;
    if (name === 'Solution') {
      functions.push(...findMethods(value, () => value));
      functions.push(...findMethods(value.prototype, () => new value()));
    } else if (!/^class\b/.test(value)) {
      functions.push({ name, code: value, bind: () => value });
    }
  }
  return functions.sort((a, b) => source.indexOf(a.code) - source.indexOf(b.code));
}

function findMethods(owner, getReceiver) {
  return Object.entries(Object.getOwnPropertyDescriptors(owner))
    .filter(([name, { value }]) => name !== 'constructor' && isDefinedInFile(value))
    .map(([name, { value: code }]) => ({
      name: `Solution.${name}`,
      code,
      bind: () => code.bind(getReceiver()),
    }));
}

function describeFunction({ name, code }) {
  // `length` omits default and rest parameters.
  const [parameterList] = String(code).split(/\)|=>/, 1);
  const isVariadic = /=|\.\.\./.test(parameterList) || /\barguments\b/.test(code);
  return {
    name,
    min_parameter_count: code.length,
    max_parameter_count: isVariadic ? null : code.length,
  };
}

function decodeValue(token, tokens) {
  const text = token.slice(1);
  switch (token[0]) {
    case 'i':
      return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
    case 'l':
      return Array.from({ length: Number(text) }, () => decodeValue(tokens.next().value, tokens));
    case 's':
      return Buffer.from(text, 'hex').toString();
    default:
      return text === '1';
  }
}

function encodeValue(value) {
  if (value === undefined || value === null) return 'null';
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return String(value);
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return String(value);
  // An exponent marks the number as a float, which may have lost digits.
  if (Number.isFinite(value)) return value.toExponential();
  if (typeof value === 'object' && Symbol.iterator in value) {
    return `[${Array.from(value, encodeValue).join(',')}]`;
  }
  return JSON.stringify(String(value).toWellFormed());
}

async function callFunction({ bind }, repetitionCount, argumentTokens) {
  let nanoseconds = 0n;
  let result;
  for (let repetition = 0; repetition < repetitionCount; repetition++) {
    const tokens = argumentTokens.values();
    const callArguments = Array.from(tokens, (token) => decodeValue(token, tokens));
    const code = bind();
    const start = process.hrtime.bigint();
    result = code(...callArguments);
    if (result instanceof Promise) result = await result;
    if (result instanceof Iterator) result = [...result];
    nanoseconds += process.hrtime.bigint() - start;
  }
  return `{"returned":${encodeValue(result)},"nanoseconds":${nanoseconds}}`;
}

async function serveCalls(requests) {
  const sendResponse = (json) => writeAll(STDOUT, `\n\0response\0${json}\n`);
  makeStdoutSynchronous();
  // A callback that the top level scheduled must not end the host.
  process.on('uncaughtException', (error) => console.error(error));
  let file;
  try {
    file = await loadFile();
  } catch (error) {
    return sendResponse(JSON.stringify({ failure: String(error) }));
  }
  const functions = findFunctions(file);
  const loadError = file.error === undefined ? null : String(file.error);
  sendResponse(JSON.stringify({ functions: functions.map(describeFunction), load_error: loadError }));

  for (const request of readLines(requests)) {
    const [functionIndex, repetitionCount, _expectsList, ...tokens] = request.split(' ');
    try {
      sendResponse(await callFunction(functions[functionIndex], Number(repetitionCount), tokens));
    } catch (error) {
      sendResponse(JSON.stringify({ exception: String(error) }));
    }
  }
}

async function serveLines(requests) {
  const responses = detachPipe(STDOUT, 'w');
  const functions = findFunctions(await loadFile());
  const code = functions.find(({ name }) => name === functionName).bind();
  process.exit = exitProcess;
  for (const request of readLines(requests)) {
    let result = code(...request.split(' ').map(Number));
    if (result instanceof Promise) result = await result;
    writeAll(responses, `${String(result).replaceAll('\n', ' ')}\n`);
  }
}

const serve = functionName === undefined ? serveCalls : serveLines;
serve(detachPipe(STDIN, 'r')).then(() => exitProcess(0));
