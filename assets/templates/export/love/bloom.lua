-- The preset "{{identifier}}" for LOVE 11: bloom and tonemapping. Made by bloomlab; free to use with no notice.

local Json = (function()
{{> export/runtime/lua/json.lua}}
end)()

local Interpreter = (function()
{{> export/runtime/lua/interpreter.lua}}
end)()

-- LOVE adapter.
local graphics = love.graphics
local MODULE_DIRECTORY = (...):gsub("%.", "/"):match("^(.*)/") or ""
local CANVAS_FORMATS = { r11g11b10f = "rg11b10f" }
-- The contents of {{graphFile}}, which are at the end of this file.
local PRESET_GRAPH

--- A graph with its shaders and textures, which are indexed as in the graph.
---@class Pipeline
---@field interpreter GraphInterpreter
---@field shaders table<integer, love.Shader>
---@field images table<integer, love.Image> The file textures and the black texture.
---@field canvases table<integer, love.Canvas>
local Pipeline = {}
Pipeline.__index = Pipeline

---@param objects table<integer, love.Object>
local function releaseObjects(objects)
  for index, object in pairs(objects) do
    object:release()
    objects[index] = nil
  end
end

---@param texture GraphTexture
---@param slots table<integer, number>
---@param path string
---@return love.Image
local function loadTextureFile(texture, slots, path)
  local width, height, isFiltered = slots[texture.width], slots[texture.height], texture.format ~= "rgba32f"
  local bytes, byteCount = assert(love.filesystem.read(path)), width * height * (isFiltered and 8 or 16)
  assert(#bytes == byteCount, ("The texture file %s has %d bytes; expected %d."):format(path, #bytes, byteCount))
  local image = graphics.newImage(love.image.newImageData(width, height, texture.format, bytes))
  local filter = isFiltered and "linear" or "nearest"
  image:setFilter(filter, filter, 1)
  return image
end

--- Raises an error if the graph is invalid, or a file that it names cannot be loaded.
---@param data string|table
---@param directory string
function Pipeline:loadResources(data, directory)
  self.interpreter = Interpreter.new(type(data) == "string" and Json.parseText(data) or data, "love")
  local graph, prefix = self.interpreter.graph, directory:gsub("([^/])$", "%1/")
  for _, requirement in ipairs(graph.requirements) do
    assert(requirement ~= "float32_range" or graphics.getCanvasFormats().rgba32f,
      "This preset requires rgba32f canvases, which this system lacks.")
  end
  for index, program in ipairs(graph.programs) do
    local file = Interpreter.checkType(Interpreter.checkType(program, "program", "object").file, "file", "string")
    self.shaders[index - 1] = graphics.newShader((assert(love.filesystem.read(prefix .. file))))
  end
  self.images[Interpreter.BLACK_TEXTURE] = graphics.newImage(love.image.newImageData(1, 1))
  for index, texture in ipairs(graph.textures) do
    self.images[index - 1] = texture.file and loadTextureFile(texture, self.interpreter.slots, prefix .. texture.file)
  end
end

--- Creates the canvas on its first use.
---@param index integer
---@return love.Canvas
function Pipeline:getCanvas(index)
  if self.canvases[index] then return self.canvases[index] end
  local texture, slots = self.interpreter.graph.textures[index + 1], self.interpreter.slots
  local format = CANVAS_FORMATS[texture.format] or texture.format
  -- OpenGL ES lacks rg11b10f and rgba32f canvases. The shaders round to rg11b10f themselves, so little changes.
  if not graphics.getCanvasFormats()[format] then format = "rgba16f" end
  local canvas = graphics.newCanvas(slots[texture.width], slots[texture.height], { format = format, dpiscale = 1 })
  canvas:setFilter("linear", "linear", 1)
  self.canvases[index] = canvas
  return canvas
end

---@param pass GraphPass
---@param scene love.Texture
---@param outputCanvas? love.Canvas
function Pipeline:bindPass(pass, scene, outputCanvas)
  local shader, interpreter = self.shaders[pass.program], self.interpreter
  local function sendUniform(name, ...)
    if shader:hasUniform(name) then shader:send(name, ...) end
  end
  for _, input in ipairs(pass.inputs) do
    local index = interpreter:resolveInput(input)
    sendUniform(input.name, index == Interpreter.SCENE_TEXTURE and scene or self.images[index] or self:getCanvas(index))
  end
  for _, uniform in ipairs(pass.uniforms) do sendUniform(uniform.name, unpack(interpreter:resolveUniform(uniform))) end
  local target = pass.outputs[1] and self:getCanvas(pass.outputs[1]) or outputCanvas
  local format = target and target:getFormat() or "normal"
  sendUniform("isTargetSrgb", (format == "srgba8" or format == "normal" and graphics.isGammaCorrect()) and 1 or 0)
  graphics.setCanvas(target)
  graphics.setBlendMode(pass.adds and "add" or "replace", "premultiplied")
  graphics.setShader(shader)
end

function Pipeline:releaseResources()
  for _, objects in ipairs({ self.shaders, self.images, self.canvases }) do releaseObjects(objects) end
end

---@class {{pascalCaseName}}
---@field exposure number In stops. The threshold is measured after it.
---@field intensity number
---@field threshold number
---@field tint number[] A linear color filter on the bloom.
---@field tonemap boolean When false, the result is the linear scene plus bloom, before exposure.
---@field private pipeline Pipeline
---@field private triangle love.Mesh
local Bloom = {}
Bloom.__index = Bloom

---@return {{pascalCaseName}}
function Bloom.new()
  local self = setmetatable({ tint = {}, tonemap = true, triangle = graphics.newMesh(3, "triangles", "static") }, Bloom)
  assert(self:loadGraph(PRESET_GRAPH))
  return self
end

--- Replaces the running graph. The controls other than `tonemap` take the new preset's values. On failure it returns
--- nil and a message, and changes nothing.
---@param data string|table The text of an export's .graph.json file, or its parsed value.
---@param directory? string The love.filesystem path of that export. The default is this module's directory.
---@return true? isLoaded
---@return string? errorMessage
function Bloom:loadGraph(data, directory)
  local pipeline = setmetatable({ shaders = {}, images = {}, canvases = {} }, Pipeline)
  local isLoaded, errorMessage = pcall(pipeline.loadResources, pipeline, data, directory or MODULE_DIRECTORY)
  if not isLoaded then
    pipeline:releaseResources()
    return nil, errorMessage
  end
  if self.pipeline then self.pipeline:releaseResources() end
  self.pipeline = pipeline
  local defaults, tint = {}, self.tint
  for _, input in ipairs(pipeline.interpreter.graph.inputs) do defaults[input.name] = input.default end
  for _, name in ipairs({ "exposure", "intensity", "threshold" }) do self[name] = defaults[name] or self[name] end
  self.tint = { defaults.tint_red or tint[1], defaults.tint_green or tint[2], defaults.tint_blue or tint[3] }
  return true
end

--- Applies the preset to `scene`, which holds linear radiance, and draws the result on the active canvas or the screen.
---@param scene love.Texture
function Bloom:apply(scene)
  local pipeline, width, height = self.pipeline, scene:getPixelDimensions()
  assert(self.tonemap or pipeline.interpreter.graph.has_hdr_output,
    "This preset blends after the tone curve, so tonemap must be true.")
  local isResized = pipeline.interpreter:setInputs({
    width = width, height = height, exposure = self.exposure, intensity = self.intensity, threshold = self.threshold,
    tint_red = self.tint[1], tint_green = self.tint[2], tint_blue = self.tint[3], tonemap = self.tonemap and 1 or 0,
  })
  if isResized then releaseObjects(pipeline.canvases) end
  local outputCanvas = graphics.getCanvas()
  local filter, wrap = { scene:getFilter() }, { scene:getWrap() }
  scene:setFilter("linear", "linear", 1)
  -- LOVE silently keeps the nearest filter for a format that the GPU cannot filter.
  assert(scene:getFilter() == "linear", "This system cannot filter the scene's format; use rgba16f instead.")
  scene:setWrap("clamp")
  graphics.push("all")
  graphics.reset()
  pipeline.interpreter:runFrame(function(pass)
    pipeline:bindPass(pass, scene, outputCanvas)
    graphics.draw(self.triangle)
  end)
  graphics.pop()
  scene:setFilter(unpack(filter))
  scene:setWrap(unpack(wrap))
end

function Bloom:release()
  self.pipeline:releaseResources()
  self.triangle:release()
end

PRESET_GRAPH = {{{graphLiteral}}}

return Bloom
