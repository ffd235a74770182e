-- Runs the Lua interpreter on graph.json and frames.json, as interpreter_test.cpp describes.
local RUNTIME_DIRECTORY = os.getenv("TEST_ENGINES") .. "/../../assets/templates/export/runtime/lua/"
local Json = dofile(RUNTIME_DIRECTORY .. "json.lua")
local Interpreter = dofile(RUNTIME_DIRECTORY .. "interpreter.lua")

---@param path string
---@return any
local function readJsonFile(path) return Json.parseText(assert(io.open(path, "rb")):read("*a")) end

---@param elements any[]
---@param formatElement fun(element: any): string|number
---@return string
local function joinElements(elements, formatElement)
  local texts = {}
  for index, element in ipairs(elements) do texts[index] = formatElement(element) end
  return table.concat(texts, ",")
end

--- Flattens nested arrays.
---@param value number|table
---@return string
local function formatNumbers(value)
  return type(value) == "table" and joinElements(value, formatNumbers) or ("%.17g"):format(value)
end

local function printFrames()
  local interpreter = Interpreter.new(readJsonFile("graph.json"), "conformance")
  local function formatPass(pass)
    return ('{"name": "%s", "inputs": [%s], "uniforms": [%s]}'):format(pass.name,
      joinElements(pass.inputs, function(input) return interpreter:resolveInput(input) end),
      joinElements(pass.uniforms, function(uniform)
        return "[" .. formatNumbers(interpreter:resolveUniform(uniform)) .. "]"
      end))
  end
  for _, inputs in ipairs(readJsonFile("frames.json")) do
    local passes, slots = {}, interpreter.slots
    interpreter:setInputs(inputs)
    interpreter:runFrame(function(pass) passes[#passes + 1] = pass end)
    print(('{"passes": [%s], "slots": [%s]}'):format(joinElements(passes, formatPass), formatNumbers({ slots[0], slots })))
  end
end

local isSuccessful, errorMessage = pcall(printFrames)
if not isSuccessful then print(errorMessage) end
