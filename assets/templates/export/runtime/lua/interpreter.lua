-- Render graph interpreter. Sizes, uniforms and pass conditions are slots in an array of numbers. The first slots are
-- the named inputs, and each formula computes the next slot from earlier ones. Slots, textures and programs are indexed
-- from 0. This section makes no graphics call.

---@class GraphTexture
---@field width integer A slot.
---@field height integer A slot.
---@field format string
---@field file? string The file of raw RGBA floats. A render target has none.

---@alias GraphInput { name: string, texture: integer, when: integer }
---@alias GraphUniform { name: string, type: string, components: integer, values: integer[] }

---@class GraphPass
---@field name string
---@field program integer
---@field when integer The pass is skipped if this slot is 0.
---@field once boolean Whether the pass is constant, and runs once per frame size.
---@field adds boolean Whether the pass uses additive blending.
---@field inputs GraphInput[]
---@field uniforms GraphUniform[]
---@field outputs integer[] Texture indices. A pass with none writes the game's target.

---@class Graph
---@field inputs { name: string, default: number }[]
---@field has_hdr_output boolean
---@field requirements string[]
---@field formulas table[]
---@field textures GraphTexture[]
---@field passes GraphPass[]
---@field programs table[] Their format depends on the target.

---@class GraphInterpreter
---@field graph Graph
---@field slots table<integer, number>
---@field private completedPasses table<GraphPass, boolean> The constant passes whose results are valid.
local Interpreter = { SCENE_TEXTURE = -1, BLACK_TEXTURE = -2 }
Interpreter.__index = Interpreter

local GRAPH_VERSION = 1
local TEXTURE_FORMATS = { rgba8 = true, rgb10a2 = true, r11g11b10f = true, rgba16f = true, rgba32f = true }
local COMPONENT_COUNTS = { float = 1, vec2 = 2, vec3 = 3, vec4 = 4, int = 1, ivec2 = 2 }

---@type table<string, fun(a: number, b: number): number>
local OPERATORS = {
  add = function(a, b) return a + b end,
  subtract = function(a, b) return a - b end,
  multiply = function(a, b) return a * b end,
  divide = function(a, b) return a / b end,
  greater = function(a, b) return a > b and 1 or 0 end,
  max = math.max,
  floor = function(a) return math.floor(a) end,
  log2 = function(a)
    -- The exponent is separated, so that the logarithm of a power of two is exact.
    local mantissa, exponent = math.frexp(a)
    return exponent - 1 + math.log(2 * mantissa) / math.log(2)
  end,
  exp2 = function(a) return 2 ^ a end,
}

---@param isValid any
---@param format string
local function checkGraph(isValid, format, ...)
  if not isValid then error("invalid graph: " .. format:format(...), 0) end
end

--- Returns `value` if it has `expectedType`. An empty table is both an array and an object.
---@param value any
---@param name string
---@param expectedType "boolean"|"number"|"string"|"array"|"object"
---@return any
local function checkType(value, name, expectedType)
  local actualType = type(value)
  local isContainer = expectedType == "array" or expectedType == "object"
  if actualType == "table" and isContainer then
    actualType = next(value) == nil and expectedType or value[1] ~= nil and "array" or "object"
  end
  checkGraph(actualType == expectedType, "'%s' must be %s %s", name, isContainer and "an" or "a", expectedType)
  return value
end
Interpreter.checkType = checkType

---@param value any
---@param name string
---@param min integer
---@param max integer
local function checkInteger(value, name, min, max)
  checkGraph(checkType(value, name, "number") % 1 == 0 and value >= min and value <= max,
    "'%s' is %g; expected an integer from %d to %d", name, value, min, max)
end

---@param value any
---@param name string
---@param choices table<string, any>
local function checkChoice(value, name, choices)
  checkGraph(choices[checkType(value, name, "string")], "'%s' has the unknown value '%s'", name, value)
end

--- Checks that `parent[key]` is an array of objects, and iterates over it as ipairs does.
---@param parent table
---@param key string
local function iterateObjects(parent, key)
  for _, element in ipairs(checkType(parent[key], key, "array")) do
    checkGraph(type(element) == "table", "each element of '%s' must be an object", key)
  end
  return ipairs(parent[key])
end

---@param pass table
---@param graph Graph
---@param maxSlot integer
local function validatePass(pass, graph, maxSlot)
  checkType(pass.name, "name", "string")
  checkInteger(pass.program, "program", 0, #graph.programs - 1)
  checkInteger(pass.when, "when", 0, maxSlot)
  checkType(pass.once, "once", "boolean")
  checkType(pass.adds, "adds", "boolean")
  for _, input in iterateObjects(pass, "inputs") do
    checkType(input.name, "name", "string")
    checkInteger(input.texture, "texture", Interpreter.BLACK_TEXTURE, #graph.textures - 1)
    checkInteger(input.when, "when", 0, maxSlot)
  end
  for _, uniform in iterateObjects(pass, "uniforms") do
    checkType(uniform.name, "name", "string")
    checkChoice(uniform.type, "type", COMPONENT_COUNTS)
    local componentCount = COMPONENT_COUNTS[uniform.type]
    checkInteger(uniform.components, "components", componentCount, componentCount)
    for _, slot in ipairs(checkType(uniform.values, "values", "array")) do checkInteger(slot, "values", 0, maxSlot) end
    checkGraph(#uniform.values > 0 and #uniform.values % componentCount == 0,
      "'values' has %d elements; expected a positive multiple of %d", #uniform.values, componentCount)
  end
  for _, index in ipairs(checkType(pass.outputs, "outputs", "array")) do
    checkInteger(index, "outputs", 0, #graph.textures - 1)
    checkGraph(graph.textures[index + 1].file == nil, "'outputs' has %d, which is a texture file", index)
  end
end

---@param graph any
---@param target string
local function validateGraph(graph, target)
  checkType(graph, "graph", "object")
  checkGraph(checkType(graph.version, "version", "number") == GRAPH_VERSION,
    "'version' is %g; this runtime supports version %d", graph.version, GRAPH_VERSION)
  checkGraph(checkType(graph.target, "target", "string") == target,
    "'target' is '%s'; expected '%s'", graph.target, target)
  checkType(graph.has_hdr_output, "has_hdr_output", "boolean")
  for _, key in ipairs({ "requirements", "programs", "formulas" }) do checkType(graph[key], key, "array") end
  for _, input in iterateObjects(graph, "inputs") do
    checkType(input.name, "name", "string")
    checkType(input.default, "default", "number")
  end
  local maxSlot = #graph.inputs - 1
  for _, formula in ipairs(graph.formulas) do
    if checkType(formula, "formula", "array")[1] == "constant" then
      checkType(formula[2], "constant", "number")
    else
      checkChoice(formula[1], "operator", OPERATORS)
      for index = 2, 3 do checkInteger(formula[index], "operand", 0, maxSlot) end
    end
    maxSlot = maxSlot + 1
  end
  for _, texture in iterateObjects(graph, "textures") do
    for _, key in ipairs({ "width", "height" }) do checkInteger(texture[key], key, 0, maxSlot) end
    checkChoice(texture.format, "format", TEXTURE_FORMATS)
    if texture.file ~= nil then checkType(texture.file, "file", "string") end
  end
  for _, pass in iterateObjects(graph, "passes") do validatePass(pass, graph, maxSlot) end
end

---@param graph Graph
---@param slots table<integer, number>
local function evaluateSlots(graph, slots)
  for index, formula in ipairs(graph.formulas) do
    local operator, left, right = formula[1], formula[2], formula[3]
    slots[#graph.inputs - 1 + index] = operator == "constant" and left or OPERATORS[operator](slots[left], slots[right])
  end
end

--- Raises an error if `graph` is not a valid graph for `target`.
---@param graph any
---@param target string
---@return GraphInterpreter
function Interpreter.new(graph, target)
  validateGraph(graph, target)
  local slots = {}
  for index, input in ipairs(graph.inputs) do slots[index - 1] = input.default end
  evaluateSlots(graph, slots)
  return setmetatable({ graph = graph, slots = slots, completedPasses = {} }, Interpreter)
end

--- Sets inputs by name. One that is never set keeps its default, and a name that the graph lacks is ignored.
---@param values table<string, number>
---@return boolean isResized
function Interpreter:setInputs(values)
  local isChanged, isResized = false, false
  for index, input in ipairs(self.graph.inputs) do
    local value = values[input.name]
    if value and value ~= self.slots[index - 1] then
      self.slots[index - 1] = value
      isChanged, isResized = true, isResized or input.name == "width" or input.name == "height"
    end
  end
  if isChanged then evaluateSlots(self.graph, self.slots) end
  if isResized then self.completedPasses = {} end
  return isResized
end

--- Returns a texture index, SCENE_TEXTURE, or BLACK_TEXTURE if the pass that writes the texture is skipped.
---@param input GraphInput
---@return integer
function Interpreter:resolveInput(input)
  return self.slots[input.when] ~= 0 and input.texture or Interpreter.BLACK_TEXTURE
end

--- Returns the elements of `uniform`: a number for each scalar, and an array for each vector.
---@param uniform GraphUniform
---@return (number|number[])[]
function Interpreter:resolveUniform(uniform)
  local elements = {}
  for first = 1, #uniform.values, uniform.components do
    local vector = {}
    for index = 1, uniform.components do vector[index] = self.slots[uniform.values[first + index - 1]] end
    elements[#elements + 1] = uniform.components == 1 and vector[1] or vector
  end
  return elements
end

--- Calls `drawPass` for each pass of one frame. The constant passes share textures, so they all run again if one of
--- them has not run at this size.
---@param drawPass fun(pass: GraphPass)
function Interpreter:runFrame(drawPass)
  local runsConstantPasses = false
  for _, pass in ipairs(self.graph.passes) do
    if pass.once and self.slots[pass.when] ~= 0 and not self.completedPasses[pass] then runsConstantPasses = true end
  end
  if runsConstantPasses then self.completedPasses = {} end
  for _, pass in ipairs(self.graph.passes) do
    if self.slots[pass.when] ~= 0 and (runsConstantPasses or not pass.once) then
      drawPass(pass)
      if pass.once then self.completedPasses[pass] = true end
    end
  end
end

return Interpreter
